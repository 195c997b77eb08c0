package clustering

import (
	"context"
	"fmt"
	"slices"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

// competitive is winner-take-all learning, under either rule.
type competitive struct{ *model }

type competitiveRun struct {
	*cluster.Competitive
	start points.Set
	// trail has the units' places after each epoch.
	trail trail
}

func (r *competitiveRun) Step() bool {
	if r.Outcome == cluster.Running && r.Shown%r.Data.Len() == 0 {
		r.trail = r.trail.then(r.Units)
	}
	return r.Competitive.Step()
}

func (r *competitiveRun) Clone() *competitiveRun {
	return &competitiveRun{r.Competitive.Clone(), r.start, r.trail}
}

func (r *competitiveRun) Bytes() int { return r.Competitive.Bytes() + 8*trailBudget }

func (m competitive) hebbian() bool { return m.method == hebbianMethod }

func (m competitive) Outline() lab.Outline {
	columns := []string{"epoch", "point", "winner", "t", "α"}
	for _, column := range m.Data.Columns[:min(m.Dim(), mostListedWeights)] {
		columns = append(columns, "new w "+column)
	}
	return lab.Outline{
		Grains: []string{"sample", "epoch"}, Speed: max(1.4, float64(m.Len())/12), Measure: "Distortion",
		Hint: m.hint("Drag a unit."), Columns: columns,
	}
}

const mostListedWeights = 64

func (m competitive) Start(ctx context.Context) (*competitiveRun, error) {
	data, start, err := m.begin(ctx, 1)
	if err != nil {
		return nil, err
	}
	contest := m.contest
	if contest.Seed = m.lesson.Seed; !m.hebbian() {
		contest.Rule = cluster.Nearest
	}
	run, err := cluster.NewCompetitive(data, start.Centres, contest)
	if err != nil {
		return nil, err
	}
	return &competitiveRun{Competitive: run, start: run.Units.Clone()}, nil
}

func (m competitive) Completes(r *competitiveRun) int {
	if r.EndsEpoch() {
		return 1
	}
	return 0
}

// Measure reads the whole table, so it does that only about ten times an epoch.
func (m competitive) Measure(r *competitiveRun) (float64, bool) {
	if r.Shown%m.Len()%((m.Len()+9)/10) != 0 {
		return 0, false
	}
	return r.Fields().Distortion(), true
}

func (m competitive) Row(r *competitiveRun) []lab.Cell {
	row := []lab.Cell{lab.Num(r.Epoch), lab.Num(r.Sample + 1), lab.Num(r.Winner + 1), lab.Num(r.Time), lab.Num(r.Rate)}
	return append(row, lab.Nums(r.Units.At(r.Winner)[:min(m.Dim(), mostListedWeights)]...)...)
}

func (m competitive) Result(r *competitiveRun) []lab.Fact {
	fields := r.Fields()
	return append(m.facts(fields.SquaredError, r.Units, fields.Counts),
		lab.NumberFact("iterations", r.Epoch), lab.NumberFact("distortion", fields.Distortion()),
		vectorFact("wins", r.Wins), lab.NumberFact("dead_units", len(fields.Unused())))
}

func (m competitive) Gesture(r *competitiveRun, g lab.Gesture) lab.Edit { return m.touch(r.Units, g) }

func (m competitive) Screen(at lab.Moment[*competitiveRun]) lab.Screen {
	r := at.State
	fields := r.Fields()
	curve := beside(lab.Progress(at, m.Outline().Measure, true), func() plotting.Plot { return m.wins(r) })
	return lab.Screen{
		Main:  single(func() plotting.Plot { return m.plot(r, fields) }),
		Lower: m.lower.Choose(curve, lab.StepTable(m, at)), Working: m.working(r, fields),
	}
}

func (m competitive) plot(r *competitiveRun, fields cluster.Coding) plotting.Plot {
	units, reach := m.Project(r.Units), m.Project(r.start)
	var under []plotting.Mark
	// Among units of equal length the largest dot product is the least distance, so the fields are Voronoi cells too.
	if !m.hebbian() || !slices.ContainsFunc(r.Units.Rows(), func(w []float64) bool { return cluster.Activity(w, w) == 0 }) {
		under = m.voronoi(r.Units)
	}
	if m.hebbian() {
		var sphere []plotting.Mark
		sphere, reach = m.directions(units)
		under = append(under, sphere...)
	}
	if m.quantised {
		under = append(under, m.spokes(fields.Codes, mostRings, r.Shown, func(i int) plotting.XY {
			if w := r.Units.At(int(fields.Codes[i])); m.hebbian() {
				return m.ProjectOne(times(cluster.Activity(w, r.Data.At(i)), w))
			}
			return units[fields.Codes[i]]
		})...)
	}
	plot := m.Canvas(reach...)
	dead := plotting.Dots{Ink: plotting.Removed, Finish: plotting.Ring, Size: 4.2}
	for _, c := range fields.Unused() {
		dead.At = append(dead.At, units[c])
	}
	plot.Legend = append(centreKeys("unit"), plotting.Key{Text: "sample", Finish: plotting.Ring}, plotting.Key{Text: "dead", Ink: dead.Ink, Finish: dead.Finish})
	plot.Marks = slices.Concat(under, []plotting.Mark{m.classed(fields.Codes), dead}, m.trails(r.trail, r.Units), m.pull(r), m.badges(r.Units))
	return plot
}

// pull shows the sample, and the winner's move from where it was.
func (m competitive) pull(r *competitiveRun) []plotting.Mark {
	if r.Shown == 0 {
		return nil
	}
	before := m.ProjectOne(r.Before)
	return []plotting.Mark{
		plotting.Segments{Ends: []plotting.XY{before, m.XY()[r.Sample]}, Stroke: plotting.Stroke{Weight: 0.7, Dashed: true}},
		plotting.Segments{Ends: []plotting.XY{before, m.ProjectOne(r.Units.At(r.Winner))}, Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: 1.6}},
		plotting.Dots{At: []plotting.XY{before}, Ink: plotting.Accent, Finish: plotting.Knob},
		m.ring(r.Sample),
	}
}

// directions draws the units as spokes of the unit circle, and returns that circle too.
func (m competitive) directions(units []plotting.XY) (marks []plotting.Mark, circle []plotting.XY) {
	origin := m.ProjectOne(make([]float64, m.Dim()))
	circle = lab.Circle(origin, 1, 96)
	spokes := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.8}, Ease: easeSpokes}
	for _, unit := range units {
		spokes.Ends = append(spokes.Ends, origin, unit)
	}
	return []plotting.Mark{plotting.Curve{Points: circle, Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.6, Dashed: true}, Name: "length 1"}, spokes}, circle
}

// wins plots how many samples each unit has won. The axis stays still, unless a unit wins over three times its share.
func (m competitive) wins(r *competitiveRun) plotting.Plot {
	wins, samples := slices.Clone(r.Wins), float64(r.Epochs)*float64(m.Len())
	plot := plotting.Plot{
		Title: "Wins by unit", Fixed: true, X: plotting.Axis{Min: 0.4, Max: float64(m.k) + 0.6, Whole: true},
		Y: plotting.Axis{Max: 1.05 * max(samples*min(1, 3/float64(m.k)), float64(slices.Max(wins))), Whole: true},
	}
	tops := plotting.Dots{Fade: 1, Describe: func(c int) string { return fmt.Sprintf("%s has won %d", m.name(c), wins[c]) }}
	for c, won := range wins {
		top := plotting.XY{X: float64(c + 1), Y: float64(won)}
		if tops.At = append(tops.At, top); won > 0 {
			plot.Marks = append(plot.Marks, bar(top.X-0.35, top.X+0.35, top.Y, plotting.Class(c)))
		}
	}
	plot.Marks = append(plot.Marks, tops)
	return plot
}
