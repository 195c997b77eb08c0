package mlp

import (
	"context"
	"math"
	"slices"
	"sync"

	"aiviz/algo/neural"
	"aiviz/algo/points"
	"aiviz/internal/lab"
)

type state = neural.Run

func (m *model) Start(context.Context) (*state, error) {
	d, err := m.data()
	if err != nil {
		return nil, err
	}
	return neural.New(m.start, d.train.Samples, m.config)
}

type grain struct {
	name  string
	ended func(*state) bool
}

func (m *model) grains() (grains []grain) {
	if m.config.Staged {
		grains = append(grains, grain{"stage", func(*state) bool { return true }})
	}
	grains = append(grains, grain{"sample", func(s *state) bool { return s.Stage == neural.Learn }})
	if n, batch := m.trainCount(), m.config.Batch; batch > 1 && batch < n && n/batch*m.config.Epochs <= mostMarked {
		grains = append(grains, grain{"batch", (*state).Updated})
	}
	return append(grains, grain{"epoch", (*state).EpochEnded})
}

func (m *model) Completes(s *state) (coarsest int) {
	for i, each := range m.sizes {
		if each.ended(s) {
			coarsest = i
		}
	}
	return coarsest
}

func (m *model) stepsInEpoch() int {
	if m.config.Staged {
		return m.trainCount() * (2*len(m.start.Layers) + 2)
	}
	return m.trainCount()
}

func (m *model) loss(n *neural.Network, p part) float64 {
	loss, _ := n.Score(n.NewPass(), p.Samples, m.config.Loss)
	return loss
}

// trainingLoss scores a network at most once, and only if asked.
func (m *model) trainingLoss(n *neural.Network) func() float64 {
	return sync.OnceValue(func() float64 { return m.loss(n, m.dataset().shownTrain) })
}

func (m *model) Measure(s *state) (float64, bool) {
	const mostPoints = 1000
	if due := s.EpochEnded() && (s.Epoch < mostPoints/10 || s.Epoch%(1+s.Epochs/mostPoints) == 0); !due && s.Stage != neural.Ready && s.Ending == neural.Running {
		return 0, false
	}
	loss := m.loss(s.Net, m.dataset().shownTrain)
	return loss, loss < 1e300
}

func (m *model) Companions(s *state) [2]float64 {
	if test := m.dataset().shownTest; test.Len() > 0 {
		return [2]float64{m.loss(s.Net, test), math.NaN()}
	}
	return [2]float64{math.NaN(), math.NaN()}
}

// confusion counts samples by their own class, then by the network's.
func (m *model) confusion(n *neural.Network, p part) (counts [][]int, right int) {
	for range m.Data.Classes {
		counts = append(counts, make([]int, len(m.Data.Classes)))
	}
	pass := n.NewPass()
	for i, row := range p.rows {
		counts[m.Data.Class[row]][neural.Class(n.Forward(pass, p.Inputs.At(i)), m.middle())]++
	}
	for c := range counts {
		right += counts[c][c]
	}
	return counts, right
}

// traced lists the units whose y and δ are in the step table, and the number of weights there: all of a small network's.
func (m *model) traced() (units []int, weights int) {
	first := m.start.Output().First
	if m.small() {
		first, weights = m.start.Inputs, len(m.start.Weights)
	}
	for u := first; u < m.start.Output().End; u++ {
		units = append(units, u)
	}
	return units, weights
}

func (m *model) columns() []string {
	var values, deltas, names []string
	units, weights := m.traced()
	for _, u := range units {
		values, deltas = append(values, m.unitName(u)), append(deltas, "δ "+m.unitName(u))
	}
	for i := range weights {
		names = append(names, m.weightName(m.edgeAt(i)))
	}
	return slices.Concat([]string{"epoch", "point", "stage"}, values, []string{"E"}, deltas, names)
}

func (m *model) Row(s *state) []lab.Cell {
	units, weights := m.traced()
	stage := [...]string{"", "forward", "error", "backward", "gather"}[s.Stage]
	if s.Updated() {
		stage = "update"
	}
	row := append(make([]lab.Cell, 0, 4+2*len(units)+weights), lab.Num(s.Epoch), lab.Num(m.dataset().train.rows[s.Sample]+1), lab.Str(stage))
	add := func(x float64, known bool) {
		if row = append(row, lab.Cell{}); known && points.Finite(x) {
			row[len(row)-1] = lab.Num(x)
		}
	}
	for _, u := range units {
		add(s.Pass.Values[u], m.hasValue(s, u))
	}
	add(s.Error, s.Stage >= neural.Compare)
	for _, u := range units {
		add(s.Deltas[u], m.hasDelta(s, u))
	}
	return append(row, lab.Nums(s.Net.Weights[:weights]...)...)
}

// hasValue and hasDelta report whether the sample's stages have come as far as a unit's y, or δ.
func (m *model) hasValue(s *state, unit int) bool {
	return s.Stage > neural.Forward || s.Stage == neural.Forward && m.layerOf(unit) <= s.Layer
}

func (m *model) hasDelta(s *state, unit int) bool {
	return unit >= s.Net.Inputs && s.Stage >= neural.Backward && m.layerOf(unit) >= s.Layer
}

func (m *model) Result(s *state) []lab.Fact {
	d, facts := m.dataset(), []lab.Fact{lab.NumberFact("epochs", s.Epoch)}
	for i, p := range []part{d.train, d.test} {
		if name := [...]string{"training", "test"}[i]; p.Len() > 0 {
			if facts = append(facts, lab.NumberFact(name+"_loss", m.loss(s.Net, p))); !m.regression {
				counts, right := m.confusion(s.Net, p)
				facts = append(facts, lab.NumberFact(name+"_accuracy", float64(right)/float64(p.Len())), lab.DataFact(name+"_confusion", counts))
			}
		}
	}
	weights := lab.DataFact(weightsKey, s.Net.Rows())
	if m.small() {
		weights = lab.VectorsFact(weightsKey, s.Net.Rows())
	}
	return append(facts, weights, lab.TextFact("outcome", m.outcome(s, m.worsened(s, m.trainingLoss(s.Net)))))
}

func (m *model) Outputs(s *state) []lab.Output {
	if m.export.Kind > 0 {
		return []lab.Output{lab.CSV([]string{"from", "to", "weight"}, lab.Numbered(len(s.Net.Weights), func(i int) []lab.Cell {
			e, from := m.edgeAt(i), "bias"
			if e.from != bias {
				from = m.unitName(e.from)
			}
			return []lab.Cell{lab.Str(from), lab.Str(m.unitName(e.to)), lab.Num(s.Net.Weights[i])}
		}))}
	}
	all, _ := m.Points()
	columns, pass := []string{"set", "predicted"}, s.Net.NewPass()
	for j := 0; j < m.outputs().Units && !m.regression; j++ {
		columns = append(columns, "output for "+m.Data.Classes[m.classOf(j)])
	}
	return m.export.Rows(m.Data, columns, func(i int) []lab.Cell {
		outputs, set := s.Net.Forward(pass, all.At(i)), lab.Str("training")
		if m.dataset().held[i] {
			set = lab.Str("test")
		}
		if m.regression {
			row := points.Set{Dim: m.Dim(), Values: slices.Concat(all.At(i)[:s.Net.Inputs], outputs)}
			return []lab.Cell{set, lab.Num(m.Unscale(row).Values[s.Net.Inputs])}
		}
		return append([]lab.Cell{set, lab.Str(m.Data.Classes[neural.Class(outputs, m.middle())])}, lab.Nums(outputs...)...)
	})
}
