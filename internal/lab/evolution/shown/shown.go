// Package shown serves the problems whose picture has room for only one individual.
package shown

import (
	"aiviz/algo/evolve"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/setting"
)

// Which is the user's choice of individual.
type Which int

// The choices.
const (
	Best Which = iota
	Focus
)

// Field declares the choice as a setting.
func (w *Which) Field() setting.Field {
	return setting.Listed(w, "shown", "best so far", "this step").Doc("Shown", "The individual that the picture shows.").In(setting.More).OnlyView()
}

// Of returns the chosen individual's genes, and the start of a title for them.
func (w Which) Of(scene subject.Scene) (genes []float64, title string) {
	if w == Focus && scene.Focus.Genes != nil {
		return scene.Focus.Genes, "This step"
	}
	return scene.Best.Genes, "Best"
}

// Nothing is the problem of a subject that is still waiting for its nodes or points.
type Nothing struct{}

// Space has no loci.
func (Nothing) Space() evolve.Space { return evolve.Space{} }

// Cost is 0.
func (Nothing) Cost([]float64) float64 { return 0 }
