package gridmap

import (
	"fmt"

	"aiviz/algo/search"
	"aiviz/algo/search/grid"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

type model struct {
	settings
	p *grid.Problem
	// base is the map without what is painted on it.
	base   grid.Map
	lesson lesson.Lesson
}

func (m *model) Problem() search.Problem             { return m.p }
func (m *model) ShowsEveryState()                    {}
func (m *model) Picture(search.State) plotting.Board { return plotting.Board{} }

func (m *model) Hint() string {
	return "Drag to paint, or to move the start or the goal; the right button wipes."
}

func (m *model) Name(s search.State) string {
	c := grid.CellOf(s)
	return writeCell(&c)
}

func (m *model) MoveName(_ search.State, move search.Move) string {
	return [...]string{"→", "↓", "←", "↑", "↘", "↙", "↖", "↗"}[move.Operator]
}

func (m *model) Controls(own lab.Controls) lab.Controls {
	for _, key := range []string{paintedKey, startKey, goalKey} {
		own.Resets(key, mapKey, sizeKey)
	}
	own.At(cellsKey).Then(func(l lesson.Lesson) lesson.Lesson {
		text, _ := l.Settings.Get(cellsKey)
		cells, _ := grid.Parse(text)
		for key, end := range map[string]*grid.Cell{startKey: m.from, goalKey: m.to} {
			if end != nil && !cells.Contains(*end) {
				l = l.Without(key)
			}
		}
		return l
	})
	if m.kind == typed {
		own.Hide(sizeKey)
	} else {
		own.Hide(cellsKey)
	}
	return own
}

func (m *model) Arithmetic(heuristic string, s search.State) string {
	dx, dy := grid.CellOf(s).Apart(m.p.To)
	switch heuristic {
	case "manhattan":
		return fmt.Sprintf("%d + %d", dx, dy)
	case "octile":
		return fmt.Sprintf("%d + %d·√2", max(dx-dy, dy-dx), min(dx, dy))
	case "euclidean":
		return fmt.Sprintf("√(%d² + %d²)", dx, dy)
	case "chebyshev":
		return fmt.Sprintf("max(%d, %d)", dx, dy)
	case "weighted":
		return fmt.Sprintf("%d·(%s)", grid.Overweight, m.Arithmetic(m.p.Heuristics()[0].Name, s))
	}
	return ""
}
