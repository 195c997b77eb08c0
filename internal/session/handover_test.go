package session

import (
	"slices"
	"testing"

	"aiviz/algo/fuzzy"
)

func TestTheSystemOnScreenOpensInInference(t *testing.T) {
	v := newViewer(t, "bma-fuzzy")
	handedOver := func(generation int) []fuzzy.Term {
		v.SelectTab(v.tabNamed("evolution").index)
		v.Seek(generation)
		v.until("the button", func(u *Update) bool {
			return u.Position == generation && slices.ContainsFunc(u.Fields, func(f Field) bool { return f.Label == "Open in Inference" })
		})
		v.Set(handOverKey, "", false)
		v.until("the Inference tab", func(u *Update) bool { return u.Tab == v.tabNamed("inference").index && u.HasSystem })
		terms := make(chan []fuzzy.Term, 1)
		v.command(func(t *tab) { terms <- t.current().System.Inputs[0].Terms })
		return <-terms
	}
	first, later := handedOver(0), handedOver(5)
	if len(first) != 4 || len(later) != 4 || slices.Equal(first[0].Params, later[0].Params) {
		t.Errorf("generation 0 gave %v, and generation 5 gave %v", first, later)
	}
}
