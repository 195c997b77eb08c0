package trees

import (
	"errors"
	"math"
	"slices"
	"strings"

	"aiviz/algo/evolve/gp"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/results"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

type view int

const (
	viewBoth view = iota
	viewTrees
	viewData
	viewPopulation
)

type below int

const (
	belowCurves below = iota
	belowErrors
	belowSteps
)

type settings struct {
	problem       choice.Problem
	config        gp.Config
	first, script string
	sample        int
	recipe
	view   view
	below  below
	tool   scatter.Tool
	frame  lab.Frame
	export results.Settings
}

func (s *settings) fields() setting.Fields {
	c := &s.config
	formula := setting.Text(&s.formula, "formula", "x^2 + x + 1").Doc("Points from", "A formula in x that replaces the points, such as sin(3*x) or x > 0.")
	formula.Kind = setting.Lines
	return slices.Concat(setting.Fields{
		choice.Field(&s.problem, choice.Regression),
		formula,
		setting.Custom(&c.Functions, "functions", []gp.Op{gp.Add, gp.Subtract, gp.Multiply, gp.Divide}, functionsText, parseFunctions).
			Doc("Functions", "What programs are made of. Any of: "+functionsText(gp.Functions())),
		setting.Integer(&c.Population, "population", 500, 2, gp.MaxPopulation).Doc("Population", "The number of programs.").Slide(2, 1000, 1),
		setting.Integer(&c.MaxDepth, "depth", 6, 1, gp.MaxDepth).Doc("Depth limit", "A deeper child gives way to a copy of its parent.").Slide(1, gp.MaxDepth, 1),
		setting.Listed(&s.view, "show", "data and trees", "trees", "data", "population").Doc("Show", "What the figure shows.").OnlyView(),
		setting.OneOf(&s.tool, "tool", setting.Named("add, move", scatter.Pen), setting.Named("brush", scatter.Brush), setting.Named("eraser", scatter.Eraser)).
			Doc("Tool", "What the left button does to the points. The right button erases.").OnlyView(),
	}, more(
		lab.Below(&s.below, "curve", "errors", "step table"),
		setting.Integer(&c.Generations, "generations", 50, 0, gp.MaxGenerations).Doc("Generations", "The most generations after the first.").Slide(0, 200, 1),
		setting.Integer(&c.Evaluations, "evaluations", 0, 0, math.MaxInt32).Doc("Evaluations", "The most programs to score, or 0 for no limit."),
		setting.Number(&c.Tolerance, "tolerance", 0.01, 0, math.MaxFloat64).Doc("Stop under", "The run ends when an error is under this, or is 0."),
		setting.OneOf(&c.Loss, "error", setting.Named("absolute", gp.Absolute), setting.Named("squared", gp.Squared)).Doc("Error", "What is summed over the points."),
		setting.OneOf(&c.Selection, "selection", setting.Named("tournament", gp.Tournament), setting.Named("rank", gp.Rank), setting.Named("roulette", gp.Roulette)).
			Doc("Selection", "How a parent is chosen."),
		setting.Integer(&c.TournamentSize, "tournament", 4, 1, gp.MaxTournament).Doc("Tournament", "How many programs compete to be a parent.").Slide(1, 10, 1),
		setting.Number(&c.Crossover, "crossover", 0.7, 0, 1).Doc("Crossover", "The chance that an operator is a crossover.").Slide(0, 1, 0.05),
		setting.Number(&c.Mutation, "mutation", 0.7, 0, 1).Doc("Mutation", "The chance that any other operator is a mutation, and not a copy.").Slide(0, 1, 0.05),
		setting.Integer(&c.Elite, "elite", 1, 0, gp.MaxPopulation-1).Doc("Elite", "How many of the best programs pass on unchanged."),
		setting.Number(&c.Parsimony, "parsimony", 0, 0, gp.MaxParsimony).Doc("Parsimony", "What each node adds to the error when parents are chosen."),
		setting.Integer(&c.Constants, "constants", 5, 0, gp.MaxConstant).Doc("Constants to ±", "The largest random constant, or 0 for none."),
		setting.Integer(&c.Decimals, "decimals", 0, 0, gp.MaxDecimals).Doc("Decimals", "The decimal places of a random constant."),
		setting.Integer(&c.StartDepth, "start-depth", 3, 1, gp.MaxStartDepth).Doc("Start depth", "The depth of the deepest first programs."),
		setting.Text(&s.first, "first", "").Doc("First programs", "Formulas that begin generation 0, with semicolons between them."),
		setting.Text(&s.script, "script", "").Doc("Script", "The first operators, on the first programs: "+moveExamples+". Nodes count from the root, in prefix order."),
		setting.Number(&s.from, "from", -1, -farthest, farthest).Doc("x from", "The formula's first point."),
		setting.Number(&s.to, "to", 1, -farthest, farthest).Doc("x to", "The formula's last point."),
		setting.Integer(&s.points, "points", 11, 2, mostGenerated).Doc("Points", "How many evenly spaced points the formula gives."),
		setting.Number(&s.noise, "noise", 0, 0, farthest).Doc("Noise", "The standard deviation of what is added to the formula."),
		setting.Integer(&s.sample, "sample", 1000, 1, gp.MaxCases).Doc("Rows scored", "A larger table is scored on this many of its rows."),
	), setting.Fields{s.frame.Field()}, s.export.Fields("rows", "population"))
}

func more(fields ...setting.Field) setting.Fields {
	for i, field := range fields {
		fields[i] = field.In(setting.More)
	}
	return fields
}

func functionsText(ops []gp.Op) string { return strings.Join(namesOf(ops), " ") }

func namesOf(ops []gp.Op) (names []string) {
	for _, op := range ops {
		names = append(names, op.String())
	}
	return names
}

// parseFunctions sorts them, so that the order in which they are typed does not change the run.
func parseFunctions(text string) (ops []gp.Op, err error) {
	spaced := strings.NewReplacer(",", " ", ";", " ", "+", " + ", "-", " - ", "−", " - ", "*", " * ", "×", " * ", "·", " * ", "/", " / ", "÷", " / ", "<", " < ", ">", " > ")
	for name := range strings.FieldsSeq(spaced.Replace(text)) {
		i, err := setting.IndexOf(namesOf(gp.Functions()), name)
		if err != nil {
			return nil, err
		}
		ops = append(ops, gp.Functions()[i])
	}
	if len(ops) == 0 {
		return nil, errors.New("name at least one of " + functionsText(gp.Functions()))
	}
	slices.Sort(ops)
	return slices.Compact(ops), nil
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	controls.At("formula").Then(func(l lesson.Lesson) lesson.Lesson { return m.withData(l, nil) })
	controls.Resets("frame", "from", "to")
	if m.lesson.Data != nil {
		controls.At("formula").Text = ""
		controls.Hide("from", "to", "points", "noise")
	}
	if m.config.Selection != gp.Tournament {
		controls.Hide("tournament")
	}
	if m.space.Len() <= m.sample && m.space.Len() <= mostGenerated {
		controls.Hide("sample")
	}
	controls = append(controls, m.targetControl())
	if m.paints() {
		controls = append(controls, lab.Button("clear", "Clear points", m.cleared))
	} else {
		controls.Hide("tool")
	}
	if m.first != "" {
		controls = append(controls, lab.Button("random-start", "Start at random", func() (lesson.Lesson, error) {
			return m.lesson.Without("first").Without("script").Without("population").Without("elite"), nil
		}))
	}
	return append(controls, lab.Seed(m.lesson))
}
