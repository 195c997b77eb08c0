package som

import (
	"fmt"
	"math"

	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) pseudocode() []string {
	code := []string{"give every unit its first weights w", "for each epoch, for each sample x", "   winner ← the unit nearest to x"}
	if m.neighbourhood == som.WinnerOnly {
		return append(code, "   its w ← w + η·(x − w)", "   lower η")
	}
	return append(code, "   each unit's w ← w + η·h·(x − w)", "   lower η and the radius")
}

func (m *model) working(at lab.Moment[*run]) plotting.Working {
	r := at.State
	n := lab.Notebook{Working: plotting.Working{Code: m.pseudocode()}}
	if at.Step == 0 {
		m.explainStart(&n, r)
		return n.Working
	}
	last, x := r.Last, r.Data.At(r.Last.Sample)
	n.Head(4, fmt.Sprintf("Epoch %d: sample %d", r.Epoch(), last.Sample+1))
	n.Inked(plotting.Removed, "x = "+number.Tuple(x))
	if m.small() {
		for unit := range m.grid.Units() {
			n.Line(fmt.Sprintf("d²%s = %s = %s", number.Subscript(unit+1), scatter.Differences(x, r.before.At(unit)), number.Show(r.distance(unit))))
		}
		n.Result(fmt.Sprintf("Unit %d is nearest, and wins.", last.Winner+1))
	} else {
		n.Line(fmt.Sprintf("Unit %d is nearest, and wins:", last.Winner+1))
		n.Line(fmt.Sprintf("d² = %s = %s", scatter.Differences(x, last.Before), number.Show(last.SquaredDistance)))
	}
	n.Gap()
	n.Line(fmt.Sprintf("w = %s + %s·[%s − %s]", number.Tuple(last.Before), number.Show(last.Rate), number.Tuple(x), number.Tuple(last.Before)))
	n.Result("   = " + number.Tuple(last.After))
	m.explainNeighbours(&n, r)
	if r.Outcome == som.Finished {
		n.Gap()
		n.Result("Finished after " + number.Count(m.epochs, "epoch", "epochs") + ".")
	}
	return n.Working
}

func (m *model) explainStart(n *lab.Notebook, r *run) {
	n.Head(1, "Start: "+number.Count(m.grid.Units(), "unit", "units")+", "+number.Count(m.Len(), "sample", "samples"))
	if m.small() {
		for unit := range m.grid.Units() {
			n.Line(fmt.Sprintf("unit %d: w = %s", unit+1, number.Tuple(r.Weight(unit))))
		}
		n.Gap()
	}
	n.Aside([...]string{
		som.PCA:        "The units are spread along the data's two principal axes.",
		som.Random:     "The weights are random, so neighbours on the grid lie far apart.",
		som.RandomRows: "The units start on random samples.",
		som.FirstRows:  "The units start on the first samples.",
		som.Given:      "The lesson gives the first weights.",
	}[m.config.Init])
	n.Gap()
	if rate := m.config.Rate; rate.Decay == som.Geometric {
		n.Line(fmt.Sprintf("η = %s, times %s after each epoch", number.Show(rate.From), number.Show(rate.Factor)))
	} else {
		n.Line(fmt.Sprintf("η goes from %s to %s", number.Show(rate.From), number.Show(rate.To)))
	}
	if radius := m.config.Radius; m.neighbourhood != som.WinnerOnly {
		n.Line(fmt.Sprintf("the radius goes from %s to %s", number.Show(radius.From), number.Show(radius.To)))
	}
}

func (m *model) explainNeighbours(n *lab.Notebook, r *run) {
	last := r.Last
	if m.neighbourhood == som.WinnerOnly || m.grid.Units() == 1 {
		return
	}
	n.Gap()
	if m.neighbourhood == som.Bubble || last.Radius == 0 {
		n.Line(fmt.Sprintf("Units within %s of the winner on the grid have h = 1, and the rest h = 0.", number.Show(last.Radius)))
		return
	}
	neighbour := last.Winner + 1
	if column, _ := r.Grid.Cell(last.Winner); column == r.Grid.Width-1 && column > 0 || neighbour == r.Grid.Units() {
		neighbour = last.Winner - 1
	}
	apart := number.Show(math.Sqrt(r.Grid.SquaredDistance(last.Winner, neighbour)))
	n.Line(fmt.Sprintf("Unit %d is %s away on the grid, so it learns at the rate η·h:", neighbour+1, apart))
	n.Line(fmt.Sprintf("h = exp(−%s²\u00a0/\u00a0(2·%s²)) = %s", apart, number.Show(last.Radius), number.Show(r.H(neighbour))))
}
