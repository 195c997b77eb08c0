// Package gridmap is the Search tab's grid: a map that can be painted, with the search drawn on it.
package gridmap

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"aiviz/algo/search/grid"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Problem is the grid.
func Problem() subject.Problem {
	return subject.Problem{Choice: choice.Grid, New: func() subject.Settings { return new(settings) }}
}

const (
	mapKey     = "map"
	sizeKey    = "size"
	cellsKey   = "cells"
	paintedKey = "painted"
	startKey   = "start"
	goalKey    = "goal"
)

// typed stands among the kinds of map for the one that the lesson spells out.
const typed grid.Kind = 255

const firstMap = `................
................
..........#.....
..........#.....
....444...#.....
....444...#.....
....444...#.....
..........#.....
.....######.....
................
................`

type settings struct {
	kind     grid.Kind
	size     grid.Cell
	cells    grid.Map
	painted  []stroke
	from, to *grid.Cell
	moves    grid.Moves
	brush    uint8
}

func (s *settings) Fields() setting.Fields {
	first, _ := grid.Parse(firstMap)
	cells := setting.Custom(&s.cells, cellsKey, first, grid.Map.String, grid.Parse).In(setting.More).
		Doc("Cells", "A typed map: rows of # for a wall, a dot for weight 1, and digits for other weights.")
	cells.Kind = setting.Lines
	brushes := []setting.Option[uint8]{setting.Named("wall", uint8(grid.Wall))}
	for weight := uint8(1); weight <= grid.MaxWeight; weight++ {
		brushes = append(brushes, setting.Named(fmt.Sprint("weight ", weight), weight))
	}
	end := func(variable **grid.Cell, key, label, corner string) setting.Field {
		return setting.Custom(variable, key, nil, writeCell, parseCell).In(setting.More).
			Doc(label, "Its column and row, counted from 0,0 at the top left. Empty for the "+corner+" corner.")
	}
	return setting.Fields{
		setting.OneOf(&s.kind, mapKey, setting.Named("typed", typed), setting.Named("empty", grid.Empty), setting.Named("rocks", grid.Rocks),
			setting.Named("maze", grid.Maze), setting.Named("terrain", grid.Terrain)).Doc("Map", "The typed cells, or a map made from the seed."),
		setting.Custom(&s.size, sizeKey, grid.Cell{X: 41, Y: 27}, func(c grid.Cell) string { return fmt.Sprintf("%dx%d", c.X, c.Y) },
			func(text string) (c grid.Cell, err error) {
				c.X, c.Y, err = setting.ParseSize(text, grid.MaxSide)
				return c, err
			}).Doc("Size", "Columns and rows, up to 1000x1000."),
		setting.Listed(&s.moves, "moves", "4", "8", "8, cutting corners").Doc("Moves", "A move costs its length, 1 or √2, times the weight of the cell that it enters."),
		setting.OneOf(&s.brush, "brush", brushes...).Doc("Brush", "What a drag paints.").OnlyView(),
		end(&s.from, startKey, "Start", "top left"), end(&s.to, goalKey, "Goal", "bottom right"), cells,
		setting.Custom(&s.painted, paintedKey, nil, writeStrokes, parseStrokes).In(setting.Hidden).
			Doc("Painted", "Runs of cells painted on a generated map: column, row, length and weight (0 for a wall), such as 3 0 5 0; 3 1 2 9."),
	}
}

func writeCell(c *grid.Cell) string {
	if c == nil {
		return ""
	}
	return fmt.Sprintf("%d,%d", c.X, c.Y)
}

func parseCell(text string) (*grid.Cell, error) {
	switch numbers, err := wholeNumbers(text); {
	case err != nil || len(numbers) == 0:
		return nil, err
	case len(numbers) != 2:
		return nil, errors.New("write a column and a row, such as 3,0")
	default:
		return &grid.Cell{X: numbers[0], Y: numbers[1]}, nil
	}
}

func wholeNumbers(text string) (numbers []int, _ error) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" \t\r\n,()[]", r) }) {
		n, err := setting.ParseInteger(item, 0, grid.MaxSide)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

type recipe struct {
	kind grid.Kind
	size grid.Cell
	seed uint64
}

type generated struct {
	recipe
	grid.Map
}

// latest spares a drag on a large map from making it again at every move.
var latest atomic.Pointer[generated]

func (r recipe) generate() (grid.Map, error) {
	if last := latest.Load(); last != nil && last.recipe == r {
		return last.Map, nil
	}
	m, err := grid.Generate(r.kind, r.size.X, r.size.Y, r.seed)
	if err == nil {
		latest.Store(&generated{r, m})
	}
	return m, err
}

func (s *settings) Open(l lesson.Lesson, _ subject.Kind) (_ subject.Subject, err error) {
	base := s.cells
	if s.kind != typed {
		if base, err = (recipe{s.kind, s.size, l.Seed}).generate(); err != nil {
			return nil, err
		}
	}
	m := base
	m.Weights = slices.Clone(m.Weights)
	if err := apply(m, s.painted); err != nil {
		return nil, &setting.Error{Key: paintedKey, Err: err}
	}
	ends := []grid.Cell{{}, {X: m.Width - 1, Y: m.Height - 1}}
	for i, given := range []*grid.Cell{s.from, s.to} {
		if given != nil {
			ends[i] = *given
		}
		// Another seed may put a wall anywhere.
		if s.kind != typed && m.Contains(ends[i]) && m.At(ends[i]) == grid.Wall {
			set(m, ends[i], 1)
		}
		if _, err := grid.New(m, ends[0], ends[i], s.moves); err != nil {
			return nil, &setting.Error{Key: [...]string{startKey, goalKey}[i], Err: err}
		}
	}
	p, err := grid.New(m, ends[0], ends[1], s.moves)
	return &model{settings: *s, p: p, base: base, lesson: l}, err
}
