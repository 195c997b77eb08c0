package tsp

import (
	"context"
	"fmt"
	"slices"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/exact"
	"aiviz/algo/tsp/lk"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// kicking is chained Lin-Kernighan.
type kicking struct{ *lk.Run }

func newKicking(ctx context.Context, p *tsp.Problem, tour []int, seed uint64, kicks int, endless bool) (solver, error) {
	// Single kicks are for following by eye, which a number of kicks of the user's own asks for.
	options := lk.Options{Seed: seed, Kicks: kicks, Endless: endless && kicks == 0, Fine: kicks > 0 && kicks <= 10_000 && p.Len() <= lk.MaxFineCities}
	r, err := lk.New(ctx, p, tour, options)
	return kicking{r}, err
}

func (k kicking) clone() solver                { return kicking{k.Clone()} }
func (k kicking) answer() []int                { return k.Tour() }
func (k kicking) length() (float64, bool)      { return k.Length, true }
func (k kicking) resumed() [][]int             { return [][]int{k.Tour()} }
func (k kicking) measured() ([2]float64, bool) { return alone(), true }

func (k kicking) completes() int {
	if k.Last.Gain > 0 {
		return 1
	}
	return 0
}

func (k kicking) row(b *board) []lab.Cell {
	action := "descend"
	if k.Last.Kicks > 0 {
		action = number.Count(k.Last.Kicks, "kick", "kicks")
	}
	return moveRow(action, b.edgeNames(k.Last.Kick.Removed...), b.edgeNames(k.Last.Kick.Added...), -k.Last.Gain, k.Length)
}

func (k kicking) show(b *board) view {
	v, last := view{tour: k.Tour(), closed: true}, k.Last
	v.Code, v.Secret = []string{"improve by chains of 2-opt", "repeat", "   kick: swap two stretches", "   improve again", "   keep the shorter tour"}, true
	switch {
	case last.LengthBefore == 0 && k.Kicks == 0:
		v.Head(1, "Start")
		v.Line(number.Count(b.Len(), "city", "cities") + ", length " + number.Show(k.Length) + ".")
		v.Aside("Give a number of kicks, up to 10,000, to follow them one by one.")
		return v
	case last.Kicks == 0:
		v.Head(1, "Descent")
		v.Line("Each chain of moves goes on while its gain so far is positive, and stops at its best point.")
		v.removed, v.added = last.Repair.Removed, last.Repair.Added
	case !k.Options.Fine:
		v.Head(5, fmt.Sprintf("Kicks %d to %d", k.Kicks-last.Kicks+1, k.Kicks))
		v.Line(fmt.Sprintf("%d of them paid.", last.Kept))
	default:
		v.Head(5, fmt.Sprint("Kick ", k.Kicks))
		v.Inked(plotting.Class(1), fmt.Sprintf("The kick puts in %s, which makes the length %s.", b.edgeNames(last.Kick.Added...), number.Show(last.KickedLength)))
		v.Line(fmt.Sprintf("The repair changes %s, to %s.", number.Count(len(last.Repair.Added), "edge", "edges"), number.Show(last.RepairedLength)))
		v.under = []plotting.Mark{plotting.Segments{Ends: b.ends(last.Kick.Added...), Stroke: plotting.Stroke{Ink: plotting.Class(1), Dashed: true}}}
		if last.Undone {
			v.Line("That is longer than before, so the kick is undone.")
		} else {
			v.removed, v.added = last.Repair.Removed, last.Repair.Added
		}
	}
	v.legend = []plotting.Key{{Text: "kick", Ink: plotting.Class(1), Line: true, Dashed: true}}
	v.explainLength(last.LengthBefore, k.Length)
	return v
}

// proving is the exact solver, whose one step reveals the optimum.
type proving struct {
	optimal, start []int
	before, best   float64
	revealed       bool
}

func newProving(ctx context.Context, p *tsp.Problem, start []int) (solver, error) {
	tour, length, err := exact.Solve(ctx, p)
	if start == nil {
		start = tour[:min(1, len(tour))]
	}
	return &proving{optimal: tour, best: length, start: start, before: p.TourLength(start)}, err
}

func (p *proving) Step() bool {
	was := p.revealed
	p.revealed = true
	return !was
}

func (p *proving) Bytes() int                   { return 100 }
func (p *proving) clone() solver                { return new(*p) }
func (p *proving) resumed() [][]int             { return [][]int{slices.Clone(p.optimal)} }
func (p *proving) completes() int               { return 0 }
func (p *proving) measured() ([2]float64, bool) { return alone(), p.revealed }
func (p *proving) row(*board) []lab.Cell        { return moveRow("solve", "", "", p.best-p.before, p.best) }

func (p *proving) answer() []int {
	if p.revealed {
		return slices.Clone(p.optimal)
	}
	return slices.Clone(p.start)
}

func (p *proving) length() (float64, bool) {
	if p.revealed {
		return p.best, true
	}
	return p.before, len(p.start) == len(p.optimal)
}

func (p *proving) show(b *board) view {
	v, n := view{tour: p.answer(), closed: true}, b.Len()
	v.Code, v.Secret = []string{"for each set S of cities, and end j", "   C(S, j) ← min C(S − j, i) + d(i, j)", "close the best path through all"}, true
	v.Head(1, "The shortest tour")
	tours := 1.0
	for i := 3; i < n; i++ {
		tours *= float64(i)
	}
	if b.Asymmetric && n > 2 {
		tours *= 2
	}
	v.Line(fmt.Sprintf("%s have %s tours.", number.Count(n, "city", "cities"), number.Show(tours)))
	v.Aside(fmt.Sprintf("Keeping only the best path through each set of cities to each end needs %d numbers.", (n-1)<<max(0, n-2)))
	if p.revealed {
		v.Current = 3
		v.Gap()
		v.Line("tour: " + b.list(p.optimal))
		v.Result("length = " + number.Show(p.best))
	}
	return v
}
