package session

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"aiviz/internal/worksheet"
)

func TestAWorksheetHasTheVariantsAskedFor(t *testing.T) {
	v := newViewer(t, "tsp-seven-cities")
	path := filepath.Join(t.TempDir(), "sheet.pdf")
	v.ExportWorksheet(worksheet.Options{Path: path, Variants: 3})
	v.until("a task and a solution for each", func(*Update) bool {
		pdf, _ := os.ReadFile(path)
		return bytes.Contains(pdf, []byte("/Count 6\n"))
	})
}
