package number

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestShow(t *testing.T) {
	three, one := 0.3, 0.1
	for want, x := range map[string]float64{
		"0.2": three - one, "48.995": 48.9947939, "19982859": 19982859, "−0.125": -0.125, "0": math.Copysign(0, -1),
		"1.2346e−07": 1.23456e-7, "100000": 99999.7, "undefined": math.NaN(), "−∞": math.Inf(-1),
	} {
		if got := Show(x); got != want {
			t.Errorf("Show(%v) = %q, want %q", x, got, want)
		}
	}
}

func TestApartNeverShowsUnequalNumbersAsEqual(t *testing.T) {
	if a, b := Apart(0.1999999, 0.2); a != "0.1999999" || b != "0.2" {
		t.Errorf("got %s and %s", a, b)
	}
}

func TestDifferenceKeepsItsDigits(t *testing.T) {
	for want, pair := range map[string][2]float64{
		"(100000.4 − 100000.6)": {100000.4, 100000.6}, "(6.11 − 3.3333)": {6.11, 10.0 / 3}, "(0 − 0)": {0, 0}, "(1 − (−2))": {1, -2},
	} {
		if got := strings.ReplaceAll(Difference(pair[0], pair[1]), "\u00a0", " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestParseList(t *testing.T) {
	want := []float64{0.3, -0.1}
	for _, text := range []string{"[0.3, -0.1]", "0.3,-0.1", "0.3 −0.1", "0,3 -0,1", "0,3; -0,1"} {
		if got, err := ParseList(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("ParseList(%q) = %v, %v", text, got, err)
		}
	}
	if got, err := ParseList("0,20,60"); err != nil || !slices.Equal(got, []float64{0, 20, 60}) {
		t.Errorf("commas alone gave %v, %v", got, err)
	}
	for _, text := range []string{"1 two", "NaN", "1e999", "55,5", "[1,5, 3]"} {
		if got, err := ParseList(text); err == nil {
			t.Errorf("ParseList(%q) = %v, want an error", text, got)
		}
	}
}

func TestDraggedValuesAreShortDecimals(t *testing.T) {
	for _, c := range [][2]float64{{Snap(0.2999, 0.07), 0.3}, {Snap(1234, 250), 1200}, {Sum(0.1, 0.2), 0.3}, {Sum(8.028, -0.1), 7.928}} {
		if c[0] != c[1] {
			t.Errorf("got %v, want %v", c[0], c[1])
		}
	}
}
