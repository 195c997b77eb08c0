package perceptron_test

import (
	"context"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"aiviz/algo/points"
	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// preset opens a preset from a line such as "and rate=1".
func preset(line string) lab.Experiment {
	words := strings.Fields(line)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, "_", " ")
	}
	return labtest.Must(catalog.Open(labtest.With(labtest.Preset("perceptron-"+words[0]), words[1:]...)))
}

type ending struct {
	Epochs, Misclassified int
	Weights               []float64
	Bias                  float64
	Outcome, Separable    string
}

func TestWorkedEndings(t *testing.T) {
	for line, want := range map[string][]float64{
		"and":      {5, 0, 0.1, 0.1},
		"and-bias": {6, -0.22, 0.08, 0.18},
		"xor":      {3, 1, -1, 0},
		"or learn-bias=true threshold=0 weights=[] rate=1 fires=above":  {4, 0, 1, 1},
		"and learn-bias=true threshold=0 weights=[] rate=1 fires=above": {6, -2, 2, 1},
	} {
		if got := labtest.Result[ending](t, preset(line)); !slices.Equal(append([]float64{float64(got.Epochs), got.Bias}, got.Weights...), want) {
			t.Errorf("%s: got %+v, want epochs, bias and weights %v", line, got, want)
		}
	}
	got := labtest.Result[ending](t, preset("and-bias"))
	if line := fmt.Sprintf("%.2f x₁ + %.2f", -got.Weights[0]/got.Weights[1], -got.Bias/got.Weights[1]); line != "-0.44 x₁ + 1.22" {
		t.Errorf("the line is x₂ = %s", line)
	}
}

func TestNotesAreTrue(t *testing.T) {
	for line, want := range map[string]string{
		"not": "yes Converged", "or": "yes Converged", "and-region": "yes Converged", "sign": "yes Converged",
		"or threshold=0": "only with another bias or threshold Cycling", "xor-region": "no Cycling", "and rate=1": "yes Cycling",
		"linear": "yes Close enough", "logistic": "yes Close enough", "tanh": "yes Close enough",
		"adaline": "yes Settled", "adaline-diverges": "yes Diverged", "adaline-diverges rate=0.6": "yes Settled",
		"hebb": " Saturated", "pocket": "no Stopped", "three-classes": " All units have stopped",
	} {
		if got := labtest.Result[ending](t, preset(line)); !strings.HasPrefix(got.Separable+" "+got.Outcome, want) {
			t.Errorf("%s: got %+v, want %q", line, got, want)
		}
	}
	if steep, gentle := labtest.Result[ending](t, preset("logistic slope=3")), labtest.Result[ending](t, preset("logistic")); steep.Epochs >= gentle.Epochs {
		t.Errorf("steep: %+v, gentle: %+v", steep, gentle)
	}
	if kept, last := labtest.Result[ending](t, preset("pocket")), labtest.Result[ending](t, preset("pocket rule=delta")); kept.Misclassified >= last.Misclassified {
		t.Errorf("pocket: %+v, last: %+v", kept, last)
	}
}

func TestWorking(t *testing.T) {
	for _, c := range []struct {
		line string
		step int
		want string
	}{
		{"adaline", 2, "e = −1 − 0.17 = −1.17"},
		{"adaline", 2, "w₂ = 0.17 + 0.1·(−1)·(−1.17) = 0.287"},
		{"sign", 2, "e = −1 − (−1) = 0"},
		{"linear", 1, "y = (0 − (−0.5))/(0.5 − (−0.5)) = 0.5"},
		{"logistic", 2, "y = 1/(1 + exp(−1·(−0.5))) = 0.37754"},
		{"and rule=hebb", 3, "w₁ = 0.3 + 0.1·1·1 = 0.4"},
		{"xor", 0, "no line separates"},
		{"xor", 12, "(1, −1, 0) → (0, −1, 0) → (1, −1, 1) → (2, 0, 1) → (1, −1, 0)"},
	} {
		got := strings.ReplaceAll(labtest.Play(t, preset(c.line)).Screen(c.step).Working.String(), "\u00a0", " ")
		if !strings.Contains(got, c.want) {
			t.Errorf("%s, step %d lacks %q:\n%s", c.line, c.step, c.want, got)
		}
	}
}

func TestInequalities(t *testing.T) {
	var got []string
	for _, row := range labtest.Play(t, preset("xor-region")).Screen(0).Lower(plotting.Room{}).Plots[0].Marks[0].(plotting.Table).Rows {
		got = append(got, row[2]+": "+row[4])
	}
	if want := []string{"0 < 0.5: yes", "w₂ ≥ 0.5: no", "w₁ ≥ 0.5: yes", "w₁ + w₂ < 0.5: no"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

var size = image.Pt(760, 440)

func TestFeasibleRegions(t *testing.T) {
	for line, want := range map[string]string{"and-region": "[(0, 1) (1, 0) (1, 1)]", "xor-region": "[]", "or threshold=0": "[]"} {
		var corners []string
		for _, mark := range labtest.Play(t, preset(line)).Screen(0).Main(plotting.Room{Width: 60, Height: 30}).Plots[1].Marks {
			if polygon, ok := mark.(plotting.Polygon); ok {
				for _, p := range polygon.Corners {
					corners = append(corners, number.Tuple([]float64{number.Snap(p.X, 1e-9), number.Snap(p.Y, 1e-9)}))
				}
			}
		}
		slices.Sort(corners)
		if got := strings.ReplaceAll(fmt.Sprint(corners), "\u00a0", " "); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

// TestTheLineFollowsItsHandles drags each handle, and measures in pixels how far the new line is from it.
func TestTheLineFollowsItsHandles(t *testing.T) {
	for _, line := range []string{"clouds", "and", "and threshold=0", "xor", "linear linear-to=2", "three-classes", "not beside=neuron", "tanh scale=zscore"} {
		playback, dragged := labtest.Play(t, preset(line)), 0
		frame := labtest.Draw(plotting.NewScreen(), playback.Screen(0), lab.MainPart, size)
		for _, handle := range frame.Handles() {
			from := frame.Pixel(handle.Plot, handle.Anchor)
			hit := frame.HitAt(from)
			if !strings.HasPrefix(hit.Text, "drag to") {
				continue
			}
			g, to := lab.Press(frame, hit, from), frame.Data(0, plotting.Pixel{X: from.X + 23, Y: from.Y - 11})
			g.Path = append(g.Path, to)
			var moved plotting.Boundary
			for _, mark := range labtest.Play(t, labtest.Must(catalog.Open(playback.Gesture(0, g).Lesson))).Screen(0).Main(plotting.Room{}).Plots[0].Marks {
				if b, ok := mark.(plotting.Boundary); ok {
					moved = b
				}
			}
			if away := math.Abs(moved.A*to.X+moved.B*to.Y+moved.C) / math.Hypot(moved.A*g.Pixel.X, moved.B*g.Pixel.Y); !(away < 4) {
				t.Errorf("%s, %s: the line is %.1f pixels away", line, hit.Text, away)
			}
			dragged++
		}
		if dragged == 0 {
			t.Errorf("%s has no handles", line)
		}
	}
}

func TestEditingAWeight(t *testing.T) {
	for line, want := range map[string]string{"and": "w = (0.3,\u00a00.7)", "three-classes unit=B": "w = (−0.2,\u00a00.7)"} {
		if got := labtest.Play(t, labtest.Must(catalog.Set(preset(line), "w2", "0,7"))).Screen(0).Working.String(); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", line, want, got)
		}
	}
}

func TestEveryRuleWithEveryActivationEnds(t *testing.T) {
	screen := plotting.NewScreen()
	for _, rule := range []string{"delta", "adaline", "hebb", "pocket"} {
		for _, activation := range []string{"step", "sign", "linear", "logistic", "tanh"} {
			for _, start := range []string{"xor", "not rate=1e12", "three-classes epochs=5 threshold=0.3"} {
				e := preset(start + " rule=" + rule + " activation=" + activation)
				playback := labtest.Play(t, e)
				playback.Explore(t.Context())
				last, _ := playback.Index().Extent()
				text := plotting.Transcript(labtest.Draw(screen, playback.Screen(last), lab.WholeScreen, size))
				if labtest.Result[ending](t, e).Outcome == "" || strings.Contains(text, "undefined") || strings.Contains(text, "%!") {
					t.Errorf("%s, %s, %s:\n%s", start, rule, activation, text)
				}
			}
		}
	}
}

// BenchmarkFrame seeks to a random step of a run on overlapping clouds, and draws all three panels.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct {
		line string
		rows int
	}{{"clouds", 100_000}, {"tanh", 100_000}, {"pocket below=step_table", 100_000}, {"three-classes", 100_000}, {"clouds", 1_000_000}} {
		b.Run(fmt.Sprint(strings.Fields(c.line)[0], "/", c.rows), func(b *testing.B) {
			l, random := preset(c.line+" epochs=3").Lesson(), rand.New(rand.NewPCG(1, 1))
			l.Data = &lesson.Data{Columns: l.Data.Columns, Classes: l.Data.Classes, Points: points.Set{Dim: 2}}
			for i := range c.rows {
				class := i % len(l.Data.Classes)
				l.Data.Class = append(l.Data.Class, int32(class))
				l.Data.Points.Values = append(l.Data.Points.Values, random.NormFloat64()+3*float64(class), random.NormFloat64())
			}
			began := time.Now()
			playback := labtest.Play(b, labtest.Must(catalog.Open(l)))
			start := time.Since(began)
			ctx, cancel := context.WithTimeout(b.Context(), 2*time.Second)
			defer cancel()
			playback.Explore(ctx)
			last, _ := playback.Index().Extent()
			screens := []*plotting.Screen{plotting.NewScreen(), plotting.NewScreen(), plotting.NewScreen()}
			frame := func() {
				shown := playback.Screen(random.IntN(last))
				for part, screen := range screens {
					labtest.Draw(screen, shown, lab.Part(part), size)
				}
			}
			frame()
			for b.Loop() {
				frame()
			}
			b.ReportMetric(start.Seconds()*1000, "start-ms")
			b.ReportMetric(float64(last), "steps")
		})
	}
}
