package inference

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

const noRule = "(no rule)"

// ruleGrid sorts the rules about one output by the terms of one or two inputs.
type ruleGrid struct {
	across, up fuzzy.Variable
	output     fuzzy.Output
	// cells[up term][across term] lists rules by their place in the block.
	cells [][][]int
	// others counts the rules about the output that fit no cell.
	others int
}

func (m *model) grid() ruleGrid {
	g := ruleGrid{across: m.System.Inputs[m.land.Across], up: fuzzy.Variable{Terms: make([]fuzzy.Term, 1)}, output: m.System.Outputs[m.land.Output]}
	if m.land.Up >= 0 {
		g.up = m.System.Inputs[m.land.Up]
	}
	g.cells = make([][][]int, len(g.up.Terms))
	for row := range g.cells {
		g.cells[row] = make([][]int, len(g.across.Terms))
	}
	for i, rule := range m.block().Rules {
		if !slices.ContainsFunc(rule.Then, g.concerns) {
			continue
		}
		if row, column, fits := g.cellOf(rule.If); fits {
			g.cells[row][column] = append(g.cells[row][column], i)
		} else {
			g.others++
		}
	}
	return g
}

func (g ruleGrid) concerns(c fuzzy.Conclusion) bool { return c.Variable == g.output.Name }

func (g ruleGrid) cellOf(c fuzzy.Condition) (row, column int, fits bool) {
	termOf := func(c fuzzy.Condition, v fuzzy.Variable) int {
		if c.Op != fuzzy.Is || len(c.Hedges) > 0 || c.Variable != v.Name {
			return -1
		}
		return v.TermIndex(c.Term)
	}
	if g.up.Name == "" {
		column = termOf(c, g.across)
		return 0, column, column >= 0
	}
	if c.Op != fuzzy.And || len(c.Hedges) > 0 || len(c.Operands) != 2 {
		return 0, 0, false
	}
	a, b := c.Operands[0], c.Operands[1]
	row, column = max(termOf(a, g.up), termOf(b, g.up)), max(termOf(a, g.across), termOf(b, g.across))
	return row, column, row >= 0 && column >= 0
}

func (g ruleGrid) condition(row, column int) fuzzy.Condition {
	parts := []fuzzy.Condition{{Variable: g.across.Name, Term: g.across.Terms[column].Name}}
	if g.up.Name != "" {
		parts = append(parts, fuzzy.Condition{Variable: g.up.Name, Term: g.up.Terms[row].Name})
	}
	return fuzzy.Join(fuzzy.And, parts...)
}

// says lists what a cell's rules conclude, with their hedges and weights.
func (g ruleGrid) says(rules []fuzzy.Rule, row, column int) (words []string, term int) {
	for _, i := range g.cells[row][column] {
		for _, c := range rules[i].Then {
			if !g.concerns(c) {
				continue
			}
			text := c.Term
			for _, h := range slices.Backward(slices.Concat(c.StrengthHedges, c.Hedges)) {
				text = h.String() + " " + text
			}
			if rules[i].Weight != 1 {
				text += " ×" + number.Show(rules[i].Weight)
			}
			words, term = append(words, text), g.output.TermIndex(c.Term)
		}
	}
	return words, term
}

func cellKey(row, column int) string { return fmt.Sprintf("cell[%d,%d]", row+1, column+1) }

// cellControls has a hidden choice for each cell, which a click on its tile opens.
func (m *model) cellControls() (controls lab.Controls) {
	if m.Show != designer.RuleGrid || m.land == nil {
		return nil
	}
	g := m.grid()
	options := append(designer.TermNames(g.output.Variable), noRule)
	for row := range g.cells {
		for column := range g.cells[row] {
			words, _ := g.says(m.block().Rules, row, column)
			controls = append(controls, lab.Control{
				Spec: setting.Spec{Key: cellKey(row, column), Kind: setting.Choice, Place: setting.Hidden, Options: options},
				Text: cmp.Or(strings.Join(words, " / "), noRule),
				Apply: func(text string) (lesson.Lesson, error) {
					term, err := setting.IndexOf(options, text)
					if err != nil {
						return lesson.Lesson{}, err
					}
					return m.withCell(g, row, column, term)
				},
			})
		}
	}
	return controls
}

// withCell makes a cell conclude one term or, past the last term, nothing.
// Its first rule keeps its place, its weight and what it says of other outputs.
func (m *model) withCell(g ruleGrid, row, column, term int) (lesson.Lesson, error) {
	block, cell := m.block(), g.cells[row][column]
	block.Rules = slices.Clone(block.Rules)
	if len(cell) == 0 {
		cell, block.Rules = []int{len(block.Rules)}, append(block.Rules, fuzzy.Rule{If: g.condition(row, column), Weight: 1})
	}
	for _, i := range cell {
		block.Rules[i].Then = slices.DeleteFunc(slices.Clone(block.Rules[i].Then), g.concerns)
	}
	if first := &block.Rules[cell[0]]; term < len(g.output.Terms) {
		first.Then = append(first.Then, fuzzy.Conclusion{Variable: g.output.Name, Term: g.output.Terms[term].Name})
	}
	block.Rules = slices.DeleteFunc(block.Rules, func(r fuzzy.Rule) bool { return len(r.Then) == 0 })
	return m.withBlock(block)
}

// gridView is the rule grid, above the surface that it makes and the present output.
func (m *model) gridView(s step, room plotting.Room) plotting.Figure {
	g := m.grid()
	// Firings count through all the blocks.
	offset := max(0, slices.IndexFunc(m.Inferred.Rules, func(f fuzzy.Firing) bool { return f.Block == m.blockIndex() }))
	header := func(input int, names []string) []plotting.Tile {
		tiles := plotting.Tiles(names...)
		for term := range tiles {
			if input >= 0 && s.reaches(fuzzify, input) {
				tiles[term].Ink, tiles[term].Shade = plotting.Accent, 0.45*m.Inferred.Grades[input][term]
			}
		}
		return tiles
	}
	grid := plotting.Grid{Columns: header(m.land.Across, designer.TermNames(g.across)), Rows: header(m.land.Up, designer.TermNames(g.up))}
	for row := range g.cells {
		tiles := make([]plotting.Tile, len(g.cells[row]))
		for column, cell := range g.cells[row] {
			tile := plotting.Tile{Text: "+", Control: cellKey(row, column)}
			if words, term := g.says(m.block().Rules, row, column); len(words) > 0 {
				tile.Text, tile.Ink, tile.Shade = strings.Join(words, " / "), plotting.Class(term), 0.25
			}
			for _, i := range cell {
				rule := offset + i
				tile.Wrong = tile.Wrong || m.land.Conflicts()[rule] >= 0
				if w := m.Inferred.Rules[rule].Strength; w > 0 && s.reaches(strength, rule) {
					tile.Shade = max(tile.Shade, 0.3+0.3*min(1, w))
					tile.Marked = tile.Marked || s.item == rule || s.stage != strength && s.stage != implication
				}
			}
			tiles[column] = tile
		}
		grid.Cells = append(grid.Cells, tiles)
	}
	// The rows run as the map's axis does, from the bottom.
	slices.Reverse(grid.Rows)
	slices.Reverse(grid.Cells)
	title := g.output.Name + " by " + g.across.Name + " (across)"
	if g.up.Name != "" {
		title += " and " + g.up.Name + " (up)"
	}
	if g.others > 0 {
		title += fmt.Sprintf("; %d more in no cell", g.others)
	}
	// In ems. A narrower room, such as that of one of two runs, has lower rows, and the surface above the result.
	const leastForBoth = 24
	narrow, rowHeight := room.Width < leastForBoth, 2.6
	if narrow {
		rowHeight = 1.4
	}
	split := min(max(0.33, (4.2+rowHeight*float64(len(grid.Rows)))/room.Height), 0.58)
	top := plotting.Plot{Bare: true, Title: title, Cell: plotting.Cell{Right: 1, Bottom: split}, Marks: []plotting.Mark{grid}}
	// There is no room for a legend, so only the method in hand is marked.
	show := s.reveal(g.output)
	if s.stage == defuzzify && s.item != m.land.Output {
		show.Focus = g.output.Defuzzifier
	}
	if show.Methods != nil {
		show.Methods = []fuzzy.Defuzzifier{show.Focus}
	}
	result, surface := m.ResultPlot(m.land.Output, show), m.land.Flat(room)
	if show.Focus != g.output.Defuzzifier {
		result.Title = "Compare: " + number.Show(m.Inferred.Outputs[m.land.Output].By[show.Focus])
	}
	surface.Cell, result.Cell = plotting.Cell{Top: split, Right: 0.56, Bottom: 1}, plotting.Cell{Left: 0.56, Top: split, Right: 1, Bottom: 1}
	if middle := split + 0.6*(1-split); narrow {
		surface.Cell, result.Cell = plotting.Cell{Top: split, Right: 1, Bottom: middle}, plotting.Cell{Top: middle, Right: 1, Bottom: 1}
	}
	surface.Title = ""
	return plotting.Figure{Plots: []plotting.Plot{top, surface, result}}
}
