package table

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"aiviz/internal/textfile"
)

// ParseXLSX reads the first visible sheet of a workbook that has a column of numbers.
func ParseXLSX(raw []byte) (t *Table, err error) {
	defer func() {
		// excelize indexes by numbers that it takes from the file.
		if cause := recover(); cause != nil {
			t, err = nil, fmt.Errorf("the workbook is damaged: %v", cause)
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(raw), excelize.Options{UnzipSizeLimit: textfile.MaxBytes, UnzipXMLSizeLimit: textfile.MaxBytes})
	if err != nil {
		if strings.Contains(err.Error(), "unzip size") {
			return nil, fmt.Errorf("unpacked, %w", textfile.ErrTooLarge)
		}
		return nil, fmt.Errorf("this cannot be read as an .xlsx workbook; it may be damaged, locked by a password or an older .xls: %w", err)
	}
	defer book.Close()
	return firstSheetOfNumbers(book)
}

// firstSheetOfNumbers passes over cover sheets, unless there is nothing else.
func firstSheetOfNumbers(book *excelize.File) (*Table, error) {
	var cover *Table
	sheets := book.GetSheetList()
	for _, sheet := range sheets {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		t, err := parseSheet(book, sheet)
		if errors.Is(err, ErrEmpty) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("sheet %s, %w", quote(sheet), err)
		}
		if len(sheets) > 1 {
			t.Notes = append(t.Notes, fmt.Sprintf("Read the sheet %s, of %d in the workbook.", quote(sheet), len(sheets)))
		}
		if slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Kind == Numeric || c.Kind == Faulty }) {
			return t, nil
		}
		cover = cmp.Or(cover, t)
	}
	if cover == nil {
		return nil, ErrEmpty
	}
	return cover, nil
}

// parseSheet writes the sheet as tab-separated text, so that it means what the same cells mean in any file.
func parseSheet(book *excelize.File, sheet string) (*Table, error) {
	var lines []string
	width, size := 0, 0
	err := sheetRows(book, sheet, func(cells []string) error {
		if cells = cells[:reach(cells)]; len(cells) > MaxColumns {
			return tooManyColumns(len(lines) + 1)
		}
		for i, cell := range cells {
			cells[i] = asCell(cell)
			if size += len(cells[i]) + 1; size > textfile.MaxBytes {
				return fmt.Errorf("line %d: %w", len(lines)+1, textfile.ErrTooLarge)
			}
		}
		lines, width = append(lines, strings.Join(cells, "\t")), max(width, len(cells))
		return nil
	})
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	for i, line := range lines {
		if line != "" {
			text.WriteString(line)
			text.WriteString(strings.Repeat("\t", width-1-strings.Count(line, "\t")))
		}
		text.WriteByte('\n')
		if text.Len() > textfile.MaxBytes {
			return nil, fmt.Errorf("line %d: %w", i+1, textfile.ErrTooLarge)
		}
	}
	return parseDelimited(cursor{rest: text.String(), line: 1}, []dialect{'\t'})
}

func asCell(value string) string {
	if f := formOf(value); f == unsurePoint {
		return value + "0" // A workbook's point always sets off decimals.
	} else if f.isNumber() || f == blank {
		return value
	}
	return `"` + strings.ReplaceAll(strings.Join(strings.Fields(value), " "), `"`, `""`) + `"`
}

// dateOrTruth matches what a sheet stores as a number, but shows as a date, a time or a truth value.
var dateOrTruth = regexp.MustCompile(`^(TRUE|FALSE)$|\d[-/.] ?\d+[-/.] ?\d|\d:\d|(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)`)

// sheetRows visits the values as stored, since those shown are rounded, but dates as shown.
func sheetRows(book *excelize.File, sheet string, visit func(cells []string) error) error {
	stored, err := book.Rows(sheet)
	if err != nil {
		return err
	}
	defer stored.Close()
	shown, err := book.Rows(sheet)
	if err != nil {
		return err
	}
	defer shown.Close()
	hasDates := false
	for line, filled := 1, 0; stored.Next(); line++ {
		cells, err := stored.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		if line > excelize.TotalRows {
			return fmt.Errorf("line %d: a sheet cannot have so many rows", line)
		}
		// Formatting is slow, so it stops when the first rows have no use for it.
		if filled += min(len(cells), 1); (hasDates || filled <= sampleRows) && shown.Next() {
			formatted, _ := shown.Columns()
			for i, cell := range formatted[:min(len(formatted), len(cells))] {
				if cell != cells[i] && !isNumber(cell) && dateOrTruth.MatchString(cell) {
					cells[i], hasDates = cell, true
				}
			}
		}
		if err := visit(cells); err != nil {
			return err
		}
	}
	return stored.Error()
}
