package table

// decimalMarks says which decimal marks are in use beyond doubt.
type decimalMarks struct{ point, comma bool }

func (c *columnReader) marks() decimalMarks {
	return decimalMarks{c.counts[point]+c.counts[groupedPoint] > 0, c.counts[comma]+c.counts[groupedComma] > 0}
}

// marksOfTable takes semicolons as a sign of decimal commas, when nothing else tells.
func marksOfTable(columns []columnReader, expectCommas bool) (marks decimalMarks) {
	unsureCommas := false
	for i := range columns {
		if c := &columns[i]; !c.isText() {
			own := c.marks()
			marks = decimalMarks{marks.point || own.point, marks.comma || own.comma}
			unsureCommas = unsureCommas || c.counts[unsureComma] > 0
		}
	}
	marks.comma = marks.comma || (expectCommas && unsureCommas && !marks.point)
	return marks
}

// settleMarks decides whether cells such as 1,234 and 1.234 have decimals or thousands: by the
// column's other cells, else by the other columns. It fails where neither tells.
func (c *columnReader) settleMarks(table decimalMarks) error {
	own := c.marks()
	marks := own
	if own == (decimalMarks{}) {
		marks = table
		marks.point = marks.point || (c.counts[unsureComma] == 0 && !marks.comma)
	}
	for _, mark := range []struct {
		unsure, otherUnsure, otherGrouped form
		isDecimal, otherIsDecimal         bool
	}{
		{unsureComma, unsurePoint, groupedPoint, marks.comma, marks.point},
		{unsurePoint, unsureComma, groupedComma, marks.point, marks.comma},
	} {
		// Among decimals with the other mark, one such cell is as likely a slip of the finger.
		noDecimals := own == (decimalMarks{}) && c.counts[mark.otherUnsure] == 0
		switch {
		case c.counts[mark.unsure] == 0 || (mark.isDecimal && !mark.otherIsDecimal):
		case !mark.isDecimal && mark.otherIsDecimal && (noDecimals || c.counts[mark.otherGrouped] > 0):
			c.thousands = mark.unsure
		default:
			return c.fault(c.first[mark.unsure], "is ambiguous, as its mark could set off decimals or thousands: save the table with decimal points and no thousands separators")
		}
	}
	return nil
}
