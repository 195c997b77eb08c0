package tsp

import (
	"fmt"
	"math"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/ants"
	"aiviz/algo/tsp/escape"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// wanderer starts one of the methods that go on past a local optimum.
func (m *model) wanderer(p *tsp.Problem, tour []int, seed uint64) (solver, error) {
	switch m.method {
	case annealing:
		options := m.anneal
		options.Seed = seed
		a, err := escape.NewAnneal(p, tour, options)
		return cooling{a}, err
	case tabuSearch:
		t, err := escape.NewTabu(p, tour, m.tabu)
		return banning{t}, err
	}
	options := m.ants
	options.Seed = seed
	colony, err := ants.New(p, tour, options)
	return foraging{colony}, err
}

// cooling is simulated annealing.
type cooling struct{ *escape.Anneal }

func (c cooling) clone() solver           { return cooling{c.Clone()} }
func (c cooling) answer() []int           { return c.Best() }
func (c cooling) length() (float64, bool) { return c.BestLength, true }
func (c cooling) resumed() [][]int        { return [][]int{c.Tour()} }
func (c cooling) begun() bool             { return c.Stage+c.Tried > 0 }

func (c cooling) completes() int {
	if c.Tried == 0 {
		return 1
	}
	return 0
}

func (c cooling) measured() ([2]float64, bool) {
	return [2]float64{c.Length, math.NaN()}, c.Tried%max(1, c.Schedule[0].Length/8) == 0
}

func (c cooling) row(b *board) []lab.Cell {
	if !c.Possible || !c.Verdict.Accepted {
		return moveRow("refuse", "", "", 0, c.Length)
	}
	move := c.Last.Move(b.Problem)
	return moveRow("accept", b.edgeNames(move.Removed...), b.edgeNames(move.Added...), c.Last.Delta, c.Length)
}

func (c cooling) show(b *board) view {
	v := view{tour: c.Tour(), closed: true, others: [2]string{"present"}}
	v.Code = []string{"take a tour, and a high T", "repeat, lowering T by stages", "   try a random 2-opt move", "   if no worse, make it", "   else with chance exp(−Δ/T)"}
	verdict := c.Verdict
	switch {
	case !c.begun():
		v.Head(1, "Start at T = "+number.Show(c.Schedule[0].Temperature))
		v.Line(fmt.Sprintf("%d stages of %d tries, down to T = %s.", len(c.Schedule), c.Schedule[0].Length, number.Show(c.Schedule[len(c.Schedule)-1].Temperature)))
	case !c.Possible:
		v.Head(3, "T = "+number.Show(verdict.Temperature))
		v.Line("The fixed edges forbade the moves that were drawn.")
	default:
		v.Head(4, "T = "+number.Show(verdict.Temperature))
		v.explainMove(b, c.Last.Move(b.Problem))
		v.Gap()
		if verdict.Delta <= 0 {
			v.Result("No worse, so it is made.")
			break
		}
		roll, chance := number.Apart(verdict.Roll, verdict.Chance)
		v.Current = 5
		v.Line(fmt.Sprintf("chance = exp(−%s/%s) = %s", number.Show(verdict.Delta), number.Show(verdict.Temperature), chance))
		if verdict.Accepted {
			v.Result("The draw " + roll + " is below that, so it is made.")
		} else {
			v.Result("The draw " + roll + " is not below that, so it is refused.")
			v.under = []plotting.Mark{plotting.Segments{Ends: b.ends(v.added...), Stroke: plotting.Stroke{Ink: plotting.Muted, Dashed: true}}}
			v.spoken, v.added, v.removed = []int{c.Last.A, c.Last.B, c.Last.C, c.Last.D}, nil, nil
		}
	}
	v.explainStanding(&c.Circuit, c.Frozen())
	return v
}

// explainStanding shows the best tour in place of the present one once the run has ended.
func (v *view) explainStanding(c *escape.Circuit, ended bool) {
	v.Gap()
	v.Line("present length " + number.Show(c.Length))
	v.Result("best length " + number.Show(c.BestLength))
	if ended {
		v.tour, v.added, v.removed, v.under, v.spoken = c.Best(), nil, nil, nil, nil
		v.Aside("The run is over, and the map shows its best tour.")
	}
}

// banning is tabu search.
type banning struct{ *escape.Tabu }

func (t banning) clone() solver                { return banning{t.Clone()} }
func (t banning) answer() []int                { return t.Best() }
func (t banning) length() (float64, bool)      { return t.BestLength, true }
func (t banning) resumed() [][]int             { return [][]int{t.Tour()} }
func (t banning) completes() int               { return 0 }
func (t banning) measured() ([2]float64, bool) { return [2]float64{t.Length, math.NaN()}, true }

func (t banning) row(b *board) []lab.Cell {
	if t.Moves == 0 {
		return moveRow("no move", "", "", 0, t.Length)
	}
	move := t.Last.Move(b.Problem)
	return moveRow("2-opt", b.edgeNames(move.Removed...), b.edgeNames(move.Added...), t.Last.Delta, t.Length)
}

func (t banning) show(b *board) view {
	v := view{tour: t.Tour(), closed: true, others: [2]string{"present"}, legend: []plotting.Key{{Text: "tabu", Ink: plotting.Class(1), Line: true}}}
	v.Code, v.Secret = []string{"take a tour", "repeat", "   make the best allowed move", "   ban the edges it removed"}, true
	if t.Moves == 0 {
		v.Head(1, "Start")
		v.Line(fmt.Sprintf("A removed edge may not come back for %s, unless that gives the best tour yet.", number.Count(t.Memory.Tenure, "move", "moves")))
		v.explainStanding(&t.Circuit, false)
		return v
	}
	v.Head(3, fmt.Sprint("Move ", t.Moves))
	v.explainMove(b, t.Last.Move(b.Problem))
	if t.Aspired {
		v.Aside("It is tabu, but gives the best tour yet.")
	}
	if t.Refused != nil {
		v.Inked(plotting.Class(1), "Adding "+b.edgeNames(t.Refused.Move(b.Problem).Added...)+" would gain "+number.Show(-t.Refused.Delta)+", but is tabu.")
	}
	var banned []tsp.Edge
	for _, ban := range t.Memory.Bans {
		banned = append(banned, tsp.Edge{From: int(ban.Key[0]), To: int(ban.Key[1])})
	}
	v.under = []plotting.Mark{plotting.Segments{Ends: b.ends(banned...), Stroke: plotting.Stroke{Ink: plotting.Class(1), Weight: 0.7, Fade: 0.3}}}
	v.Inked(plotting.Class(1), "tabu: "+b.edgeNames(banned...))
	v.explainStanding(&t.Circuit, t.Moves == t.Limit)
	return v
}
