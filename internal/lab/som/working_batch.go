package som

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

// followed is the unit whose batch step is worked through: the selected one, or else the busiest.
func (s *scene) followed() int {
	if unit, ok := s.selected(); ok {
		return unit
	}
	return slices.Index(s.r.batch.Hits, slices.Max(s.r.batch.Hits))
}

func (s *scene) explainBatch(n *lab.Notebook) {
	b := s.r.batch
	switch b.Phase {
	case som.Assigned:
		n.Head(3, fmt.Sprintf("Epoch %d: samples %d to %d find their winners", b.Epoch, b.From+1, b.To))
		n.Each(b.To-b.From, 3, func(i int) {
			x := b.Data.At(b.From + i)
			winner := b.Winner(x)
			n.Result(fmt.Sprintf("Sample %d goes to unit %d:", b.From+i+1, winner+1))
			n.Line(s.compared(winner, x, b.Weight(winner)))
		})
	case som.Averaged:
		n.Head(4, fmt.Sprintf("Epoch %d: units %d to %d find their means", b.Epoch, b.From+1, b.To))
		n.Aside("A large map does this in parts. All units move together after the last.")
	default:
		n.Head(4, fmt.Sprintf("Epoch %d: every unit moves", b.Epoch))
		s.explainMean(n, s.followed())
	}
}

func (s *scene) explainMean(n *lab.Notebook, unit int) {
	type vote struct {
		unit int
		h    float64
	}
	b := s.r.batch
	var votes []vote
	total, sum := 0.0, make([]float64, s.Dim())
	for other, hits := range b.Hits {
		if hits == 0 {
			continue
		}
		if h := s.neighbourhood.H(b.Grid, other, unit, b.Radius); h > 0 {
			votes, total = append(votes, vote{other, h}), total+h*float64(hits)
			floats.AddScaled(sum, h*float64(hits), b.Means.At(other))
		}
	}
	if total < som.LeastVote {
		n.Result(fmt.Sprintf("No sample is within reach of unit %d, so it stays.", unit+1))
		return
	}
	slices.SortStableFunc(votes, func(a, b vote) int { return cmp.Compare(b.h, a.h) })
	n.Line(fmt.Sprintf("Unit %d weighs each sample by the h of that sample's winner:", unit+1))
	n.Each(len(votes), 3, func(i int) {
		v, h := votes[i], "h = 1"
		if v.unit != unit {
			h = s.hFormula(v.unit, unit, b.Radius)
		}
		n.Line(fmt.Sprintf("unit %d won %d, with mean %s", v.unit+1, b.Hits[v.unit], number.Tuple(b.Means.At(v.unit))))
		n.Aside("   " + h)
	})
	n.Gap()
	name, divisor := "Σ h", total
	if s.rule == som.DotProduct {
		name, divisor = "its length", floats.Norm(sum, 2)
	}
	if divisor == 0 {
		n.Result("Σ h·x has no direction, so the unit stays.")
		return
	}
	n.Line(fmt.Sprintf("w%s = Σ h·x / %s = %s / %s", number.Subscript(unit+1), name, number.Tuple(sum), number.Show(divisor)))
	n.Result("   = " + number.Tuple(b.Weight(unit)))
}
