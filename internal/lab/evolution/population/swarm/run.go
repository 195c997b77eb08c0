package swarm

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/swarm"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

type run struct {
	*swarm.Run
	task *subject.Task
}

func (r run) Clone() subject.Run               { return run{r.Run.Clone(), r.task} }
func (r run) Population() []subject.Individual { return subject.Individuals(&r.State) }

func (r run) generation() int {
	if r.Completes == evolve.Generation {
		return r.Generations
	}
	return r.Generations + 1
}

func (r run) Status() subject.Status {
	return subject.StatusOf(&r.State, r.generation(), r.Completes, [...]string{"begin", "move", "improve"}[r.Last])
}

func (r run) Detail() string {
	if r.Last == swarm.Start {
		return ""
	}
	return fmt.Sprintf("no. %d: %s", r.Move.Particle+1, r.task.Score.Show(r.Costs[r.Move.Particle]))
}

// The parts of a velocity.
const (
	inertia = iota
	personal
	social
)

func partInk(part int) plotting.Ink {
	return [...]plotting.Ink{inertia: plotting.Class(1), personal: plotting.Added, social: plotting.Removed}[part]
}

func partName(part int) string { return [...]string{"inertia", "personal", "social"}[part] }

func (r run) Show() subject.View {
	var v subject.View
	v.Code = []string{"scatter the swarm", "repeat, for each particle", "   v ← w·v + c₁r₁(p−x) + c₂r₂(g−x)", "   x ← x + v; update its best p"}
	if r.Config.Search.Learning != evolve.NoLearning {
		v.Code = append(v.Code, "   improve it")
	}
	r.markVelocities(&v)
	title := fmt.Sprintf("Generation %d: particle %d", r.generation(), r.Move.Particle+1)
	switch r.Last {
	case swarm.Start:
		v.Head(1, "A swarm of "+number.Count(r.Config.Size, "particle", "particles"))
		v.Aside("Each keeps some of its velocity v, and is pulled towards p, the best place it has been, and g, the best of its neighbours'.")
	case swarm.Fly:
		v.Head(3, title)
		r.showFlight(&v)
	case swarm.Improve:
		v.Head(len(v.Code), title)
		v.Touched = []int{r.Move.Particle}
		v.ShowSearch(*r.task, r.Config.Search.Learning, r.Improvement)
	}
	return v
}

func sum(a, b []float64) []float64 { return floats.AddTo(make([]float64, len(a)), a, b) }

func (r run) markVelocities(v *subject.View) {
	const mostArrows = 200
	var ends [][]float64
	for i, x := range r.State.Population[:min(mostArrows, len(r.Particles))] {
		ends = append(ends, x, sum(x, r.Particles[i].Velocity))
	}
	v.Add(plotting.Key{Text: "velocity", Line: true}, ends, func(at []plotting.XY) plotting.Mark {
		return plotting.Segments{Ends: at, Arrows: true, Stroke: plotting.Stroke{Weight: 0.5, Fade: 0.45}, Ease: 30}
	})
}

func (r run) showFlight(v *subject.View) {
	m, n := r.Move, len(r.Move.From)
	i := m.Particle
	parts, landed := [3][]float64{make([]float64, n), make([]float64, n), make([]float64, n)}, make([]float64, n)
	for j, locus := range r.Space.Loci {
		parts[inertia][j], parts[personal][j], parts[social][j] = r.Config.Parts(m, j)
		landed[j] = locus.Clamp(m.From[j] + m.Velocity[j])
	}
	v.Focus, v.Touched = subject.Individual{Genes: r.State.Population[i], Cost: r.Costs[i]}, []int{i}
	v.Rows = []subject.Row{{Name: "from", Genes: m.From}}
	tail := m.From
	for part, vector := range parts {
		head := sum(tail, vector)
		v.Arrows(partName(part), plotting.Stroke{Ink: partInk(part), Weight: 1.3}, tail, head)
		tail = head
		v.Rows = append(v.Rows, subject.Row{Name: partName(part), Genes: vector, Plain: true, Tint: func(int) (plotting.Ink, bool) { return partInk(part), true }})
	}
	v.Rows = append(v.Rows, r.task.Row("to", v.Focus).Outcome())
	for k, place := range [][]float64{m.Before.Best, m.Goal} {
		// The ring is the larger, so that both show when they are one place.
		key := plotting.Key{Text: [...]string{"p", "g"}[k], Ink: partInk(personal + k), Shape: plotting.Square, Finish: [...]plotting.Finish{plotting.Solid, plotting.Ring}[k]}
		v.Add(key, [][]float64{place}, func(at []plotting.XY) plotting.Mark {
			return plotting.Dots{At: at, Ink: key.Ink, Shape: key.Shape, Finish: key.Finish, Size: float64(1 + k)}
		})
	}
	among := "all"
	if ring := r.Neighbours(i); ring != nil {
		among = number.Series(len(ring), ", ", func(k int) string { return fmt.Sprint(ring[k] + 1) })
	}
	v.Line(fmt.Sprintf("g is particle %d's p: the best among %s.", m.Guide+1, among))
	// The rows add up, except where a limit steps in, so that gene is the one to work out.
	j := subject.FirstReal(r.Space)
	for k, locus := range slices.Backward(r.Space.Loci) {
		if free := parts[inertia][k] + parts[personal][k] + parts[social][k]; !locus.Whole && landed[k] != m.From[k]+free {
			j = k
		}
	}
	r.explainGene(v, j, landed[j])
	v.ShowRepair(landed, v.Focus.Genes)
	if evolve.Cheaper(v.Focus.Cost, m.Before.BestCost) {
		v.Inked(partInk(personal), "A new p: "+r.task.Score.Change(m.Before.BestCost, v.Focus.Cost))
	} else {
		v.Aside("p stays, with " + r.task.Score.Show(m.Before.BestCost) + ".")
	}
}

// explainGene works out one gene; the rows have the others.
func (r run) explainGene(v *subject.View, j int, landed float64) {
	m, c, gene := r.Move, r.Config, number.Subscript(j+1)
	x := m.From[j]
	kept, own, others := c.Parts(m, j)
	pull := func(weight, draw, towards, result float64) string {
		return fmt.Sprintf("%s·%s·%s = %s", number.Show(weight), number.Show(draw), number.Difference(towards, x), number.Show(result))
	}
	v.Inked(partInk(inertia), fmt.Sprintf("w·v%s = %s·%s = %s", gene, number.Show(c.Inertia), number.Operand(m.Before.Velocity[j]), number.Show(kept)))
	v.Inked(partInk(personal), "to p: "+pull(c.Personal, m.R1[j], m.Before.Best[j], own))
	v.Inked(partInk(social), "to g: "+pull(c.Social, m.R2[j], m.Goal[j], others))
	v.Line(fmt.Sprintf("v%s = their sum = %s", gene, number.Kept(kept+own+others, m.Velocity[j])))
	v.Result(fmt.Sprintf("x%s = %s + %s = %s", gene, number.Show(x), number.Operand(m.Velocity[j]), number.Kept(x+m.Velocity[j], landed)))
	if landed != x+m.Velocity[j] {
		v.Aside("The bound stops it: v" + gene + " = 0.")
	}
}
