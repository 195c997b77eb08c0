// Package baselines shows random search and hill climbing in the population lab.
package baselines

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/baseline"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Random describes random search.
func Random() subject.Method { return method("random", false) }

// Hill describes hill climbing.
func Hill() subject.Method { return method("hill", true) }

func method(name string, climbs bool) subject.Method {
	return subject.Method{Name: name, Generations: 300, New: func() subject.MethodSettings { return &settings{baseline.Config{Climbs: climbs}} }}
}

type settings struct{ baseline.Config }

func (s *settings) Fields() setting.Fields {
	if !s.Climbs {
		return nil
	}
	return setting.Fields{
		setting.Number(&s.Mutator.Spread, "stride", 0.05, 0, 1).Doc("Stride", "The standard deviation of a real gene's step, as a share of its range. With 0 it is drawn afresh."),
		setting.Integer(&s.Patience, "restart-after", 0, 0, 1_000_000).Doc("Restart after", "Unless it is 0, start afresh after this many tries in a row that gain nothing."),
	}
}

func (s *settings) Controls(own lab.Controls, task subject.Task) lab.Controls {
	if s.Climbs && !subject.HasReals(task.Problem.Space()) {
		own.Hide("stride")
	}
	return own
}

func (s *settings) Check(task subject.Task) error { return task.Try(s) }

func (r *run) Population() []subject.Individual { return subject.Individuals(&r.State) }

func (r *run) Status() subject.Status {
	return subject.StatusOf(&r.State, r.Generations, evolve.Generation, [...]string{"begin", "draw", "move", "stay", "restart"}[r.Last.Move])
}

func (r *run) Detail() string {
	if r.Last.Move == baseline.Begun {
		return ""
	}
	return "the try gives " + r.task.Score.Show(r.Last.TriedCost)
}

func (r *run) Show() subject.View {
	v := subject.View{Focus: r.tried()}
	r.markTrail(&v)
	score, title := r.task.Score, fmt.Sprint("Try ", r.Generations)
	switch r.Last.Move {
	case baseline.Begun:
		v.Head(1, "The start")
		v.Line("One individual. A generation is one try.")
		v.Rows = []subject.Row{r.task.Row("start", r.Population()[0])}
	case baseline.Drawn:
		if v.Head(3, title); evolve.Cheaper(r.Last.TriedCost, r.Last.BestBefore) {
			v.Result("A new best: " + score.Change(r.Last.BestBefore, r.Last.TriedCost))
		} else {
			v.Result(score.Show(r.Last.TriedCost) + " is no better than the best.")
		}
		v.Rows = []subject.Row{r.task.Row("drawn", r.tried()).Outcome(), r.task.Row("best", r.Status().Best)}
	case baseline.Restarted:
		v.Head(5, title+": restart")
		v.Line(fmt.Sprintf("The last %d tries gained nothing, so it starts afresh.", r.Config.Patience))
		v.Rows = []subject.Row{r.task.Row("stuck at", r.before()), r.task.Row("afresh", r.tried()).Outcome()}
	default:
		v.Head(4, title)
		r.showTry(&v)
	}
	return v
}

func (r *run) markTrail(v *subject.View) {
	key, trail := plotting.Key{Text: "tried", Line: r.Config.Climbs}, slices.Clone(r.trail)
	if !r.Config.Climbs {
		v.Code = []string{"start anywhere; then repeat", "   draw a chromosome at random", "   remember it if it is the best"}
		v.Add(key, trail, func(at []plotting.XY) plotting.Mark { return plotting.Dots{At: at, Size: 0.5, Fade: 0.3} })
		return
	}
	v.Code = []string{"start anywhere; then repeat", "   copy the chromosome", "   mutate one gene of the copy", "   move there, unless it is worse"}
	if key.Text = "path"; r.Config.Patience > 0 {
		v.Code = append(v.Code, "   when stuck, start afresh")
	}
	v.Add(key, trail, func(at []plotting.XY) plotting.Mark { return plotting.Curve{Points: at, Ease: 20} })
}

func (r *run) showTry(v *subject.View) {
	changed, ink, verdict := subject.Differing(r.Last.Before, r.Last.Tried), plotting.Added, "It is no worse, so the climber moves."
	if r.Last.Move == baseline.Stayed {
		ink, verdict = plotting.Removed, "It is worse, so the climber stays."
		v.Trials = []subject.Individual{r.tried()}
	}
	if len(changed) > 0 {
		v.Line("The copy differs in " + subject.Genes(changed) + ".")
	}
	v.Line(r.task.Score.Name + " " + r.task.Score.Change(r.Last.BeforeCost, r.Last.TriedCost))
	v.Result(verdict)
	v.Rows = []subject.Row{r.task.Row("here", r.before()), r.task.Row("the copy", r.tried()).Marking(changed, ink)}
	v.Rows[0].Bold, v.Rows[1].Bold = r.Last.Move == baseline.Stayed, r.Last.Move != baseline.Stayed
	v.Arrows("try", plotting.Stroke{Ink: ink}, r.Last.Before, r.Last.Tried)
}
