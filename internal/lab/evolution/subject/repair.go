package subject

// ShowRepair says which genes, if any, the problem changed after an operator.
func (v *View) ShowRepair(made, repaired []float64) {
	if loci := Differing(made, repaired); len(loci) > 0 {
		v.Line("The problem repairs " + Genes(loci) + ".")
	}
}
