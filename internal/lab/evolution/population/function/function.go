package function

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/evolve"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

const (
	gripIndividual = iota + 1
	gripGround
)

// function is the opened problem.
type function struct {
	*settings
	lesson lesson.Lesson
	score  subject.Score
	surface
	// coded, if set, is the surface on bits.
	coded *evolve.Coded
	// ground is the curve or the heat map, without the population.
	ground func() plotting.Plot
}

func (f *function) Score() subject.Score           { return f.score }
func (f *function) Outputs([]float64) []lab.Output { return nil }

func (f *function) Problem() evolve.Problem {
	if f.coded != nil {
		return f.coded
	}
	return f.surface
}

func (f *function) decode(genes []float64) []float64 {
	if f.coded != nil {
		return f.coded.Decode(genes)
	}
	return genes
}

func (f *function) First() [][]float64 {
	if f.coded == nil {
		return f.start
	}
	first := make([][]float64, len(f.start))
	for i, point := range f.start {
		first[i] = f.coded.Encode(point)
	}
	return first
}

func (f *function) goal() string {
	if f.score.Maximised {
		return "Maximise f"
	}
	return "Minimise f"
}

func (f *function) Hint() string {
	switch len(f.Loci) {
	case 1:
		return "At step 0, drag an individual, or click to bring the nearest one there."
	case 2:
		return "Brighter is better. At step 0, drag an individual, or click to bring the nearest one there."
	}
	return "Each line is an individual. Behind it, brighter is better for the best one, if only that variable changes."
}

func (f *function) variable(i int) string {
	if len(f.Loci) <= len(variables) {
		return variables[i]
	}
	return "x" + number.Subscript(i+1)
}

func (f *function) Spelling() (s subject.Spelling) {
	length := len(f.Problem().Space().Loci) / len(f.Loci)
	for i := range f.Loci {
		s.Groups = append(s.Groups, subject.Group{Name: f.variable(i), Length: length})
	}
	if f.coded != nil && len(f.Loci) == 1 {
		s.Meaning = func(genes []float64) string { return number.Show(f.decode(genes)[0]) }
	}
	return s
}

func (f *function) Explain(n *lab.Notebook, genes []float64) {
	if f.coded != nil {
		n.Each(len(f.Loci), 1, func(i int) { f.explainDecoding(n, genes, i) })
	}
	point := f.decode(genes)
	n.Aside(f.definition())
	n.Line("f" + number.Tuple(point) + " = " + f.score.Show(f.Cost(point)))
}

// definition says what f is, as a formula where it has one.
func (f *function) definition() string {
	if f.name == "hills" {
		return "f has " + f.written + "."
	}
	arguments := "x"
	if len(f.Loci) == 2 && !f.scalable {
		arguments = "x, y"
	}
	return "f(" + arguments + ") = " + f.written
}

func (f *function) explainDecoding(n *lab.Notebook, genes []float64, i int) {
	d := f.coded.Decoding(genes, i)
	bits := fmt.Sprintf("%0*b₂ = %d", f.bits, d.Count, d.Count)
	if f.coded.Gray {
		bits = fmt.Sprintf("Gray %0*b → %s", f.bits, d.Code, bits)
	}
	if d.Min == 0 && d.Max == float64(d.Steps) {
		n.Line(bits + ", which is " + f.variable(i))
		return
	}
	n.Line(bits)
	scaled := fmt.Sprintf("%s = %s + %d·%s/%d = %s", f.variable(i), number.Show(d.Min), d.Count, number.Show(d.Width()), d.Steps, number.Show(d.Value))
	n.Line(strings.Replace(scaled, "= 0 + ", "= ", 1))
}

func (f *function) Facts(best []float64) []lab.Fact {
	point := f.decode(best)
	return []lab.Fact{lab.DataFact("at", point).Reading(lab.ReportVector(point))}
}

// Gesture moves one of the first individuals, and keeps the others where they are.
func (f *function) Gesture(scene subject.Scene, g lab.Gesture) lab.Edit {
	if !scene.AtStart || g.Secondary || g.Grip.Kind == gripIndividual && !g.Moved() {
		return lab.Edit{}
	}
	points, distances := make([][]float64, len(scene.Population)), make([]float64, len(scene.Population))
	for i, one := range scene.Population {
		points[i] = slices.Clone(f.decode(one.Genes))
		at := f.place(points[i], one.Cost)
		if distances[i] = g.Pixels(at, g.Path[0]); len(f.Loci) == 1 {
			distances[i] = math.Abs(at.X - g.Path[0].X)
		}
	}
	moved, to := g.Index, g.Target()
	if g.Grip.Kind == gripGround {
		moved, to = evolve.Ranking(distances)[0], g.Pointer()
	}
	for i, l := range f.Loci {
		points[moved][i] = l.Clamp([...]float64{to.X, to.Y}[i])
	}
	return lab.Restart(f.lesson.With(startKey, setting.RowsText(points)))
}
