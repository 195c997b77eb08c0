package es

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/strategy"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

type run struct {
	*strategy.Run
	task *subject.Task
}

func (r run) Clone() subject.Run               { return run{r.Run.Clone(), r.task} }
func (r run) Population() []subject.Individual { return subject.Individuals(&r.State) }

func (r run) generation() int {
	if r.Completes() == evolve.Generation {
		return r.Generations
	}
	return r.Generations + 1
}

func (r run) Status() subject.Status {
	return subject.StatusOf(&r.State, r.generation(), r.Completes(), [...]string{"begin", "breed", "improve", "select"}[r.Last])
}

func (r run) Detail() string {
	switch r.Last {
	case strategy.Breed:
		c := r.Brood[len(r.Brood)-1]
		parents := fmt.Sprint(c.Parents[0] + 1)
		if c.Parents[1] != c.Parents[0] {
			parents += fmt.Sprint(" × ", c.Parents[1]+1)
		}
		return fmt.Sprintf("child %d of no. %s: %s", len(r.Brood), parents, r.task.Score.Show(c.Cost))
	case strategy.Improve:
		return fmt.Sprintf("child %d: %s", len(r.Brood), r.task.Score.Change(r.Improvement.FromCost, r.Improvement.ToCost))
	case strategy.Select:
		children := slices.DeleteFunc(slices.Clone(r.Chosen), func(i int) bool { return i >= len(r.Brood) })
		return fmt.Sprintf("%d of %d enter", len(children), len(r.Brood))
	}
	return ""
}

func (r run) pseudocode() []string {
	code := []string{"make μ parents; then repeat", "   λ times: mutate σ, then x"}
	if r.Config.Search.Learning != evolve.NoLearning {
		code = append(code, "      and improve the child")
	}
	if r.Config.Plus {
		return append(code, "   keep the best μ of all")
	}
	return append(code, "   keep the best μ children")
}

func (r run) Show() subject.View {
	var v subject.View
	v.Code, v.Round = r.pseudocode(), true
	title := fmt.Sprintf("Generation %d: ", r.generation())
	r.markFamilies(&v)
	switch r.Last {
	case strategy.Start:
		sign := ","
		if r.Config.Plus {
			sign = " +"
		}
		v.Head(1, fmt.Sprintf("A (%d%s %d) strategy", r.Config.Parents, sign, r.Config.Children))
		v.Line("σ = " + number.Tuple(r.Sigmas[0]))
		v.Aside("A child lands about σ from its parent, and inherits a mutated σ.")
	case strategy.Breed:
		v.Head(2, title+fmt.Sprint("child ", len(r.Brood)))
		r.showBirth(&v)
	case strategy.Improve:
		v.Head(3, title+fmt.Sprint("improve child ", len(r.Brood)))
		v.ShowSearch(*r.task, r.Config.Search.Learning, r.Improvement)
	case strategy.Select:
		v.Head(len(v.Code), title+"select")
		r.showSelection(&v)
	}
	return v
}

// markFamilies joins the brood to where it came from, and rings each parent at one step size.
func (r run) markFamilies(v *subject.View) {
	const mostChildren, mostRings, corners = 300, 20, 32
	var ends, rings [][]float64
	for _, child := range r.Brood[max(0, len(r.Brood)-mostChildren):] {
		ends = append(ends, child.Origin, child.Genes)
	}
	key := plotting.Key{Text: "child", Ink: plotting.Class(1), Shape: plotting.Diamond}
	v.Add(key, ends, func(at []plotting.XY) plotting.Mark {
		return plotting.Segments{Ends: at, Stroke: plotting.Stroke{Ink: key.Ink, Weight: 0.5, Fade: 0.3}}
	})
	var children [][]float64
	for i := 1; i < len(ends); i += 2 {
		children = append(children, ends[i])
	}
	v.Add(key, children, func(at []plotting.XY) plotting.Mark {
		return plotting.Dots{At: at, Ink: key.Ink, Shape: key.Shape, Size: 0.6}
	})
	v.Legend = slices.Compact(v.Legend)
	for i, parent := range r.State.Population[:min(mostRings, len(r.Sigmas))] {
		for k := range 2 * corners {
			// Each corner but the first ends one side and starts the next.
			sin, cos := math.Sincos(2 * math.Pi * float64((k+1)/2) / corners)
			genes := slices.Clone(parent)
			for j, reach := range []float64{cos, sin}[:min(2, len(genes))] {
				genes[j] = r.Space.Loci[j].Clamp(genes[j] + reach*r.Sigmas[i][j])
			}
			rings = append(rings, genes)
		}
	}
	v.Add(plotting.Key{Text: "σ", Ink: plotting.Removed, Line: true}, rings, func(at []plotting.XY) plotting.Mark {
		return plotting.Segments{Ends: at, Stroke: plotting.Stroke{Ink: plotting.Removed, Weight: 0.8}}
	})
}

func (r run) showBirth(v *subject.View) {
	c := r.Brood[len(r.Brood)-1]
	v.Focus, v.Touched = subject.Individual{Genes: c.Genes, Cost: c.Cost}, slices.Compact([]int{c.Parents[0], c.Parents[1]})
	v.Trials = []subject.Individual{v.Focus}
	for _, i := range v.Touched {
		v.Rows = append(v.Rows, r.task.Row(fmt.Sprint("parent ", i+1), subject.Individual{Genes: r.State.Population[i], Cost: r.Costs[i]}))
	}
	v.Rows = append(v.Rows, subject.Row{Name: "old σ", Genes: c.Inherited, Plain: true}, subject.Row{Name: "new σ", Genes: c.Sigmas, Plain: true}, r.task.Row("child", v.Focus).Outcome())
	switch a, b := c.Parents[0]+1, c.Parents[1]+1; {
	case a == b:
		v.Line(fmt.Sprintf("It starts as parent %d.", a))
	case r.Config.Recombination == strategy.Intermediate:
		v.Line(fmt.Sprintf("It starts as the mean of parents %d and %d.", a, b))
	default:
		v.Line(fmt.Sprintf("It takes each gene from parent %d or %d, and their mean σ.", a, b))
	}
	if r.Config.PerGene {
		v.Aside("σ′ = σ·exp(τ₀·N₀ + τ·Nᵢ)")
	} else {
		v.Aside("σ′ = σ·exp(τ₀·N₀)")
	}
	v.Aside("x′ = x + σ′·N, with N normal")
	moved := make([]float64, len(c.Genes))
	for j, locus := range r.Space.Loci {
		moved[j] = locus.Clamp(c.Origin[j] + c.Sigmas[j]*c.Normals[j])
	}
	j := subject.FirstReal(r.Space)
	r.explainGene(v, c, j, moved[j])
	v.ShowRepair(moved, c.Genes)
}

// explainGene works out one gene; the rows have the others.
func (r run) explainGene(v *subject.View, c strategy.Child, j int, moved float64) {
	shared, own := r.Config.Rates(len(c.Genes))
	power := number.Show(shared) + " · " + number.Operand(c.Shared)
	if r.Config.PerGene {
		power += " + " + number.Show(own) + " · " + number.Operand(c.Own[j])
	}
	gene, sigma := number.Subscript(j+1), c.Inherited[j]*math.Exp(shared*c.Shared+own*c.Own[j])
	v.Line(fmt.Sprintf("σ%s′ = %s · exp(%s) = %s", gene, number.Show(c.Inherited[j]), power, number.Kept(sigma, c.Sigmas[j])))
	step := c.Sigmas[j] * c.Normals[j]
	v.Inked(plotting.Accent, fmt.Sprintf("x%s′ = %s + %s·%s = %s", gene, number.Show(c.Origin[j]), number.Show(c.Sigmas[j]), number.Operand(c.Normals[j]), number.Kept(c.Origin[j]+step, moved)))
}

func (r run) showSelection(v *subject.View) {
	rivals := number.Count(len(r.Brood), "child", "children")
	if r.ParentsCompete() {
		rivals += " and " + number.Count(r.Config.Parents, "parent", "parents")
	}
	v.Line(fmt.Sprintf("The best %d of %s:", r.Config.Parents, rivals))
	v.Each(len(r.Chosen), 4, func(i int) {
		name := fmt.Sprint("child ", r.Chosen[i]+1)
		if old := r.Chosen[i] - len(r.Brood); old >= 0 {
			name = fmt.Sprint("parent ", old+1)
		}
		v.Line(name + ": " + r.task.Score.Show(r.Costs[i]))
	})
	v.Line("σ of the best = " + number.Tuple(r.Sigmas[0]))
	if evolve.Cheaper(r.BestBefore, r.Costs[0]) {
		v.Inked(plotting.Removed, "The best parent is lost: "+r.task.Score.Change(r.BestBefore, r.Costs[0]))
	}
	if r.ParentsCompete() && !r.Config.Plus {
		v.Aside("The evaluations ran out before μ children, so the parents compete too.")
	}
}
