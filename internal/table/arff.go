package table

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// arff is the data part of a Weka file.
type arff struct {
	data cursor
	// defaults are the values that a sparse row leaves out.
	defaults []string
}

// nextARFFLine skips comments and empty lines. It returns "" at the end.
func (c *cursor) nextARFFLine() (text string, line int) {
	for c.rest != "" {
		text, line = strings.TrimSpace(c.peekLine()), c.line
		c.skipLine()
		if text != "" && text[0] != '%' {
			return text, line
		}
	}
	return "", c.line - 1
}

func isARFF(text string) bool {
	c := cursor{rest: text}
	first, _ := c.nextARFFLine()
	keyword, _, _ := cutARFFValue(first, " \t")
	return strings.EqualFold(keyword, "@relation") || strings.EqualFold(keyword, "@attribute")
}

func parseARFF(text string) (*Table, error) {
	a := arff{data: cursor{rest: text, line: 1}}
	var columns []columnReader
	for {
		declaration, line := a.data.nextARFFLine()
		keyword, rest, _ := cutARFFValue(declaration, " \t")
		switch keyword = strings.ToLower(keyword); {
		case keyword == "@relation":
		case keyword == "@attribute" && len(columns) == MaxColumns:
			return nil, tooManyColumns(line)
		case keyword == "@attribute":
			column, omitted, err := readAttribute(rest)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", line, err)
			}
			columns, a.defaults = append(columns, column), append(a.defaults, omitted)
		case keyword == "@data" && len(columns) > 0:
			t, err := readColumns(columns, a.rows, a.data.rest, false)
			if err != nil {
				return nil, err
			}
			t.HasHeader = true
			return t, nil
		case declaration == "":
			return nil, fmt.Errorf("line %d: the file ends without @data", line)
		default:
			return nil, fmt.Errorf("line %d: found %s where ARFF has its @attribute lines and then @data", line, quote(declaration))
		}
	}
}

func readAttribute(declaration string) (column columnReader, omitted string, err error) {
	name, kind, err := cutARFFValue(declaration, " \t{")
	if err != nil {
		return column, "", err
	}
	column.Header, column.declared = name, Text
	if values, nominal := strings.CutPrefix(kind, "{"); nominal {
		omitted, _, err = cutARFFValue(strings.TrimSpace(values), ",}")
		return column, omitted, err
	}
	kind, _, _ = cutARFFValue(kind, " \t%[(")
	switch strings.ToLower(kind) {
	case "numeric", "real", "integer":
		column.declared = Numeric
		return column, "0", nil
	case "string", "date":
		return column, "", nil
	}
	return column, "", fmt.Errorf("attribute %s has the type %s; numeric, real, integer, string, date and {a,b} can be read", quote(name), quote(kind))
}

// cutARFFValue cuts a quoted value, or a bare one up to any of stops, from the start of text.
func cutARFFValue(text, stops string) (value, rest string, err error) {
	if text == "" || (text[0] != '\'' && text[0] != '"') {
		end := strings.IndexAny(text, stops)
		if end < 0 {
			end = len(text)
		}
		return strings.TrimSpace(text[:end]), strings.TrimSpace(text[end:]), nil
	}
	var unquoted strings.Builder
	for i := 1; i < len(text); i++ {
		if text[i] == text[0] {
			return unquoted.String(), strings.TrimSpace(text[i+1:]), nil
		}
		if text[i] == '\\' && i+1 < len(text) {
			i++
		}
		unquoted.WriteByte(text[i])
	}
	return "", "", errors.New("a quotation mark opens a value and is never closed")
}

func (a *arff) rows(visit func(line int, cells []string)) (err error) {
	var cells []string
	for c := a.data; ; {
		text, line := c.nextARFFLine()
		if text == "" {
			return nil
		}
		if text[0] == '{' {
			cells, err = a.sparseRow(text, cells[:0])
		} else {
			cells, err = a.denseRow(text, cells[:0])
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		visit(line, cells)
	}
}

func (a *arff) denseRow(text string, cells []string) ([]string, error) {
	stops := ",%"
	if !strings.Contains(text, ",") {
		stops = " \t%"
	}
	for rest := text; rest != "" && rest[0] != '%' && len(cells) <= MaxColumns; {
		cell, after, err := cutARFFValue(rest, stops)
		if err != nil {
			return nil, err
		}
		cells, rest = append(cells, cell), strings.TrimSpace(strings.TrimPrefix(after, ","))
	}
	if width := len(a.defaults); len(cells) < width || reach(cells) > width {
		return nil, fmt.Errorf("%s has %s, but the file declares %s", quote(text), count(len(cells), "value"), count(width, "attribute"))
	}
	return cells[:len(a.defaults)], nil
}

// sparseRow reads {index value, ...}.
func (a *arff) sparseRow(text string, cells []string) ([]string, error) {
	cells = append(cells, a.defaults...)
	rest := strings.TrimSpace(text[1:])
	for !strings.HasPrefix(rest, "}") {
		index, after, _ := cutARFFValue(rest, " \t")
		i, err := strconv.Atoi(index)
		if err != nil || i < 0 || i >= len(cells) {
			return nil, fmt.Errorf("%s is not a sparse row, {index value, ...} with indices from 0 to %d", quote(text), len(cells)-1)
		}
		if cells[i], after, err = cutARFFValue(after, ",}"); err != nil {
			return nil, err
		}
		rest = strings.TrimSpace(strings.TrimPrefix(after, ","))
	}
	if rest = strings.TrimSpace(rest[1:]); rest != "" && rest[0] != '%' {
		return nil, fmt.Errorf("%s follows the row, and weighted rows cannot be read", quote(rest))
	}
	return cells, nil
}
