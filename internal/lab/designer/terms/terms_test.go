package terms

import (
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"aiviz/algo/formula"
	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

// starter edits the input of a new system: three even triangles from 0 to 10.
func starter(t *testing.T, l lesson.Lesson) *Editor {
	t.Helper()
	d, err := designer.Open(l.With("term", "medium"), "membership")
	if err != nil {
		t.Fatal(err)
	}
	return New(d)
}

func eachShape(t *testing.T, test func(t *testing.T, term fuzzy.Term)) {
	e := starter(t, lesson.Lesson{})
	for _, shape := range e.shapes() {
		t.Run(shape.String(), func(t *testing.T) {
			term, err := e.reshaped(e.Selected, shape)
			if err != nil || term.Validate() != nil || term.Shape != shape {
				t.Fatalf("got %+v, %v", term, err)
			}
			test(t, term)
		})
	}
}

func TestHandlesFollowTheHandAndKeepTermsValid(t *testing.T) {
	eachShape(t, func(t *testing.T, term fuzzy.Term) {
		if len(handlesOf(term)) == 0 && term.Shape != fuzzy.Formula {
			t.Fatal("there are no handles")
		}
		random := rand.New(rand.NewPCG(1, 1))
		for i, h := range handlesOf(term) {
			moved, to := term.Clone(), plotting.XY{X: h.at.X + 0.1, Y: h.at.Y}
			h.move(moved.Params, to, 0.001)
			followed := false
			for _, after := range handlesOf(moved) {
				followed = followed || math.Abs(after.at.X-to.X) < 0.02
			}
			if !followed {
				t.Errorf("%s was dragged to %v, and %v became %v", h.name, to.X, term.Params, moved.Params)
			}
			for range 50 {
				handlesOf(moved)[i].move(moved.Params, plotting.XY{X: float64(random.IntN(13) - 1), Y: 2*random.Float64() - 0.5}, 0.01)
				if err := moved.Validate(); err != nil {
					t.Fatalf("after dragging %s: %v", h.name, err)
				}
			}
		}
	})
}

// TestShownFormulasGiveTheShownGrades evaluates the very text that a class reads.
func TestShownFormulasGiveTheShownGrades(t *testing.T) {
	plain := strings.NewReplacer("\u00a0", " ", "−", "-", "·", "*", "²", "^2", "π", "3.141592653589793", "[", "(", "]", ")")
	bars := regexp.MustCompile(`\|([^|]*)\|`)
	eachShape(t, func(t *testing.T, term fuzzy.Term) {
		for _, term.Height = range []float64{0, 0.8} {
			for x := 0.3; x < 10; x += 0.5 {
				text, grade := designer.GradeFormula(term, x), term.Grade(x)
				if text == "" {
					if grade != 0 && grade != term.Scale() && term.Shape != fuzzy.Points {
						t.Errorf("the grade %v at %v has no formula", grade, x)
					}
					continue
				}
				parsed, err := formula.Parse(bars.ReplaceAllString(plain.Replace(text), "abs($1)"), []string{"x"})
				if err != nil {
					t.Fatalf("%s: %v", text, err)
				}
				if got := parsed.Eval([]float64{x}); !(math.Abs(got-grade) < 1e-4) {
					t.Errorf("%s is %v, and the grade is %v", text, got, grade)
				}
			}
		}
	})
}

func drag(e *Editor, term, index int, to float64) lesson.Lesson {
	from := handlesOf(e.V.Terms[term])[index].at
	return e.Gesture(lab.Gesture{
		Hit:  plotting.Hit{Grip: plotting.Grip{Kind: handleGrip, Of: term}, Index: index, Anchor: from},
		Path: []plotting.XY{from, {X: to, Y: from.Y}}, Pixel: plotting.XY{X: 0.02, Y: 0.003},
	}).Lesson
}

func TestLinkedDragsKeepTheSumAtOne(t *testing.T) {
	e, random := starter(t, lesson.Lesson{}), rand.New(rand.NewPCG(2, 2))
	peaks := map[float64]bool{}
	for range 100 {
		e.Linked = true
		e = starter(t, drag(e, random.IntN(3), random.IntN(3), 12*random.Float64()-1))
		peaks[e.V.Terms[1].Params[1]] = true
		for x := 0.0; x <= 10; x += 0.1 {
			if sum := e.V.Terms[0].Grade(x) + e.V.Terms[1].Grade(x) + e.V.Terms[2].Grade(x); math.Abs(sum-1) > 1e-9 {
				t.Fatalf("%v sum to %v at %v", e.V.Terms, sum, x)
			}
		}
	}
	if len(peaks) < 10 {
		t.Errorf("the middle peak took only the places %v", peaks)
	}
}

func TestHandlesSnapUnlessToldNotTo(t *testing.T) {
	for snap, want := range map[string]float64{"true": 5, "false": 4.9} {
		if got := drag(starter(t, lesson.Lesson{}.With("snap", snap)), 1, 0, 4.93).System.Inputs[0].Terms[1].Params[0]; got != want {
			t.Errorf("with snap %s the foot went to %v, want %v", snap, got, want)
		}
	}
}
