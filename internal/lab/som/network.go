package som

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// The size of an example that is drawn weight by weight.
const (
	mostDiagramUnits  = 9
	mostDiagramInputs = 8
	mostTableSamples  = 10
)

func (m *model) diagrammed() bool {
	return m.grid.Units() <= mostDiagramUnits && m.Dim() <= mostDiagramInputs
}

// editable leaves out large data, where finding the first weights would hold up the form.
func (m *model) editable() bool { return m.diagrammed() && m.Len() > 0 && m.Len() <= 10_000 }

func weightKey(unit, column int) string { return fmt.Sprintf("w%d-%d", unit+1, column+1) }

// weightControls edit the first weights, one each.
func (m *model) weightControls() lab.Controls {
	if !m.editable() {
		return nil
	}
	first := m.config.Weights
	if first.Len() == 0 {
		config := m.config
		config.Epochs = 0
		start, err := som.NewBatch(m.samples(), config)
		if err != nil {
			return nil
		}
		first = start.Weights()
	}
	var controls lab.Controls
	for unit := range first.Len() {
		for j, w := range first.At(unit) {
			field := setting.Number(&w, weightKey(unit, j), w, -math.MaxFloat64, math.MaxFloat64).In(setting.Hidden).
				Doc(fmt.Sprintf("First weight of unit %d for %s", unit+1, m.Data.Columns[j]), "The run starts again from it.")
			controls = append(controls, lab.Editing(field, func() (lesson.Lesson, error) {
				edited := first.Clone()
				edited.At(unit)[j] = w
				return m.lesson.With("weights", setting.RowsText(edited.Rows())), nil
			}))
		}
	}
	return controls
}

// winner is that of the last step, or −1.
func (s *scene) winner() int {
	if last, ok := s.r.last(); ok {
		return last.Winner
	}
	return -1
}

func unitName(unit int) string { return fmt.Sprint("unit ", unit+1) }

func (s *scene) weightMatrix(room plotting.Room) plotting.Plot {
	if !s.editable() {
		return s.weightTable()
	}
	grid := plotting.Grid{Columns: plotting.Tiles(s.Data.Columns...)}
	digits := number.ScreenDigits
	if wholeNumber := 6.0; room.Width < wholeNumber*float64(s.Dim()+1) {
		digits = 3
	}
	for unit, w := range s.now().Rows() {
		row := make([]plotting.Tile, len(w))
		for j := range row {
			row[j] = plotting.Tile{Text: number.ShowDigits(w[j], digits), Control: weightKey(unit, j)}
			if unit == s.winner() {
				row[j].Ink, row[j].Shade = sampleInk, 0.2
			}
		}
		grid.Rows, grid.Cells = append(grid.Rows, plotting.Tile{Text: unitName(unit)}), append(grid.Cells, row)
	}
	title := "Weights: click one to change it"
	if s.at.Step > 0 {
		title = "Weights: click one to change where it starts"
	}
	return plotting.Plot{Title: title, Bare: true, Marks: []plotting.Mark{grid}}
}

func (s *scene) weightTable() plotting.Plot {
	const mostUnits = 1000
	table := plotting.Table{Header: append([]string{"unit"}, s.Data.Columns[:min(s.Dim(), mostWeightColumns)]...), Current: s.winner() + 1}
	for unit := range min(s.grid.Units(), mostUnits) {
		row := []string{fmt.Sprint(unit + 1)}
		for _, w := range s.r.Weight(unit)[:len(table.Header)-1] {
			row = append(row, number.ShowDigits(w, 4))
		}
		table.Rows = append(table.Rows, row)
	}
	return plotting.Plot{Bare: true, Marks: []plotting.Mark{table}}
}

// network joins each input to each unit, by a line as thick as its weight and dashed if that is negative.
func (s *scene) network(width float64) plotting.Plot {
	if !s.diagrammed() {
		return lab.Notice(fmt.Sprintf("The network is drawn for up to %d units and %d columns.", mostDiagramUnits, mostDiagramInputs))
	}
	weights, title := s.now(), "The network"
	last, stepped := s.r.last()
	if stepped {
		weights, title = s.before(), "The network, as x arrives"
	}
	input := func(j int) plotting.XY {
		return plotting.XY{X: min(0.3, max(0.12, 2.8/width)), Y: 1 - (float64(j)+0.5)/float64(s.Dim())}
	}
	output := func(unit int) plotting.XY {
		return plotting.XY{X: max(0.6, min(0.82, 1-3.9/width)), Y: 1 - (float64(unit)+0.5)/float64(weights.Len())}
	}
	largest := max(slices.Max(weights.Values), -slices.Min(weights.Values), math.SmallestNonzeroFloat64)
	var lines, nodes []plotting.Mark
	for unit, w := range weights.Rows() {
		node := plotting.Node{At: output(unit), Text: unitName(unit), Ink: plotting.Accent, Shade: 0.1}
		if stepped {
			node.Text = s.measureName() + number.Subscript(unit+1) + " = " + number.ShowDigits(s.measure(s.samples().At(last.Sample), w), 4)
		}
		if unit == s.winner() {
			node.Ink, node.Shade, node.Bold = sampleInk, 0.25, true
		}
		for j, v := range w {
			lines = append(lines, plotting.Curve{
				Points: []plotting.XY{input(j), output(unit)}, Name: fmt.Sprintf("%s to unit %d: %s", s.Data.Columns[j], unit+1, number.Show(v)),
				Stroke: plotting.Stroke{Ink: node.Ink, Weight: 0.25 + 1.75*math.Abs(v)/largest, Dashed: v < 0},
			})
		}
		nodes = append(nodes, node)
	}
	for j, name := range s.Data.Columns {
		if stepped {
			name += " = " + number.ShowDigits(s.samples().At(last.Sample)[j], 4)
		}
		nodes = append(nodes, plotting.Node{At: input(j), Text: name})
	}
	return plotting.Plot{Title: title, Bare: true, X: plotting.Axis{Max: 1}, Y: plotting.Axis{Max: 1}, Marks: append(lines, nodes...)}
}

// distanceTables have a row for each of the first samples, and mark its winner among the first units.
func (s *scene) distanceTables(room plotting.Room) plotting.Figure {
	samples := s.samples().First(min(s.Len(), mostTableSamples))
	units := points.New(min(s.grid.Units(), mostDiagramUnits), s.Dim())
	for unit, w := range units.Rows() {
		copy(w, s.r.Weight(unit))
	}
	between := distanceTable("d² between "+firstOf(samples.Len(), s.Len())+"samples", samples, samples, "", nil)
	toUnits := distanceTable("d² to "+firstOf(units.Len(), s.grid.Units())+"units; the winner is outlined", samples, units, "unit ", s.r.Fit(samples).Winners)
	if wide := 5 * float64(samples.Len()+units.Len()+2); room.Width < wide {
		return lab.Stack(between, toUnits, 0.5)
	}
	return lab.Pair(room, between, toUnits, 0.5)
}

func firstOf(shown, all int) string {
	if shown == all {
		return ""
	}
	return fmt.Sprintf("the first %d ", shown)
}

func distanceTable(title string, samples, others points.Set, prefix string, winners []int32) plotting.Plot {
	grid, largest := plotting.Grid{Corner: plotting.Tile{Text: "sample"}}, math.SmallestNonzeroFloat64
	for c, other := range others.Rows() {
		grid.Columns = append(grid.Columns, plotting.Tile{Text: fmt.Sprint(prefix, c+1)})
		for _, x := range samples.Rows() {
			largest = max(largest, points.SquaredDistance(x, other))
		}
	}
	for i, x := range samples.Rows() {
		row := make([]plotting.Tile, others.Len())
		for c := range row {
			d := points.SquaredDistance(x, others.At(c))
			row[c] = plotting.Tile{Text: number.Show(d), Ink: plotting.Accent, Shade: 0.45 - 0.4*(d/largest), Marked: winners != nil && int(winners[i]) == c}
		}
		grid.Rows, grid.Cells = append(grid.Rows, plotting.Tile{Text: fmt.Sprint(i + 1)}), append(grid.Cells, row)
	}
	return plotting.Plot{Title: title, Bare: true, Marks: []plotting.Mark{grid}}
}
