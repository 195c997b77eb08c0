package som

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) pseudocode() []string {
	first, winner, move := "give each unit its weights w", "the nearest unit", "w + η·h·(x − w)"
	mean, lower := "Σ h·x / Σ h", "lower η and the radius"
	if m.rule == som.DotProduct {
		first, winner, move, mean = "give each unit a w of length 1", "the largest x·w", "w + η·h·x, normalised", "Σ h·x, normalised"
	}
	if m.batch {
		return []string{first, "for each epoch", "   each x's winner ← " + winner, "   each w ← " + mean, "   lower the radius"}
	}
	whose := "each"
	if m.neighbourhood == som.WinnerOnly {
		whose, move, lower = "its", strings.Replace(move, "h·", "", 1), "lower η"
	}
	return []string{first, "for each epoch and sample x", "   winner ← " + winner, "   " + whose + " w ← " + move, "   " + lower}
}

func (s *scene) working() plotting.Working {
	n := &lab.Notebook{Working: plotting.Working{Code: s.pseudocode()}}
	// What the user has just asked about comes first, where it cannot be scrolled out of sight.
	s.explainPoint(n)
	s.explainSelection(n)
	switch {
	case s.at.Step == 0:
		s.explainStart(n)
	case s.batch:
		s.explainBatch(n)
	default:
		s.explainSample(n)
	}
	if s.at.Step > 0 && s.r.finished() {
		n.Gap()
		n.Result("Finished after " + number.Count(s.epochs, "epoch", "epochs") + ".")
		if _, _, fit := s.r.record.read(); fit != nil || s.affordable(frameWork) == s.Len() {
			fit, _ := s.fit()
			n.Line("Quantization error " + number.ShowDigits(fit.QuantizationError, 4) + ", topographic error\u00a0" + number.ShowDigits(fit.TopographicError, 3) + ".")
		}
	}
	return n.Working
}

// compared writes out how a unit with weights w matches x.
func (m *model) compared(unit int, x, w []float64) string {
	terms := scatter.Differences(x, w)
	if m.rule == som.DotProduct {
		terms = number.Series(len(x), " + ", func(j int) string { return number.Operand(x[j]) + "·" + number.Operand(w[j]) })
	}
	return fmt.Sprintf("%s%s = %s = %s", m.measureName(), number.Subscript(unit+1), terms, number.Show(m.measure(x, w)))
}

func (s *scene) explainPoint(n *lab.Notebook) {
	x := s.newPoint()
	if x == nil {
		return
	}
	n.Result(fmt.Sprintf("The new point %s maps to unit %d:", number.Tuple(s.point), s.pointUnit()+1))
	if !slices.Equal(x, s.point) {
		n.Line("scaled, it is " + number.Tuple(x))
	}
	n.Line(s.compared(s.pointUnit(), x, s.r.Weight(s.pointUnit())))
	n.Gap()
}

func (s *scene) explainSelection(n *lab.Notebook) {
	unit, ok := s.selected()
	if !ok {
		return
	}
	members := s.members()
	text := fmt.Sprintf("Unit %d wins %s", unit+1, number.Count(len(members), "sample", "samples"))
	if len(members) > 0 {
		text += ": " + number.Series(len(members), ", ", func(i int) string { return fmt.Sprint(members[i] + 1) })
	}
	n.Inked(selectedInk, text+".")
	n.Gap()
}

func (s *scene) explainStart(n *lab.Notebook) {
	n.Head(1, "Start: "+number.Count(s.grid.Units(), "unit", "units")+", "+number.Count(s.Len(), "sample", "samples"))
	if s.small() {
		for unit, w := range s.now().Rows() {
			n.Line(fmt.Sprintf("unit %d: w = %s", unit+1, number.Tuple(w)))
		}
		n.Gap()
	}
	n.Aside([...]string{
		som.PCA:        "The units are spread along the data's principal axes.",
		som.Random:     "The weights are random, so neighbours on the grid lie far apart.",
		som.RandomRows: "The units start on random samples.",
		som.FirstRows:  "The units start on the first samples.",
		som.Given:      "The lesson gives the first weights.",
	}[s.config.Init])
	if s.rule == som.DotProduct {
		n.Aside("Each w is scaled to length 1.")
	}
	n.Gap()
	if !s.batch {
		n.Line(course("η", s.config.Rate))
	}
	if s.neighbourhood != som.WinnerOnly {
		n.Line(course("the radius", s.config.Radius))
	}
}

func course(name string, s som.Schedule) string {
	switch {
	case s.Decay == som.Geometric:
		return fmt.Sprintf("%s = %s, times %s after each epoch", name, number.Show(s.From), number.Show(s.Factor))
	case s.From == s.To:
		return name + " stays at " + number.Show(s.From)
	}
	return fmt.Sprintf("%s goes from %s to %s", name, number.Show(s.From), number.Show(s.To))
}
