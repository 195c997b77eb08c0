package setting

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"aiviz/internal/number"
)

// List declares a list of numbers.
func List(variable *[]float64, key string, standard ...float64) Field {
	return Custom(variable, key, standard, number.List, number.ParseList)
}

// Names declares a list of different names, written with commas between them.
func Names(variable *[]string, key string, most int, standard ...string) Field {
	return Custom(variable, key, standard, func(names []string) string { return strings.Join(names, ", ") }, func(text string) ([]string, error) {
		bracketed := func(s string) bool { return strings.HasPrefix(s, "[") && strings.HasSuffix(s, "]") }
		if bracketed(text) {
			text = text[1 : len(text)-1]
		}
		var names []string
		for name := range strings.SplitSeq(text, ",") {
			if name = strings.TrimSpace(name); slices.Contains(names, name) {
				return nil, fmt.Errorf("%q stands twice", name)
			} else if name != "" {
				names = append(names, name)
			}
			if len(names) > most {
				break
			}
		}
		if len(names) == 0 || len(names) > most {
			return nil, fmt.Errorf("write from 1 to %d names, with commas between them", most)
		}
		if bracketed(strings.Join(names, "")) {
			// Saved, they would read as the brackets of a list.
			return nil, errors.New("the first name cannot begin with [ while the last ends with ]")
		}
		return names, nil
	})
}

// Records declares a list of lists of numbers, empty by default.
func Records(variable *[][]float64, key string) Field {
	return Custom(variable, key, nil, RowsText, parseRecords)
}

func parseRecords(text string) (rows [][]float64, err error) {
	if json.Unmarshal([]byte(text), &rows) != nil {
		return nil, fmt.Errorf("write rows of numbers like [[1, 2], [3, 4]], not %q", text)
	}
	return rows, nil
}

// Rows declares a list of vectors of one length.
func Rows(variable *[][]float64, key string, standard ...[]float64) Field {
	return Custom(variable, key, standard, RowsText, func(text string) ([][]float64, error) {
		rows, err := parseRecords(text)
		if err != nil {
			return nil, err
		}
		for i, row := range rows {
			if len(row) != len(rows[0]) || len(row) == 0 {
				return nil, fmt.Errorf("row %d has %d numbers, and row 1 has %d", i+1, len(row), len(rows[0]))
			}
		}
		return rows, nil
	})
}

// RowsText is the text of a Rows setting.
func RowsText(rows [][]float64) string {
	texts := make([]string, len(rows))
	for i, row := range rows {
		texts[i] = number.List(row)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}
