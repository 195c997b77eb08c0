package control

import (
	"math"
	"testing"

	"aiviz/algo/fuzzy"
	"aiviz/algo/points/pointstest"
)

// linear is a controller whose action is a·error + b·rate.
func linear(t *testing.T, a, b float64) *fuzzy.System {
	always := []fuzzy.Term{{Name: "all", Shape: fuzzy.Rectangle, Params: []float64{-1000, 1000}}}
	s := &fuzzy.System{
		Inputs: []fuzzy.Variable{{Name: "e", Min: -1000, Max: 1000, Terms: always}, {Name: "r", Min: -1000, Max: 1000, Terms: always}},
		Outputs: []fuzzy.Output{{Defuzzifier: fuzzy.WeightedAverage, Variable: fuzzy.Variable{
			Name: "u", Max: 1, Terms: []fuzzy.Term{{Name: "law", Shape: fuzzy.Linear, Params: []float64{a, b, 0}}},
		}}},
	}
	rules, err := s.ParseRules("if e is all then u is law")
	if err != nil {
		t.Fatal(err)
	}
	s.Blocks = []fuzzy.Block{{Rules: rules}}
	return s
}

func ended(t *testing.T, config Config) *Loop {
	config.Inputs = []float64{0, 0}
	l, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	for l.Step() {
		l = l.Clone()
	}
	return l
}

func TestAFreePoleLeansAsTheoryHasIt(t *testing.T) {
	l := ended(t, Config{Ticks: 25, Controllers: []Controller{{System: linear(t, 0, 0)}}, Pushes: []Push{{To: 0.01}}})
	growth := math.Sqrt(9.81 / (0.5 * (4.0/3 - 0.1/1.1)))
	if want := 0.01 * math.Cosh(growth*0.5); math.Abs(l.State.Position/want-1) > 1e-5 {
		t.Errorf("after half a second it leans %v°, want %v°", l.State.Position, want)
	}
}

func TestAnUntouchedTankFindsItsBalance(t *testing.T) {
	l := ended(t, Config{Plant: Tank, Ticks: 5000, Controllers: []Controller{{System: linear(t, 0, 0)}}})
	if want := 4.5 * 4.5; math.Abs(l.State.Position-want) > 1e-6 { // 9 flows in, and 2√h out.
		t.Errorf("the level is %v, want %v", l.State.Position, want)
	}
}

func TestThePoleFallsOnlyOnceItsControllerIsSpoiled(t *testing.T) {
	good := Controller{System: linear(t, 0.6, 0.1)}
	if l := ended(t, Config{Ticks: 1190, Disturb: true, Controllers: []Controller{good}}); l.Outcome != Finished || math.Abs(l.State.Position) > 0.01 {
		t.Errorf("a sound controller ends %v at %v°", l.Outcome, l.State.Position)
	}
	spoiled := []Controller{good, {From: 500, System: linear(t, 0, 0)}}
	if l := ended(t, Config{Ticks: 1190, Disturb: true, Controllers: spoiled}); l.Outcome != Fell || l.Ticks < 500 {
		t.Errorf("a spoiled controller ends %v at tick %d", l.Outcome, l.Ticks)
	}
}

func TestAnUnknownPlantOrAMissingSystemIsRefused(t *testing.T) {
	good := Controller{System: linear(t, 0, 0)}
	_, err := New(Config{Plant: Tank + 1, Ticks: 1, Controllers: []Controller{good}, Inputs: []float64{0, 0}})
	pointstest.Refused(t, err, "unknown plant 2")
	_, err = New(Config{Ticks: 1, Controllers: []Controller{good, {From: 1}}, Inputs: []float64{0, 0}})
	pointstest.Refused(t, err, "controller 2 has no system")
}
