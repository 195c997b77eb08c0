package inference

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab/designer"
	"aiviz/plotting"
)

// Sizes of the rule view, in ems.
const (
	narrowestColumn = 7.5
	captionHeight   = 1.45
	lowestRow       = 3.5
	highestRow      = 10
	letterWidth     = 0.53
)

// view is the rule view at one step: a column for each variable, a row for each rule.
type view struct {
	*model
	step   step
	room   plotting.Room
	output int
	// columns count the inputs and then the outputs.
	columns []int
	plots   []plotting.Plot
}

func (m *model) ruleView(s step, room plotting.Room) plotting.Figure {
	v := &view{model: m, step: s, room: room, output: m.OutputIndex()}
	if s.stage >= aggregation {
		v.output = s.item
	}
	v.chooseColumns()

	header := min(max(0.19*room.Height, 5.6), 9)
	result := min(max(0.33*room.Height, 9), 18)
	if v.output < 0 {
		header, result = 0.6*room.Height, 0
	}
	rules := v.shownRules()
	fit := max(1, int((room.Height-header-result)/lowestRow))
	first, hidden := 0, max(0, len(rules)-fit)
	if s.stage == strength || s.stage == implication {
		first = max(0, slices.Index(rules, s.item)-fit+1)
	}
	first = min(hidden, first+room.Scroll)
	page := rules[first:min(len(rules), first+fit)]
	// With many rules the rows keep one height, so that nothing moves as rules start and stop firing.
	rows := float64(min(fit, max(1, len(m.Inferred.Rules))))
	row := min(highestRow, (room.Height-header-result)/rows)

	v.addHeader(header)
	for i, caption := range v.captions(page) {
		v.addRule(page[i], caption, header+float64(i)*row, row)
	}
	bottom := header + rows*row
	list := plotting.Plot{Bare: true, Cell: v.band(header, bottom), Marks: []plotting.Mark{plotting.ScrollBar{First: first, Shown: fit, Total: len(rules)}}}
	if len(rules) == 0 {
		list.Marks = append(list.Marks, plotting.Caption{Text: m.whyNoRows(), Ink: plotting.Muted})
	}
	v.plots = append(v.plots, list)
	if v.output >= 0 {
		// The result comes right after the header, so that its index, and with it its zoom, stays the same.
		v.plots = slices.Insert(v.plots, len(v.columns), v.result(bottom))
	}
	return plotting.Figure{Plots: v.plots, MaxScroll: hidden}
}

func (m *model) whyNoRows() string {
	switch {
	case len(m.System.Outputs) == 0:
		return "This lesson has sets but no output, and so no rules. Choose a lesson of this tab from the list, or add an output under More."
	case len(m.Inferred.Rules) == 0:
		return "There are no rules yet. Choose a lesson of this tab from the list, or make some in the rule grid or as text."
	}
	return fmt.Sprintf("None of the %d rules fires.", len(m.Inferred.Rules))
}

func (v *view) chooseColumns() {
	inputs := len(v.System.Inputs)
	fit := max(1, int(v.room.Width/narrowestColumn)-1)
	first := 0
	if v.step.stage == fuzzify {
		first = max(0, v.step.item-fit+1)
	}
	for i := first; i < min(inputs, first+fit); i++ {
		v.columns = append(v.columns, i)
	}
	for o := range v.System.Outputs {
		if o == v.output || inputs+len(v.System.Outputs) <= fit+1 {
			v.columns = append(v.columns, inputs+o)
		}
	}
}

func (v *view) shownRules() []int {
	if !v.AllRules {
		return v.rules()
	}
	all := make([]int, len(v.Inferred.Rules))
	for i := range all {
		all[i] = i
	}
	return all
}

func (v *view) band(top, bottom float64) plotting.Cell {
	return plotting.Cell{Top: top / v.room.Height, Right: 1, Bottom: bottom / v.room.Height}
}

// cell returns empty axes for a variable's column.
func (v *view) cell(column int, top, bottom float64) plotting.Plot {
	variable := v.columns[column]
	plot := designer.Axes(*v.System.Variables()[variable], 1.1)
	plot.Cell, plot.Fixed, plot.Y.Hidden = v.band(top, bottom), true, true
	plot.Cell.Left, plot.Cell.Right = float64(column)/float64(len(v.columns)), float64(column+1)/float64(len(v.columns))
	if variable < len(v.System.Inputs) {
		plot.Grip = plotting.Grip{Kind: inputGrip, Of: variable, Cursor: plotting.Sideways}
	} else {
		plot.X = v.OutputAxis(variable - len(v.System.Inputs))
		if len(v.System.Outputs) > 1 {
			plot.Grip = plotting.Grip{Kind: outputGrip, Of: variable, Cursor: plotting.Hand}
		}
	}
	return plot
}

func (v *view) addHeader(height float64) {
	for column, variable := range v.columns {
		plot, terms := v.cell(column, 0, height), v.System.Variables()[variable].Terms
		plot.Title = v.System.Variables()[variable].Name
		if v.step.stage == fuzzify && v.step.item == variable {
			plot.Marks = append(plot.Marks, plotting.Wash{Ink: plotting.Accent, Opacity: 0.1})
		}
		for term := range terms {
			curve := v.TermCurve(variable, term)
			curve.Weight = 0.8
			plot.Marks = append(plot.Marks, curve)
			if len(curve.Points) == 0 && variable >= len(v.System.Inputs) {
				plot.Marks = append(plot.Marks, designer.Stem(v.SugenoValue(variable-len(v.System.Inputs), term), 1, curve.Ink, curve.Name)...)
			}
		}
		if variable < len(v.System.Inputs) {
			plot.Title = v.inputText(variable)
			plot.Marks = append(plot.Marks, v.inputMarks(variable, plot.Grip)...)
		}
		v.plots = append(v.plots, plot)
	}
}

// captions word the rules. If a conclusion would be cut off, they leave the variables' names to the columns.
func (v *view) captions(rules []int) (captions []plotting.Caption) {
	for _, rule := range rules {
		caption := plotting.Caption{Text: fmt.Sprintf("%d. %s", rule+1, v.Rule(rule)), Left: true}
		if v.Inferred.Rules[rule].Strength == 0 && v.step.reaches(strength, rule) {
			caption.Ink = plotting.Muted
		}
		if v.land != nil && v.land.Conflicts()[rule] >= 0 {
			caption.Text, caption.Ink = fmt.Sprintf("%d (contradicts %d). %s", rule+1, v.land.Conflicts()[rule]+1, v.Rule(rule)), plotting.Removed
		}
		captions = append(captions, caption)
	}
	tooLong := func(c plotting.Caption) bool {
		return letterWidth*float64(utf8.RuneCountInString(c.Text)) > v.room.Width
	}
	if !slices.ContainsFunc(captions, tooLong) {
		return captions
	}
	for _, variable := range v.columns {
		subject := v.System.Variables()[variable].Name + " is "
		unnamed := strings.NewReplacer(" "+subject, " ", "("+subject, "(")
		for i := range captions {
			captions[i].Text = unnamed.Replace(captions[i].Text)
		}
	}
	return captions
}

func (v *view) addRule(rule int, caption plotting.Caption, top, height float64) {
	if (v.step.stage == strength || v.step.stage == implication) && v.step.item == rule {
		v.plots = append(v.plots, plotting.Plot{Bare: true, Cell: v.band(top, top+height), Marks: []plotting.Mark{plotting.Wash{Ink: plotting.Accent, Opacity: 0.1}}})
	}
	v.plots = append(v.plots, plotting.Plot{Bare: true, Cell: v.band(top+0.15, top+0.15+captionHeight), Marks: []plotting.Mark{caption}})
	for column, variable := range v.columns {
		plot := v.cell(column, top+captionHeight-0.2, top+height)
		plot.X.Hidden = true
		if variable < len(v.System.Inputs) {
			plot.Marks = append(v.conditionMarks(rule, variable), v.inputShape(variable))
		} else {
			plot.Marks = v.conclusionMarks(rule, variable-len(v.System.Inputs))
		}
		v.plots = append(v.plots, plot)
	}
}

func (v *view) result(top float64) plotting.Plot {
	const wholeLegend = 36
	show := v.step.reveal(v.System.Outputs[v.output])
	show.Legend, show.Narrow = true, v.room.Width < wholeLegend
	plot := v.ResultPlot(v.output, show)
	plot.Cell = v.band(top+0.2, v.room.Height)
	return plot
}

// reveal is as much of an output's result as the walk has come to.
func (s step) reveal(output fuzzy.Output) designer.Reveal {
	show := designer.Reveal{
		Implied: true, Pending: func(rule int) bool { return !s.reaches(implication, rule) },
		Aggregate: s.reaches(aggregation, 0), Focus: output.Defuzzifier,
	}
	switch methods := designer.Methods(output); s.stage {
	case overview:
		show.Methods = methods
	case defuzzify:
		show.Methods, show.Shown, show.Focus = methods, slices.Index(methods, s.method)+1, s.method
	}
	return show
}
