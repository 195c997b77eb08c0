package lab

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"aiviz/internal/number"
)

// Cell is a number or a piece of text in a step table. The zero Cell is empty.
type Cell struct {
	Text     string
	Number   float64
	IsNumber bool
}

// Num makes a numeric cell.
func Num[N int | float64](x N) Cell { return Cell{Number: float64(x), IsNumber: true} }

// Nums makes a cell of each number.
func Nums(values ...float64) []Cell {
	cells := make([]Cell, len(values))
	for i, x := range values {
		cells[i] = Num(x)
	}
	return cells
}

// Str makes a text cell.
func Str(text string) Cell { return Cell{Text: text} }

// Report is the cell as traces print it.
func (c Cell) Report() string {
	if c.IsNumber {
		return number.Round(c.Number, number.ReportDigits)
	}
	return c.Text
}

// Show is the cell as the screen shows it.
func (c Cell) Show() string {
	if c.IsNumber {
		return number.ShowDigits(c.Number, 4)
	}
	return c.Text
}

// Fact is one item of a run's result.
type Fact struct {
	Key string
	// Text is for people. A fact without it appears only in JSON.
	Text string
	JSON func() ([]byte, error)
	// Members are those of a Group.
	Members []Fact
}

// DataFact is a fact that only programs read.
func DataFact[T any](key string, value T) Fact {
	return Fact{Key: key, JSON: func() ([]byte, error) { return json.Marshal(value) }}
}

// TextFact is a fact in words.
func TextFact(key, text string) Fact { return DataFact(key, text).Reading(text) }

// NumberFact is a numeric fact. JSON has no NaN, so an undefined one is null there.
func NumberFact[N int | float64](key string, x N) Fact {
	fact := DataFact(key, x)
	if math.IsNaN(float64(x)) || math.IsInf(float64(x), 0) {
		fact = DataFact[*N](key, nil)
	}
	return fact.Reading(Num(x).Report())
}

// VectorsFact is a list of vectors, one to a line.
func VectorsFact(key string, rows [][]float64) Fact {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = ReportVector(row)
	}
	return DataFact(key, rows).Reading("\n" + strings.Join(lines, "\n"))
}

// ReportVector writes a whole vector, as results print it.
func ReportVector(v []float64) string {
	items := make([]string, len(v))
	for i, x := range v {
		items[i] = Num(x).Report()
	}
	return strings.Join(items, " ")
}

// Group is a fact made of others.
func Group(key string, facts []Fact) Fact {
	return Fact{Key: key, Members: facts, Text: "\n" + Lines(facts), JSON: func() ([]byte, error) { return Object(facts) }}
}

// Lines writes facts for people, a line each. Text that starts with a line break is indented under its key.
func Lines(facts []Fact) string {
	var lines []string
	for _, f := range facts {
		if strings.HasPrefix(f.Text, "\n") {
			lines = append(lines, f.Key+":"+strings.ReplaceAll(f.Text, "\n", "\n  "))
		} else if f.Text != "" {
			lines = append(lines, f.Key+": "+f.Text)
		}
	}
	return strings.Join(lines, "\n")
}

// Object writes facts as a JSON object, in their order.
func Object(facts []Fact) ([]byte, error) {
	members := make([]string, len(facts))
	for i, f := range facts {
		key, errKey := json.Marshal(f.Key)
		value, errValue := f.JSON()
		if err := errors.Join(errKey, errValue); err != nil {
			return nil, fmt.Errorf("%s: %w", f.Key, err)
		}
		members[i] = string(key) + ":" + string(value)
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

// Reading gives a fact its text.
func (f Fact) Reading(text string) Fact {
	f.Text = text
	return f
}
