package evolution_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fcl"
	"aiviz/algo/fuzzy/fis"
	"aiviz/algo/fuzzy/fll"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution"
	"aiviz/internal/lab/graphedit"
	"aiviz/internal/lab/inference"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

var opener = labtest.Opener(evolution.Lab().Open)

// outcome is what the problems of colouring, network structure and fuzzy tuning report.
type outcome struct {
	Best, Accuracy, Error float64
	Colours, Conflicts    int
	Chromatic             int     `json:"chromatic number"`
	UnitsOn               int     `json:"units on"`
	RMS                   float64 `json:"rms error"`
	outputs               []lab.Output
}

func sure(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func outcomeOf(t *testing.T, l lesson.Lesson, changes ...string) outcome {
	var outputs []lab.Output
	o := labtest.Decode[outcome](labtest.Must(opener.Use(l, changes...).Run(t.Context(), lab.RunOptions{Export: func(all []lab.Output) error {
		outputs = all
		return nil
	}})))
	o.outputs = outputs
	return o
}

func presetLesson(name string) lesson.Lesson {
	l := labtest.Preset(name)
	l.Compare = lesson.Comparison{}
	return l
}

func TestProblemPresetsBearOutTheirNotes(t *testing.T) {
	for _, c := range []struct {
		preset, change string
		holds          func(outcome) bool
	}{
		{"evolve-colouring", "generations=1", func(o outcome) bool { return o.Conflicts > 0 }},
		{"evolve-colouring", "", func(o outcome) bool { return o.Conflicts == 0 && o.Colours == 3 }},
		{"evolve-encodings", "", func(o outcome) bool { return o.Colours > 3 && o.Chromatic == 3 }},
		{"evolve-encodings", "representation=indirect", func(o outcome) bool { return o.Best == 3 }},
		{"evolve-network", "", func(o outcome) bool { return o.UnitsOn == 2 && o.RMS < 0.07 }},
		{"evolve-network", "penalty=0.4", func(o outcome) bool { return o.UnitsOn == 1 }},
		{"evolve-network-classes", "", func(o outcome) bool { return o.UnitsOn == 3 && o.Accuracy == 1 && o.Error < 0.01 }},
		{"evolve-network-classes", "units=2", func(o outcome) bool { return o.Accuracy < 1 }},
		{"bma-fuzzy", "", func(o outcome) bool { return o.Best < 0.01 }},
		{"bma-fuzzy", "method=bea generations=25", func(o outcome) bool { return o.Best > 0.01 }},
		{"bma-fuzzy-surface", "", func(o outcome) bool { return o.RMS < 0.12 }},
	} {
		if o := outcomeOf(t, presetLesson(c.preset), strings.Fields(c.change)...); !c.holds(o) {
			t.Errorf("%s %s: %+v", c.preset, c.change, o)
		}
	}
}

func problemLesson(problem string) lesson.Lesson {
	return lesson.Lesson{Tab: "evolution", Seed: 1}.With("problem", problem).With("generations", "2")
}

func TestBuiltInGraphsHaveTheirKnownChromaticNumbers(t *testing.T) {
	for changes, want := range map[string]int{
		"graph=petersen": 3, "graph=australia": 3, "graph=queens": 5, "graph=crown": 2,
		"graph=wheel graph-size=6": 4, "graph=wheel graph-size=7": 3, "graph=planted degree=8 graph-size=60": 3, "graph=random degree=40 graph-size=7": 7,
	} {
		if got := outcomeOf(t, problemLesson("colouring"), strings.Fields(changes)...).Chromatic; got != want {
			t.Errorf("%s needs %d colours, want %d", changes, got, want)
		}
	}
}

func TestAGraphCanBeEditedDownToNothing(t *testing.T) {
	e := opener.Use(problemLesson("colouring"), "graph=australia")
	for range 7 {
		playback := labtest.Play(t, e)
		hit := plotting.Hit{Grip: plotting.Grip{Kind: graphedit.NodeGrip}}
		e = opener.Use(playback.Gesture(0, lab.Gesture{Hit: hit, Secondary: true, Path: []plotting.XY{{}}}).Lesson)
	}
	if graph, nodes := e.Controls().At("graph").Text, e.Controls().At("nodes").Text; graph != "empty" || nodes != "" {
		t.Errorf("the graph is %s, with the nodes %q", graph, nodes)
	}
}

func TestTheTunedSystemKeepsItsErrorWhereverItGoes(t *testing.T) {
	l := problemLesson("fuzzy")
	l.Data = &lesson.Data{Columns: []string{"heat", "speed", "load", "age"}, Points: points.New(50, 4)}
	for i, row := range l.Data.Points.Rows() {
		row[0], row[2], row[3] = float64(i%7), float64(1000+i%11), float64(i)
		row[1] = row[0]*row[0] - row[3]/5
	}
	o := outcomeOf(t, l, "target=speed", "method=bea", "generations=1", "rules=2")
	_, err := inference.Lab().Open(*o.outputs[0].Lesson)
	sure(t, err)
	systems := []*fuzzy.System{o.outputs[0].Lesson.System}
	for i, parse := range []func(string) (*fuzzy.System, []string, error){fll.Parse, fcl.Parse, fis.Parse} {
		var text strings.Builder
		notes, err := o.outputs[i].Write(&text)
		sure(t, err)
		system, _, err := parse(text.String())
		sure(t, err)
		if output := &system.Outputs[0]; strings.Contains(strings.Join(notes, ""), "no default value") {
			output.HasDefault, output.Default = true, (output.Min+output.Max)/2
		}
		systems = append(systems, system)
	}
	for i, system := range systems {
		engine, err := fuzzy.Compile(system)
		sure(t, err)
		mean, silent := 0.0, 0
		for _, row := range l.Data.Points.Rows() {
			working, err := engine.Explain([]float64{row[0], row[2], row[3]})
			sure(t, err)
			miss := row[1] - working.Outputs[0].Value
			if mean += miss * miss / 50; working.Outputs[0].Source != fuzzy.FromRules {
				silent++
			}
		}
		if !(math.Abs(mean-o.Best) < 1e-7*o.Best) || silent == 0 {
			t.Errorf("system %d has the error %g, want %g; %d rows fire no rule", i, mean, o.Best, silent)
		}
	}
}

func TestEveryExampleIsDrawnUnderBothFittingProblems(t *testing.T) {
	for _, problem := range []string{"fuzzy", "network"} {
		for _, example := range opener.Use(problemLesson(problem)).Controls().At("example").Options {
			playback := labtest.Play(t, opener.Use(problemLesson(problem), "example="+example))
			if plots := playback.Screen(0).Main(plotting.Room{Width: 50, Height: 30}).Plots; len(plots[0].Marks) == 0 {
				t.Errorf("%s draws nothing of %s", problem, example)
			}
		}
	}
}

func TestTooManyRowsForAChromosomeAreRefused(t *testing.T) {
	for _, problem := range []string{"fuzzy", "network"} {
		l := problemLesson(problem).With("sample", "100000")
		l.Data = &lesson.Data{Columns: []string{"x", "y"}, Points: points.New(50_000, 2)}
		if _, err := evolution.Lab().Open(l); err == nil || !strings.Contains(err.Error(), "can be judged by at most") {
			t.Errorf("%s gives %v", problem, err)
		}
	}
}

func TestAFormulasFaultIsPlacedAsItWasTyped(t *testing.T) {
	for key, lessons := range map[string][]lesson.Lesson{
		"formula": {problemLesson("function").With("landscape", "formula"), problemLesson("regression")},
		"f1":      {labtest.Preset("nsga-steps").With("goals", "formulas")},
	} {
		for text, want := range map[string][2]int{"\n  x + $": {2, 7}, "\nx +\n $": {3, 2}} {
			for _, l := range lessons {
				_, err := opener(l.With(key, text))
				if fault, ok := errors.AsType[*setting.Error](err); !ok || [2]int{fault.Line, fault.Column} != want {
					t.Errorf("%q gives %#v, and should be at %v", text, err, want)
				}
			}
		}
	}
}

func TestThePopulationHasTheColoursOfTheGraph(t *testing.T) {
	for _, encoding := range []string{"direct", "indirect"} {
		screen := labtest.Play(t, opener.Use(labtest.Preset("evolve-colouring"), "representation="+encoding)).Screen(0)
		var graph, row []plotting.Ink
		var rows [][]plotting.Ink
		for _, plot := range screen.Main(plotting.Room{Width: 50, Height: 30}).Plots {
			for _, mark := range plot.Marks {
				switch mark := mark.(type) {
				case plotting.Dots:
					for _, class := range mark.Class {
						graph = append(graph, plotting.Class(int(class)))
					}
				case plotting.Mosaic:
					for _, kind := range mark.Kinds {
						row = append(row, mark.Palette[kind].Ink)
					}
					rows = slices.Collect(slices.Chunk(row, mark.Columns))
				}
			}
		}
		// An order of colouring has the nodes' inks in another order.
		if !slices.ContainsFunc(rows, func(row []plotting.Ink) bool {
			return slices.Equal(row, graph) || encoding == "indirect" && slices.Equal(slices.Sorted(slices.Values(row)), slices.Sorted(slices.Values(graph)))
		}) {
			t.Errorf("%s: no row of %v has the best one's inks, %v", encoding, rows, graph)
		}
	}
}
