package subject

import (
	"aiviz/algo/evolve"
	"aiviz/internal/lab"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Method is an entry in the lab's list of methods.
type Method struct {
	// Name is the value of the setting "method".
	Name string
	// New returns settings to load a lesson into.
	New func() MethodSettings
	// Suits, if set, limits the problems that the method is offered for.
	Suits func(evolve.Space) bool
	// Population and Generations are the defaults of those settings. A Population of 0 hides that setting.
	Population, Generations int
	// Pairs methods need two individuals at least.
	Pairs bool
}

// MethodSettings are a method's own settings. Every method's are loaded, whichever is chosen.
// Methods that declare the same key share that setting, and must declare it alike.
type MethodSettings interface {
	// Fields declares the settings, and gives them their defaults.
	Fields() setting.Fields
	// Controls adapts the controls of those fields, hiding what has no meaning for the task.
	Controls(own lab.Controls, task Task) lab.Controls
	// Check quickly refuses settings that do not go with the task, with a *setting.Error.
	Check(Task) error
	// Start returns step 0, with the first population scored.
	Start(Task) (Run, error)
}

// Scripted are MethodSettings that can fix a run's choices.
type Scripted interface {
	// Script lists the settings that do so now. An edit that they do not fit drops them.
	Script() []string
}

// Task is what the lab asks of a method.
type Task struct {
	Problem                 evolve.Problem
	Score                   Score
	Spelling                Spelling
	Seed                    uint64
	Population, Generations int
	// Evaluations, if not 0, also ends the run. In a race it alone does, and Generations is 0.
	Evaluations int
	// First are valid chromosomes that the user gave the first individuals. The rest are random.
	First [][]float64
}

// Grain is a size of step.
type Grain int

// The grains.
const (
	// Single is one selection, crossover, move or the like.
	Single Grain = iota
	// Operator is that operator over the whole population.
	Operator
	Generation
)

// Run is a method at some step. It follows the stepping convention of timeline.State.
type Run interface {
	Step() bool
	Clone() Run
	Bytes() int
	// Status is asked after every step, so it must be quick.
	Status() Status
	// Population may share the run's genes: the lab copies what it keeps.
	Population() []Individual
	// Detail says in a few words what the step just taken worked on, for the step table.
	Detail() string
	// Show explains the step just taken. The lab adds the score of View.Focus, the best and the mean.
	Show() View
}

// Status is where a run stands.
type Status struct {
	// Generation is the one that the last step belongs to, and 0 at the start.
	Generation, Evaluations int
	// Completes is the coarsest grain that the last step ends, and Generation at the start.
	Completes Grain
	// Action is a word or two for the step table, such as "mutate".
	Action string
	// Best is the best so far. It may share the run's genes.
	Best Individual
}

// View is what a method shows of one step. It may share the run's genes, but what Over reads must not change later.
type View struct {
	// Notebook has the title, the arithmetic and the pseudocode.
	lab.Notebook
	Highlights
	// Focus, if it has genes, is what the step made.
	Focus Individual
	// Rows are the chromosomes that the step read and made, at most MostRows.
	Rows []Row
	// Side, if set, takes the place of the picture of all the chromosomes, as a roulette wheel does.
	Side *Side
}

// Side is the picture beside the problem.
type Side struct {
	plotting.Plot
	// Caption says under the title how to read it.
	Caption string
}

// MostRows is the number of chromosomes that the screen has room for.
const MostRows = 5

// Row is a chromosome spelled out under the problem.
type Row struct {
	// Role, if set, is written before the Name where there is room.
	Role, Name string
	Genes      []float64
	// Note, if set, is the Score in full.
	Note  string
	Score float64
	// Tint, if set, gives a gene's tile an ink, such as that of the parent it came from.
	Tint func(locus int) (ink plotting.Ink, tinted bool)
	// Changed are the loci to outline.
	Changed []int
	// Cuts are the numbers of genes after which the chromosome is cut.
	Cuts []int
	// Bold marks the step's outcome.
	Bold bool
	// Plain rows hold numbers that are not genes, such as a velocity.
	Plain bool
}
