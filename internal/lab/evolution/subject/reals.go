package subject

import (
	"slices"

	"aiviz/algo/evolve"
)

// FirstReal is the first gene that is a real number, or -1.
func FirstReal(space evolve.Space) int {
	return slices.IndexFunc(space.Loci, func(l evolve.Locus) bool { return !l.Whole })
}

// ShowRepair says which genes, if any, the problem changed after an operator.
func (v *View) ShowRepair(made, repaired []float64) {
	if loci := Differing(made, repaired); len(loci) > 0 {
		v.Line("The problem repairs " + Genes(loci) + ".")
	}
}
