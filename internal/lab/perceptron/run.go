package perceptron

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

// state is a layer, of one unit or more, with what is known of each unit's whole run.
type state struct {
	*perceptron.Layer
	tasks []task
}

type task struct {
	perceptron.Separation
	// journey is the unit after each update, as far as weight space follows it.
	journey    func() []perceptron.Unit
	stableRate func() float64
}

func (s *state) Clone() *state { return &state{s.Layer.Clone(), s.tasks} }

func (m *model) Start(ctx context.Context) (*state, error) {
	inputs, err := m.Points()
	if err != nil {
		return nil, err
	}
	runs, tasks := make([]*perceptron.Run, m.unitCount()), make([]task, m.unitCount())
	for i := range runs {
		config := m.config
		config.Start = m.startOf(i)
		if runs[i], err = perceptron.New(inputs, m.targets(m.classOf(i)), config); err != nil {
			return nil, err
		}
		start := runs[i].Clone()
		tasks[i] = task{
			Separation: start.Separate(ctx), stableRate: sync.OnceValue(start.StableRate),
			journey: sync.OnceValue(func() []perceptron.Unit { return journeyOf(start.Clone()) }),
		}
		if err = ctx.Err(); err != nil {
			return nil, err
		}
		lab.Report(ctx, i+1, len(runs))
	}
	layer, err := perceptron.NewLayer(runs...)
	return &state{layer, tasks}, err
}

func (m *model) targets(class int) []float64 {
	targets := slices.Repeat([]float64{m.config.Start.Activation.Low()}, m.Len())
	for i, own := range m.Data.Class {
		if int(own) == class {
			targets[i] = 1
		}
	}
	return targets
}

func (m *model) Completes(s *state) int {
	if s.Lead().EpochEnded() {
		return 2
	}
	for _, r := range s.Runs {
		if s.Took(r) && r.Last.Signal != 0 {
			return 1
		}
	}
	return 0
}

func (m *model) measureName() string {
	switch {
	case !m.supervised():
		return "Length of w"
	case m.config.Rule == perceptron.Pocket:
		return "Wrong with the pocket's weights"
	case m.config.Graded():
		return "Mean e² in the epoch"
	}
	return "Errors in the epoch"
}

func (m *model) Measure(s *state) (total float64, measured bool) {
	pocket := m.config.Rule == perceptron.Pocket
	measured = s.Lead().EpochEnded() || s.Steps == 0 && (pocket || !m.supervised())
	for _, r := range s.Runs {
		switch {
		case pocket:
			total += float64(r.Pocket.Wrong)
			measured = measured || r.Pocket.Step == s.Steps
		case !measured:
		case !m.supervised():
			total += length(r.Unit)
		case m.config.Graded():
			total += r.MeanSquaredError()
		default:
			total += float64(r.Errors)
		}
	}
	return total, measured && total < 1e300
}

const mostColumns = 16

// narrow is the model with only as many inputs in its step table as fit on the screen.
type narrow struct {
	*model
	// terse heads the columns with the working's symbols, which leaves room for the weights.
	terse bool
}

func (n narrow) Outline() lab.Outline {
	columns, symbols := n.columns(mostDrawnInputs), map[string]string{"target": "t", "sum": "v", "output": "y", "error": "e"}
	for i := 1 + min(n.Dim(), mostDrawnInputs); n.terse && i < len(columns); i++ {
		columns[i] = cmp.Or(symbols[columns[i]], columns[i])
	}
	return lab.Outline{Columns: columns}
}

func (n narrow) Row(s *state) []lab.Cell { return n.row(s, mostDrawnInputs) }

func (m *model) columns(most int) []string {
	shown := min(m.Dim(), most)
	columns := append([]string{"epoch"}, m.Data.Columns[:shown]...)
	if m.perClass {
		columns = append(columns, "class")
		for _, class := range m.Data.Classes {
			columns = append(columns, "e "+class)
		}
		for _, class := range m.Data.Classes {
			columns = append(columns, "w₀, w "+class)
		}
		return columns
	}
	if m.supervised() {
		columns = append(columns, "target", "sum", "output", "error")
	} else {
		columns = append(columns, "sum", "output")
	}
	for j := m.firstLearned(); j <= shown; j++ {
		columns = append(columns, weightName(j))
	}
	if m.config.Rule == perceptron.Pocket {
		columns = append(columns, "pocket")
	}
	return columns
}

func (m *model) firstLearned() int {
	if m.config.LearnBias {
		return 0
	}
	return 1
}

func (m *model) Row(s *state) []lab.Cell { return m.row(s, mostColumns) }

func (m *model) row(s *state, most int) []lab.Cell {
	r := s.Lead()
	last, shown := r.Last, min(m.Dim(), most)
	row := append([]lab.Cell{lab.Num(r.Epoch())}, lab.Nums(r.Inputs.At(last.Sample)[:shown]...)...)
	if m.perClass {
		errs, weights := make([]lab.Cell, len(s.Runs)), make([]lab.Cell, len(s.Runs))
		for i, each := range s.Runs {
			if weights[i] = lab.Str(number.Tuple(withBias(each.Unit))); s.Took(each) {
				errs[i] = lab.Num(each.Last.Error)
			}
		}
		return slices.Concat(row, []lab.Cell{lab.Str(m.Data.Classes[m.Data.Class[last.Sample]])}, errs, weights)
	}
	if m.supervised() {
		row = append(row, lab.Nums(last.Target, last.Sum, last.Output, last.Error)...)
	} else {
		row = append(row, lab.Nums(last.Sum, last.Output)...)
	}
	row = append(row, lab.Nums(withBias(r.Unit)[m.firstLearned():shown+1]...)...)
	if m.config.Rule == perceptron.Pocket {
		row = append(row, lab.Num(r.Pocket.Wrong))
	}
	return row
}

func (m *model) Result(s *state) []lab.Fact {
	if !m.supervised() {
		return m.facts(s.Runs[0], s.tasks[0])
	}
	if !m.perClass {
		return append([]lab.Fact{lab.TextFact("fires_for", m.Data.Classes[m.target])}, m.facts(s.Runs[0], s.tasks[0])...)
	}
	units := make([]lab.Fact, len(s.Runs))
	for i, r := range s.Runs {
		units[i] = lab.Group(m.Data.Classes[i], m.facts(r, s.tasks[i]))
	}
	return []lab.Fact{
		lab.NumberFact("epochs", s.Lead().Epoch()), lab.Group("units", units),
		lab.NumberFact("misclassified", m.misnamed(s, s.Units()).count), lab.TextFact("outcome", layerOutcome(s)),
	}
}

func (m *model) facts(r *perceptron.Run, t task) []lab.Fact {
	unit := r.Answer()
	facts := []lab.Fact{
		lab.NumberFact("epochs", r.Epoch()),
		lab.DataFact("weights", unit.Weights).Reading(lab.ReportVector(unit.Weights)),
		lab.NumberFact("bias", unit.Bias), lab.NumberFact("threshold", unit.Threshold),
	}
	if m.supervised() {
		wrong := r.CountWrong(unit)
		facts = append(facts, lab.NumberFact("misclassified", wrong))
		if margin := r.Margin(unit); wrong == 0 && margin.Length > 0 {
			facts = append(facts, lab.NumberFact("margin", margin.Gap/margin.Length))
		}
		facts = append(facts, lab.TextFact("separable", [...]string{
			perceptron.Undecided: "undecided", perceptron.Separable: "yes",
			perceptron.NeedsBias: "only with another bias or threshold", perceptron.Inseparable: "no",
		}[t.Verdict]))
	}
	return append(facts, lab.TextFact("outcome", outcome(r, t)))
}

// mistakes counts wrong samples, and lists as many as can be ringed.
type mistakes struct {
	count int
	first []int
}

const mostRings = 300

func (w *mistakes) add(sample int) bool {
	if w.count++; w.count <= mostRings {
		w.first = append(w.first, sample)
	}
	return true
}

// misnamed finds the samples whose own unit does not have the largest sum.
func (m *model) misnamed(s *state, units []perceptron.Unit) (wrong mistakes) {
	inputs := s.Lead().Inputs
	for i, class := range m.Data.Class {
		if perceptron.Winner(units, inputs.At(i)) != int(class) {
			wrong.add(i)
		}
	}
	return wrong
}
