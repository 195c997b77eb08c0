package som

import (
	"fmt"
	"math"
	"unicode/utf8"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

func (s *scene) explainSample(n *lab.Notebook) {
	r := s.r.online
	last, x := r.Last, s.samples().At(r.Last.Sample)
	n.Head(4, fmt.Sprintf("Epoch %d: sample %d", r.Epoch(), last.Sample+1))
	n.Inked(sampleInk, "x = "+number.Tuple(x))
	if s.small() {
		for unit, w := range s.before().Rows() {
			n.Line(s.compared(unit, x, w))
		}
	} else {
		n.Line(s.compared(last.Winner, x, last.Before))
	}
	why := "is nearest"
	if s.rule == som.DotProduct {
		why = "is the most active"
	}
	n.Result(fmt.Sprintf("Unit %d %s, and wins.", last.Winner+1, why))
	n.Gap()
	s.explainMove(n, last.Winner, last.Before)
	if s.neighbourhood == som.WinnerOnly {
		return
	}
	for _, unit := range s.neighboursToExplain() {
		n.Gap()
		n.Line(fmt.Sprintf("Unit %d: %s", unit+1, s.hFormula(last.Winner, unit, last.Radius)))
		if r.H(unit) > 0 && s.traced() {
			s.explainMove(n, unit, s.before().At(unit))
		}
	}
}

// neighboursToExplain are all the losers of a small map, or else the selected unit or one beside the winner.
func (s *scene) neighboursToExplain() (units []int) {
	winner := s.winner()
	if s.small() {
		for unit := range s.grid.Units() {
			if unit != winner {
				units = append(units, unit)
			}
		}
		return units
	}
	if unit, ok := s.selected(); ok && unit != winner {
		return []int{unit}
	}
	if column, _ := s.r.Grid.Cell(winner); column > 0 || winner+1 == s.grid.Units() {
		return []int{winner - 1}
	}
	return []int{winner + 1}
}

func (s *scene) hFormula(winner, unit int, radius float64) string {
	apart, h := math.Sqrt(s.r.Grid.SquaredDistance(winner, unit)), s.neighbourhood.H(s.r.Grid, winner, unit, radius)
	if s.neighbourhood == som.Gaussian && radius > 0 {
		return fmt.Sprintf("h = exp(−%s²\u00a0/\u00a0(2·%s²)) = %s", number.Show(apart), number.Show(radius), number.Show(h))
	}
	d, reach := number.Apart(apart, radius)
	if h > 0 {
		return fmt.Sprintf("%s away, within the radius %s, so h = 1", d, reach)
	}
	return fmt.Sprintf("%s away, beyond the radius %s, so h = 0", d, reach)
}

func (s *scene) explainMove(n *lab.Notebook, unit int, before []float64) {
	r := s.r.online
	x, name, gain := s.samples().At(r.Last.Sample), "w"+number.Subscript(unit+1), number.Show(r.Last.Rate)
	if unit != r.Last.Winner {
		gain += "·" + number.Show(r.H(unit))
	}
	w, after := number.Tuple(before), number.Tuple(r.Weight(unit))
	if s.rule == som.Nearest {
		if tooLongToRepeat := 28; utf8.RuneCountInString(w) > tooLongToRepeat {
			n.Line(name + " was " + w)
			n.Line(fmt.Sprintf("%s ← %s + %s·(x − %s)", name, name, gain, name))
		} else {
			n.Line(fmt.Sprintf("%s = %s + %s·[%s − %s]", name, w, gain, number.Tuple(x), w))
		}
		n.Result("   = " + after)
		return
	}
	sum := floats.AddScaledTo(make([]float64, len(x)), before, r.Last.Rate*r.H(unit), x)
	n.Line(fmt.Sprintf("%s + %s·%s = %s", w, gain, number.Tuple(x), number.Tuple(sum)))
	if length := floats.Norm(sum, 2); length > 0 {
		n.Result(fmt.Sprintf("%s = that / %s = %s", name, number.Show(length), after))
	} else {
		n.Result(fmt.Sprintf("That has no direction, so %s stays.", name))
	}
}
