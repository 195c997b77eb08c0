package layers

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

const (
	mostLines   = 6
	mostCorners = 12
	// farthest bounds a coordinate, and heaviest a weight.
	farthest = 100
	heaviest = 1e6
)

// gate is the outputs wanted for the inputs 00, 01, 10 and 11, or empty for none.
type gate string

type settings struct {
	fromCorners           bool
	depth                 int
	lineRows, cornerRows  [][]float64
	outputRow, probeValue []float64
	gate                  gate
	frame                 lab.Frame
}

func (s *settings) fields() setting.Fields {
	return setting.Fields{
		setting.OneOf(new(bool), "model", setting.Named("layers", true)).Doc("Model", "The kind of network.").In(setting.Hidden),
		setting.OneOf(&s.fromCorners, "built-from", setting.Named("corners", true), setting.Named("lines", false)).
			Doc("Built from", "From a polygon's corners, every weight follows. With lines, you set each weight yourself."),
		setting.OneOf(&s.depth, "depth", setting.Named("2", 2), setting.Named("1", 1), setting.Named("3", 3)).
			Doc("Layers", "One layer cuts half-planes, a second ANDs them, and a third ORs the convex pieces."),
		setting.OneOf(&s.gate, "gate", setting.Named[gate]("none", ""), setting.Named[gate]("AND", "0001"), setting.Named[gate]("OR", "0111"),
			setting.Named[gate]("NAND", "1110"), setting.Named[gate]("XOR", "0110"), setting.Named[gate]("XNOR", "1001"),
		).Doc("Check against", "A truth table to compare the last unit's output with."),
		setting.List(&s.probeValue, "input", 0, 0).Doc("Input", "The point [x₁, x₂] that is worked through the network."),
		setting.Rows(&s.cornerRows, "corners", []float64{-3, -2}, []float64{3, -2}, []float64{0, 3}).Doc("Corners", "The polygon: [x₁, x₂] for each corner, in order.").In(setting.More),
		setting.Rows(&s.lineRows, "lines", []float64{1, 1, 1}, []float64{2, -1, 0}).Doc("Lines", "The first layer: [w₀, w₁, w₂] for each unit.").In(setting.More),
		setting.List(&s.outputRow, "output-weights").Doc("Output weights", "The output's bias, then a weight for each line. [] makes it an AND.").In(setting.More),
		s.frame.Field(),
	}
}

// checkRows holds rows to a width, a count and a size of number.
func checkRows(key string, rows [][]float64, width, least, most int, largest float64) error {
	if len(rows) < least || len(rows) > most {
		return lab.Refuse(key, "there are %d, and there can be %d to %d", len(rows), least, most)
	}
	for _, row := range rows {
		if len(row) != width {
			return lab.Refuse(key, "it needs %d numbers, not %d", width, len(row))
		}
		if slices.ContainsFunc(row, func(x float64) bool { return math.Abs(x) > largest }) {
			return lab.Refuse(key, "numbers are limited to ±%g", largest)
		}
	}
	return nil
}

func (s *settings) check() error {
	err := errors.Join(checkRows("input", [][]float64{s.probeValue}, 2, 1, 1, farthest),
		checkRows("corners", s.cornerRows, 2, 3, mostCorners, farthest), checkRows("lines", s.lineRows, 3, 1, mostLines, heaviest))
	if err == nil && len(s.outputRow) > 0 {
		err = checkRows("output-weights", [][]float64{s.outputRow}, len(s.lineRows)+1, 1, 1, heaviest)
	}
	return err
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	controls.At("depth").Options = []string{"1", "2", "3"}
	if m.fromCorners {
		controls.Hide("lines", "output-weights", "gate")
		return controls
	}
	controls.Hide("corners")
	controls.At("depth").Options = []string{"1", "2"}
	controls.Resets("output-weights", "lines")
	if len(m.lines) < mostLines {
		controls = append(controls, lab.Button("add-line", "Add a line", func() (lesson.Lesson, error) {
			turn := [mostLines]plotting.XY{{X: 1, Y: 1}, {X: -1, Y: 1}, {Y: -1}, {X: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}[len(m.lines)]
			added := facing(turn, m.centre(), m.window.Span().X/100)
			return m.withLines(append(slices.Clone(m.lines), added)).Without("output-weights"), nil
		}))
	}
	if len(m.lines) > 1 {
		controls = append(controls, lab.Button("remove-line", "Remove the last line", func() (lesson.Lesson, error) {
			return m.withLines(m.lines[:len(m.lines)-1]).Without("output-weights"), nil
		}))
	}
	return append(controls, m.weightControls()...)
}

// weightKey names the control of a weight, if it is set by hand.
func (m *model) weightKey(u unit, j int) string {
	if m.fromCorners {
		return ""
	}
	return fmt.Sprintf("w%d-%d-%d", u.layer+1, u.index+1, j)
}

// weightControls are opened by the tiles of the weights.
func (m *model) weightControls() (controls lab.Controls) {
	for _, u := range m.units {
		for j, w := range m.weightsOf(u) {
			row := slices.Clone(m.weightsOf(u))
			field := setting.Number(&row[j], m.weightKey(u, j), w, -heaviest, heaviest).
				Doc(m.name(u)+": "+weightName(j), "A weight of this unit; w₀ is its bias.").In(setting.Hidden)
			controls = append(controls, lab.Editing(field, func() (lesson.Lesson, error) {
				if u.layer > 0 {
					return m.withList("output-weights", row...), nil
				}
				return m.withLine(u.index, line(row)), nil
			}))
		}
	}
	return controls
}
