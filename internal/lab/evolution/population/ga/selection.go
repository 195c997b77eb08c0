package ga

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/genetic"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (r run) showPick(v *subject.View) {
	pick, given := r.Pick(), r.given(len(r.Config.Script.Picks))
	r.head(v, "pick %d of %d", r.Last.Turn+1, r.Last.Turns)
	v.Focus, v.Touched = r.parent(pick.Parent), []int{pick.Parent}
	switch {
	case r.Config.Selection != genetic.Tournament:
		r.showSpin(v, pick, given)
	case given:
		v.Aside("The lesson picks " + numbered(pick.Parent) + ", with no tournament.")
		v.Rows = []subject.Row{r.task.Row(numbered(pick.Parent), v.Focus).Outcome()}
	default:
		r.showTournament(v, pick)
	}
	if r.Last.Completes >= evolve.Operator && len(r.Parents) <= byHand {
		times := make([]float64, len(r.Parents))
		for _, child := range r.Brood {
			times[child.Parent]++
		}
		v.Line("Times picked: " + number.Spaced(times))
	}
	if r.Config.Search.Learning == evolve.Baldwinian && r.task.Problem.Cost(v.Focus.Genes) != v.Focus.Cost {
		v.Line(fmt.Sprintf("It competes with the %s that it learned, %s, and not with that of its own genes.", r.task.Score.Name, r.task.Score.Show(v.Focus.Cost)))
	}
}

func (r run) showTournament(v *subject.View, pick genetic.Pick) {
	v.Touched = pick.Rivals
	v.Aside("The entrants are no.\u00a0" + number.Series(len(pick.Rivals), ", ", func(i int) string { return fmt.Sprint(pick.Rivals[i] + 1) }) + ".")
	winner := slices.Index(pick.Rivals, pick.Parent)
	v.Each(len(pick.Rivals), subject.MostRows-1, func(i int) {
		rival := pick.Rivals[i]
		v.Line(fmt.Sprintf("%s: %s = %s", numbered(rival), r.task.Score.Name, r.task.Score.Show(r.ParentCosts[rival])))
		if i != winner {
			v.Rows = append(v.Rows, r.task.Row(numbered(rival), r.parent(rival)))
		}
	})
	won := r.task.Row(numbered(pick.Parent), v.Focus).Outcome()
	won.Tint = func(int) (plotting.Ink, bool) { return plotting.Added, true }
	v.Rows = slices.Insert(v.Rows, min(winner, len(v.Rows)), won)
	v.Result("The best, " + numbered(pick.Parent) + ", wins the tournament.")
}

func (r run) showSpin(v *subject.View, pick genetic.Pick, given bool) {
	w := r.wheelOf(r.Brood[r.Last.Child].Island)
	i := pick.Parent - w.first
	w.explainWeights(v)
	v.Side = &subject.Side{Plot: w.plot(i), Caption: "A fitter one has a wider slice."}
	if w.crowded() {
		v.Side.Caption += " Grey is many thin ones."
	}
	if given {
		v.Aside("The lesson picks " + numbered(pick.Parent) + ", with no spin. Its chance would be:")
		v.Result(w.share(i))
	} else {
		from, to := w.start(i), w.Edges[i]
		digits := max(3, number.DigitsApart(pick.Pointer, to))
		v.Aside("A random spin goes " + number.ShowDigits(pick.Pointer, digits) + " of the way round.")
		v.Line(w.share(i))
		v.Line(fmt.Sprintf("Its slice runs from %s to %s, and holds the spin.", number.ShowDigits(from, digits), number.ShowDigits(to, digits)))
		v.Result("The wheel stops at " + numbered(pick.Parent) + ".")
		v.Side.Marks = append(v.Side.Marks, spin(pick.Pointer)...)
	}
	for child := max(0, r.Last.Child+1-subject.MostRows); child <= r.Last.Child; child++ {
		parent := r.Brood[child].Parent
		row := r.task.Row(numbered(parent), r.parent(parent))
		row.Role = fmt.Sprint("pick ", child+1)
		row.Bold, row.Tint = child == r.Last.Child, func(int) (plotting.Ink, bool) { return plotting.Class(parent - w.first), parent >= w.first }
		v.Rows = append(v.Rows, row)
	}
}

// wheel is an island's, whose individuals start at first.
type wheel struct {
	evolve.Wheel
	first  int
	costs  []float64
	score  subject.Score
	ranked bool
	// asked is the scaling in the settings.
	asked evolve.Scaling
}

func (r run) wheelOf(island int) wheel {
	from, to := r.Island(island)
	return wheel{
		Wheel: r.Wheel(island), first: from, costs: r.ParentCosts[from:to], score: r.task.Score,
		ranked: r.Config.Selection == genetic.Rank, asked: r.Config.Scaling,
	}
}

func (w wheel) start(i int) float64 {
	if i == 0 {
		return 0
	}
	return w.Edges[i-1]
}

// weighing writes the weight of a score.
func (w wheel) weighing(score string) string {
	switch {
	case !w.score.Maximised:
		return "(" + number.Show(w.Offset) + " − " + score + ")"
	case w.Offset < 0:
		return "(" + score + " − " + number.Show(-w.Offset) + ")"
	case w.Offset > 0:
		return "(" + score + " + " + number.Show(w.Offset) + ")"
	}
	return score
}

func (w wheel) explainWeights(v *subject.View) {
	switch {
	case w.ranked:
		v.Aside(fmt.Sprintf("share = rank / %s, where the worst has rank 1", number.Show(w.Total)))
	case w.Even:
		v.Aside("The scores give no proportions, so the best share the wheel evenly.")
	default:
		if w.Scaling != w.asked && w.score.Maximised {
			v.Aside("A weight would be negative, so all are measured from the worst.")
		}
		v.Aside("share = " + w.weighing(w.score.Name) + " / " + number.Show(w.Total))
	}
}

func (w wheel) share(i int) string {
	weight := number.Show(w.Weights[i])
	if score := w.score.Of(w.costs[i]); !w.ranked && !w.Even && w.Weights[i] > 0 {
		// Close scores need more digits than usual for their difference to be true as printed.
		switch weight = w.weighing(number.Show(score)); {
		case !w.score.Maximised:
			weight = number.Difference(w.Offset, score)
		case w.Offset < 0:
			weight = number.Difference(score, -w.Offset)
		}
	}
	digits := int(max(1, min(3, 4+math.Floor(math.Log10(w.Shares[i]))))) // Three decimals, where they show anything.
	return fmt.Sprintf("%s: %s / %s = %s", numbered(w.first+i), weight, number.Show(w.Total), number.ShowDigits(w.Shares[i], digits))
}

// at is a point of the wheel, clockwise from the top.
func at(turn, radius float64) plotting.XY {
	sin, cos := math.Sincos(2 * math.Pi * turn)
	return plotting.XY{X: radius * sin, Y: radius * cos}
}

func arc(from, to, radius float64) (points []plotting.XY) {
	const smoothness = 120
	parts := 1 + int((to-from)*smoothness)
	for i := range parts + 1 {
		points = append(points, at(from+(to-from)*float64(i)/float64(parts), radius))
	}
	return points
}

const mostSlices = 100

func (w wheel) crowded() bool { return len(w.Shares) > mostSlices }

// plot draws the wheel, with the picked slice stronger. Neighbours too thin to tell apart become one grey slice.
func (w wheel) plot(picked int) plotting.Plot {
	const reach, named = 1.22, 0.035
	plot := plotting.Plot{Title: "The wheel", Bare: true, Equal: true, X: plotting.Axis{Min: -reach, Max: reach}, Y: plotting.Axis{Min: -reach, Max: reach}}
	var names []plotting.Mark
	blurred := func(i int) bool {
		return w.crowded() && i < len(w.Shares) && i != picked && w.Shares[i] < 1.0/mostSlices
	}
	for i := 0; i < len(w.Shares); i++ {
		from, ink, fill := w.start(i), plotting.Class(i), 0.28
		for ; blurred(i) && blurred(i+1); i++ {
			ink = plotting.Muted
		}
		if i == picked {
			fill = 0.65
		}
		if w.Edges[i] > from {
			plot.Marks = append(plot.Marks, plotting.Polygon{Corners: append(arc(from, w.Edges[i], 1), plotting.XY{}), Stroke: plotting.Stroke{Ink: ink, Weight: 0.4}, Fill: fill})
		}
		if w.Shares[i] >= named || i == picked {
			names = append(names, plotting.Words{At: at(w.Middle(i), 0.82), Centred: true, Line: plotting.Line{Text: fmt.Sprint(w.first + i + 1), Bold: i == picked}})
		}
	}
	plot.Marks = append(plot.Marks, names...)
	return plot
}

// spin is the pointer, and the way that it has come.
func spin(pointer float64) []plotting.Mark {
	return []plotting.Mark{
		plotting.Curve{Points: arc(0, pointer, 1.1), Stroke: plotting.Stroke{Ink: plotting.Muted}, Name: "the spin: " + number.Show(pointer) + " of a turn"},
		plotting.Segments{Ends: []plotting.XY{{}, at(pointer, 0.68)}, Stroke: plotting.Stroke{Weight: 1.6}, Arrows: true, Ease: 1},
		plotting.Dots{At: []plotting.XY{{}, at(pointer, 1.1)}, Size: 0.8},
	}
}
