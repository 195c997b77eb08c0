// Package queens is the placing of n queens on a board of n by n so that none attacks another,
// either one row at a time or by moving the queens of a full board.
package queens

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"

	"aiviz/algo/search"
)

// MaxSize is the largest board whose states fit a search.State.
const MaxSize = 15

// Board holds the column of each row's queen, counted from 1, or 0 for an empty row.
type Board []int

func checkSize(n int) error {
	if n < 1 || n > MaxSize {
		return fmt.Errorf("there must be from 1 to %d queens, not %d", MaxSize, n)
	}
	return nil
}

// Random has a queen anywhere in each row.
func Random(n int, seed uint64) Board {
	b, random := make(Board, n), rand.New(rand.NewPCG(seed, uint64(n)))
	for row := range b {
		b[row] = 1 + random.IntN(n)
	}
	return b
}

// Parse reads a full board written like "2 4 1 3" or, with fewer than ten queens, 2413.
func Parse(text string) (Board, error) {
	items := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[](),;", r) })
	if len(items) == 1 {
		items = strings.Split(items[0], "")
	}
	b := make(Board, len(items))
	for row, item := range items {
		column, err := strconv.Atoi(item)
		if err != nil {
			return nil, fmt.Errorf("row %d: %q is not the number of a column", row+1, item)
		}
		b[row] = column
	}
	return b, b.checkFull()
}

func (b Board) checkFull() error {
	for row, column := range b {
		if column < 1 || column > len(b) {
			return fmt.Errorf("row %d: the column is from 1 to %d, not %d", row+1, len(b), column)
		}
	}
	return checkSize(len(b))
}

// String writes the columns, with a dot for an empty row. Commas part them from ten queens on.
func (b Board) String() string {
	items := make([]string, len(b))
	for row, column := range b {
		if items[row] = strconv.Itoa(column); column == 0 {
			items[row] = "·"
		}
	}
	if len(b) < 10 {
		return strings.Join(items, "")
	}
	return strings.Join(items, ",")
}

// State packs a row into each 4 bits.
func (b Board) State() (s search.State) {
	for row, column := range b {
		s = put(s, row, column)
	}
	return s
}

// BoardOf unpacks a state of n rows.
func BoardOf(s search.State, n int) Board {
	b := make(Board, n)
	for row := range b {
		b[row] = columnIn(s, row)
	}
	return b
}

func columnIn(s search.State, row int) int { return int(s >> (4 * row) & 15) }

func put(s search.State, row, column int) search.State {
	return s&^(15<<(4*row)) | search.State(column)<<(4*row)
}

func placing(s search.State, row, column int) search.Move {
	return search.Move{To: put(s, row, column), Cost: 1, Operator: int32(16*row + column)}
}

// Square tells the row, from 0, and the column, from 1, where an Operator puts a queen.
func Square(operator int32) (row, column int) { return int(operator / 16), int(operator % 16) }

// Attack reports whether two different rows have queens that share a column or a diagonal.
func Attack(s search.State, row, other int) bool {
	a, b := columnIn(s, row), columnIn(s, other)
	return a != 0 && b != 0 && (a == b || a-b == row-other || a-b == other-row)
}

// Full is the problem for local search: every row has a queen, and a move takes one to another column.
type Full struct{ From Board }

// NewFull checks a problem.
func NewFull(from Board) (*Full, error) {
	if err := from.checkFull(); err != nil {
		return nil, err
	}
	return &Full{From: from}, nil
}

func (p *Full) Start() search.State        { return p.From.State() }
func (p *Full) IsGoal(s search.State) bool { return p.Attacks(s) == 0 }

func (p *Full) Successors(from search.State, moves []search.Move) []search.Move {
	for row := range p.From {
		for column := 1; column <= len(p.From); column++ {
			if column != columnIn(from, row) {
				moves = append(moves, placing(from, row, column))
			}
		}
	}
	return moves
}

// Attacks counts the pairs of queens that Attack, even through a third.
func (p *Full) Attacks(s search.State) (pairs int) {
	var columns, falling, rising [2*MaxSize + 2]uint8
	for row := range p.From {
		c := columnIn(s, row)
		for _, line := range [...]*uint8{&columns[c], &falling[c-row+MaxSize], &rising[c+row]} {
			pairs += int(*line)
			*line++
		}
	}
	return pairs
}

// Heuristics has only "attacks", which is not admissible.
func (p *Full) Heuristics() []search.Heuristic {
	return []search.Heuristic{{Name: "attacks", ToGoal: func(s search.State) float64 { return float64(p.Attacks(s)) }}}
}
