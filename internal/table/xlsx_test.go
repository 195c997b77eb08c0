package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"aiviz/internal/textfile"
)

// workbook puts the rows behind a cover sheet, from B1, with column B shown rounded.
func workbook(t *testing.T, rows ...[]any) []byte {
	t.Helper()
	book := excelize.NewFile()
	defer book.Close()
	_, err := book.NewSheet("Data")
	rounded, styleErr := book.NewStyle(&excelize.Style{NumFmt: 1})
	err = errors.Join(err, styleErr, book.SetColStyle("Data", "B", rounded))
	if len(rows) > 0 {
		err = errors.Join(err, book.SetSheetCol("Sheet1", "A1", &[]string{"Bird survey", "Exported today"}))
	}
	for i, row := range rows {
		err = errors.Join(err, book.SetSheetRow("Data", fmt.Sprintf("B%d", i+1), &row))
	}
	raw, writeErr := book.WriteToBuffer()
	if err = errors.Join(err, writeErr); err != nil {
		t.Fatal(err)
	}
	return raw.Bytes()
}

func TestWorkbook(t *testing.T) {
	day := time.Date(2024, 3, 5, 0, 0, 0, 0, time.UTC)
	table, err := ParseXLSX(workbook(t,
		[]any{"Survey"}, nil,
		[]any{"wing\nlength", "y", "seen", "kind"},
		[]any{1.234, "2,5", day, `say "a"`}, nil,
		[]any{2.125, 4, day}))
	if err != nil {
		t.Fatal(err)
	}
	if seen := table.Columns[2]; seen.Kind != Text {
		t.Errorf("the dates were read as %v", seen.Numbers)
	}
	table.Columns = append(table.Columns[:2], table.Columns[3])
	got := fmt.Sprint(dump(table), table.Lines, table.Columns[0].Position)
	if want := `wing length|1.234|2.125 / y|2.5|4 / kind|say "a"|[4 6] 2`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadWorkbooks(t *testing.T) {
	if _, err := ParseXLSX(workbook(t)); !errors.Is(err, ErrEmpty) {
		t.Errorf("empty: got %v", err)
	}
	whole := workbook(t, []any{1, 2})
	for _, raw := range [][]byte{nil, []byte("x,y\n1,2"), whole[:len(whole)/2]} {
		_, err := ParseXLSX(raw)
		wantError(t, "not a workbook", err, ".xlsx")
	}
	var large bytes.Buffer
	archive := zip.NewWriter(&large)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: textfile.MaxBytes + 1})
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := ParseXLSX(large.Bytes()); !errors.Is(err, textfile.ErrTooLarge) {
		t.Errorf("past the limit: got %v", err)
	}
}

// FuzzSheet varies a sheet's XML, as a mutated archive would seldom get past its checksums.
func FuzzSheet(f *testing.F) {
	f.Add(`<row r="1"><c r="A1" t="inlineStr"><is><t>x</t></is></c><c r="B1" t="b"><v>1</v></c></row><row r="3"><c r="A3"><v>1.5</v></c><c r="C3" t="e"><v>#N/A</v></c></row>`)
	f.Add(`<row><c><v>1</v></c><c t="s"><v>0</v></c></row><row><c s="1"><f>A1</f><v>2</v></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) {
		book := excelize.NewFile()
		defer book.Close()
		book.Sheet.Delete("xl/worksheets/sheet1.xml")
		book.Pkg.Store("xl/worksheets/sheet1.xml", []byte("<worksheet><sheetData>"+rows+"</sheetData></worksheet>"))
		raw, err := book.WriteToBuffer()
		if err != nil {
			t.Fatal(err)
		}
		if table, err := ParseXLSX(raw.Bytes()); err == nil {
			checkColumns(t, table)
		}
	})
}
