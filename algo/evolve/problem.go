package evolve

// Problem is what a method of this package's family searches. It is immutable, and safe for concurrent use.
type Problem interface {
	Space() Space
	// Cost scores a valid chromosome, without changing or keeping it. Lower is better.
	Cost(genes []float64) float64
}

// Space says which chromosomes are valid.
type Space struct {
	Loci []Locus
	// Permutation makes a chromosome an order of 0 to len(Loci)-1.
	Permutation bool
	// Segment, if not 0, is the length of the runs of genes that belong together, such as a rule's.
	// Bacterial mutation and gene transfer then work on whole runs.
	Segment int
}

// Locus is the range of one gene. A bit is a whole gene from 0 to 1.
type Locus struct {
	Min, Max float64
	Whole    bool
}

// Repairer is a problem with a constraint between genes, such as corners that must be in order.
// Repair is called on every new or changed chromosome, and leaves a valid one as it is.
type Repairer interface{ Repair(genes []float64) }

// Improver is a problem with a local search of its own. Improve changes the genes, whose cost is given, to ones
// that cost no more. It spends at most budget evaluations, and says how many.
type Improver interface {
	Improve(genes []float64, cost float64, budget int) (newCost float64, evaluations int)
}
