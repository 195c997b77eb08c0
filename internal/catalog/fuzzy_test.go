package catalog

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/sets"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

func outputs(t *testing.T, e lab.Experiment) (values []float64) {
	named := result[struct{ Outputs map[string]float64 }](t, e).Outputs
	for _, o := range e.Lesson().System.Outputs {
		values = append(values, named[o.Name])
	}
	return values
}

func TestNormsExample(t *testing.T) {
	e := preset("fuzzy-norms")
	near(t, "and", column(t, e, "and"), 5e-7, 0.6, 0.42, 0.3, 0, 0.477273, 0.375)
	near(t, "or", column(t, e, "or"), 5e-7, 0.7, 0.88, 1, 1, 0.793103, 0.915493)
	near(t, "Hamacher at γ = 1", column(t, preset("fuzzy-norms", "gamma=1"), "and")[4:5], 1e-9, 0.42)
	near(t, "Hamacher at γ = 2", column(t, preset("fuzzy-norms", "gamma=2"), "or")[4:5], 5e-7, 0.915493)
}

func TestTsukamotoAndObservationExamples(t *testing.T) {
	near(t, "Tsukamoto", outputs(t, preset("tsukamoto-motor")), 1e-12, 4.8)
	near(t, "a sharp observation", outputs(t, preset("fuzzy-observation", "spread of temperature=0")), 5e-6, 48.99479)
	// The observation's left side, (x − 43)/12, meets cold's right side, (60 − x)/40, at 17/52.
	near(t, "a vague one", result[struct{ Strengths []float64 }](t, preset("fuzzy-observation")).Strengths, 1e-9, 17.0/52, 27.0/37, 17.0/42)
}

func TestBuildingASystemFromNothing(t *testing.T) {
	e := preset("mamdani-motor", "new=", "add-input=", "cell[1,1]=low", "cell[3,3]=high", "cell[3,3]=medium", "cell[2,1]=high", "cell[2,1]=(no rule)")
	want := "if input1 is low and input2 is low then output1 is low\nif input1 is high and input2 is high then output1 is medium"
	if got := strings.TrimSpace(fuzzy.FormatRules(e.Lesson().System.Blocks[0].Rules)); got != want {
		t.Fatalf("the rules are\n%s", got)
	}
	for _, set := range [][2]string{{"input1", "10"}, {"input2", "10"}, {"method", "Sugeno"}, {"add-output", ""}, {"remove", "input2"}} {
		e = must(Set(e, set[0], set[1]))
	}
	near(t, "the outputs", outputs(t, e)[:1], 1e-12, 5)
}

func TestChangingTermsKeepsTheRules(t *testing.T) {
	l := must(Preset("mamdani-motor")).Lesson
	l.Tab = "membership"
	e := must(Open(l))
	for _, set := range [][2]string{{"name", "ice cold"}, {"term", "warm"}, {"remove-term", ""}, {"topic", "partition"}, {"count", "5"}} {
		e = must(Set(e, set[0], set[1]))
	}
	want := "if temperature is lowest then speed is low\nif temperature is highest then speed is high"
	if got := strings.TrimSpace(fuzzy.FormatRules(e.Lesson().System.Blocks[0].Rules)); got != want {
		t.Errorf("the rules are\n%s", got)
	}
}

func TestFiniteSetsAndRelations(t *testing.T) {
	grades := func(e lab.Experiment) []float64 { return result[struct{ Grades []float64 }](t, e).Grades }
	near(t, "well and fast", grades(preset("fuzzy-drivers")), 0, 0.3, 0, 0.5, 0.4, 0.6)
	near(t, "edited", grades(preset("fuzzy-drivers", "elements=Ann, Eva, Zoe", "sets[1,2]=0,5", "norms=algebraic")), 1e-12, 0.24, 0.35, 0)
	near(t, "inferred", result[struct{ Inferred []float64 }](t, preset("fuzzy-relations")).Inferred, 0, 0.5, 0.5, 0.8)
	near(t, "max-product, from 20°", column(t, preset("fuzzy-composition", "composition=max-product"), "grade")[3:6], 1e-12, 0.6, 0.5, 0.27)
}

func TestTheLoopPresetsHoldTheirTargets(t *testing.T) {
	for name, position := range map[string]string{"loop-pendulum": "angle", "loop-tank": "level"} {
		positions := column(t, preset(name, "disturb=false"), position)
		near(t, name, []float64{float64(len(positions)), positions[len(positions)-1]}, 0.01, 3000, map[string]float64{"angle": 0, "level": 60}[position])
	}
}

// gridLesson has a rule for each pair of terms of two inputs, and shows the rules above the surface.
func gridLesson(terms int, output fuzzy.Shape) lesson.Lesson {
	names := designer.PartitionNames(terms)
	variable := func(name string, shape fuzzy.Shape, names []string) fuzzy.Variable {
		return fuzzy.Variable{Name: name, Max: 10, Terms: must(sets.Partition(shape, 0, 10, names))}
	}
	s := &fuzzy.System{
		Inputs:  []fuzzy.Variable{variable("a", fuzzy.Triangle, names), variable("b", fuzzy.Triangle, names)},
		Outputs: []fuzzy.Output{{Variable: variable("c", output, designer.PartitionNames(7))}},
	}
	var rules strings.Builder
	for i := range terms * terms {
		fmt.Fprintf(&rules, "if a is %s and b is %s then c is %s\n", names[i/terms], names[i%terms], s.Outputs[0].Terms[(i/terms+i%terms)*7/(2*terms)].Name)
	}
	s.Blocks = []fuzzy.Block{{Rules: must(s.ParseRules(rules.String()))}}
	return lesson.Lesson{Tab: "inference", System: s}.With("below", "surface")
}

// BenchmarkDrag is all that one move of an input's drag costs in a 1920×1080 window, with the rules and the surface on show.
func BenchmarkDrag(b *testing.B) {
	theme := must(plotting.ThemeFor("light", 1080))
	sizes := []image.Point{lab.MainPart: {X: 1140, Y: 690}, lab.LowerPart: {X: 1140, Y: 280}, lab.WorkingPart: {X: 488, Y: 970}}
	for name, l := range map[string]lesson.Lesson{
		"rules49": gridLesson(7, fuzzy.Triangle), "rules49smooth": gridLesson(7, fuzzy.Gaussian), "rules10000": gridLesson(100, fuzzy.Triangle),
	} {
		b.Run(name, func(b *testing.B) {
			screens := []*plotting.Screen{plotting.NewScreen(), plotting.NewScreen(), plotting.NewScreen()}
			for move := 0; b.Loop(); move++ {
				e := must(Open(designer.WithInputs(l, []float64{float64(move%97) / 10, 3.3})))
				e.Controls()
				playback := must(e.Play(b.Context(), timeline.DefaultLimits()))
				playback.Explore(b.Context())
				shown := playback.Screen(0)
				for part, size := range sizes {
					room := plotting.RoomOf(size, theme)
					room.Hurry = true
					screens[part].Draw(shown.Figure(lab.Part(part), room), size, theme, plotting.View{})
				}
			}
		})
	}
}
