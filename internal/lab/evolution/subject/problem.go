// Package subject is the contract between the population lab and the problems and methods that plug into it.
package subject

import (
	"aiviz/algo/evolve"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Problem is an entry in the lab's list of problems.
type Problem struct {
	Choice choice.Problem
	// New returns settings to load a lesson into.
	New func() ProblemSettings
	// Method names the method to start with.
	Method string
	// Wide is for a problem that draws two pictures, which in a narrow room take the population's place too.
	Wide bool
	// Defaults, if set, overrides the defaults of any settings, such as population, under a method.
	Defaults func(method string) setting.Values
}

// ProblemSettings are a problem's own settings. Only the chosen problem's are loaded,
// so their keys must differ only from the lab's and the methods'.
type ProblemSettings interface {
	// Fields declares the settings, and gives them their defaults.
	Fields() setting.Fields
	// Open is called once the fields are loaded, with the lesson spelled out. It is quick.
	// A lesson with no Data gets a default.
	Open(lesson.Lesson) (Subject, error)
}

// Subject is an opened problem. It is immutable, and safe for concurrent use.
type Subject interface {
	// Problem is what the methods search. If it has no loci, the lab shows
	// the first plot of an empty Scene, with the Hint as a request, and passes gestures on.
	Problem() evolve.Problem
	Score() Score
	// Hint says in a line what can be touched.
	Hint() string
	// Controls adapts the controls of the problem's own fields, and adds its buttons.
	Controls(own lab.Controls) lab.Controls
	// Draw shows the population on the problem. Its plots come first on the screen, so gestures find them at their own indices.
	Draw(Scene, plotting.Room) plotting.Figure
	Spelling() Spelling
	// Explain adds a few lines that work out a chromosome's score.
	Explain(n *lab.Notebook, genes []float64)
	Gesture(Scene, lab.Gesture) lab.Edit
	// Facts follow the lab's own, which are method, generations, evaluations, best, mean and genes.
	Facts(best []float64) []lab.Fact
	// Outputs come before the lab's table of the population.
	Outputs(best []float64) []lab.Output
}

// Starter is a Subject whose user can place the first individuals.
type Starter interface{ First() [][]float64 }

// Score is the number that users see in place of a cost.
type Score struct {
	// Name is in lower case, such as "error".
	Name string
	// Maximised scores are minus the cost, and the others are the cost itself.
	Maximised bool
}

// Of turns a cost into the score.
func (s Score) Of(cost float64) float64 {
	if s.Maximised {
		return 0 - cost
	}
	return cost
}

// Show writes the score of a cost.
func (s Score) Show(cost float64) string { return number.Show(s.Of(cost)) }

// Spelling says how a chromosome is written on the screen.
type Spelling struct {
	// Gene, if set, writes a gene in a few characters, in place of its number. It may shade the tile.
	Gene func(genes []float64, locus int) plotting.Tile
	// Classes, if set, gives each gene the class in whose ink the problem's picture shows it.
	Classes func(genes []float64) []int
	// Groups, if any, name runs of genes, and cover the chromosome in order.
	Groups []Group
	// Meaning, if set, says in a few characters what a whole chromosome stands for.
	Meaning func(genes []float64) string
}

// Group is a run of genes, such as a rule's or a variable's bits.
type Group struct {
	Name   string
	Length int
}

// Individual is a chromosome with its cost.
type Individual struct {
	Genes []float64
	Cost  float64
}

// Scene is the population at one step. Nothing in it changes later.
type Scene struct {
	Population []Individual
	// Best is the best so far, which need not be in the population any more.
	Best Individual
	// Focus is the one whose score the working explains: what the step made, or else Best.
	Focus Individual
	// AtStart is set at step 0.
	AtStart bool
	Highlights
}

// Highlights are what a method points out on the problem.
type Highlights struct {
	// Touched indexes the individuals that the step reads or changes.
	Touched []int
	// Trials are chromosomes outside the population, such as children and clones.
	Trials []Individual
	// Islands, if set, has each individual's island.
	Islands []uint16
	// Over, if set, makes marks such as arrows, for a subject on which a chromosome has a place.
	Over func(place func(genes []float64) plotting.XY) []plotting.Mark
	// Round asks for one scale on both axes, so that a circle among those marks looks like one.
	Round bool
	// Legend explains those marks.
	Legend []plotting.Key
}
