package tsp

import (
	"slices"
	"testing"

	"aiviz/internal/lab/labtest"
)

func TestChoosingTheProblemKeepsTheTowns(t *testing.T) {
	tab, classic := labtest.Opener(Lab().Open), preset("seven-cities")
	paved := tab.Use(classic, "problem=roads")
	route := labtest.Result[struct{ Route []int }](t, paved).Route
	if got := slices.Compact(slices.Sorted(slices.Values(route))); len(got) != classic.Cities.Len() {
		t.Errorf("the route over the new roads is %v", route)
	}
	checkTour(t, "back again", classic.Cities.Coords, labtest.Result[result](t, tab.Use(paved.Lesson(), "problem=classic")))
	if n := tab.Use(preset("lin-kernighan"), "problem=roads").Lesson().Cities.Len(); n != 0 {
		t.Errorf("too many cities for a road map leave %d towns, want an empty map", n)
	}
	if got := tab.Use(preset("roads-town")).Controls().At("problem").Text; got != "roads" {
		t.Errorf("a lesson with roads that names no problem opens as %s", got)
	}
}
