package catalog

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"aiviz/internal/export"
	"aiviz/internal/lab"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

func TestEveryPresetRendersInEveryFormat(t *testing.T) {
	for _, entry := range Presets() {
		t.Run(entry.Name, func(t *testing.T) {
			t.Parallel()
			e := preset(entry.Name)
			playback, last := explored(t, e, timeline.DefaultLimits())
			written := func(extension string) []byte {
				p := lab.Picture{Path: filepath.Join(t.TempDir(), "picture"+extension), Part: lab.WholeScreen, Size: image.Pt(480, 320), Theme: "dark"}
				write := func() error { return export.Animation(t.Context(), p, e, playback, min(last, 2)) }
				if extension != ".gif" {
					write = must(p.Prepare(playback.Screen(last)))
				}
				if err := write(); err != nil {
					t.Fatal(err)
				}
				return must(os.ReadFile(p.Path))
			}
			if size := must(png.Decode(bytes.NewReader(written(".png")))).Bounds().Size(); size != image.Pt(480, 320) {
				t.Errorf("the PNG is %v", size)
			}
			if frames := len(must(gif.DecodeAll(bytes.NewReader(written(".gif")))).Image); frames != min(last, 2)+1 {
				t.Errorf("the GIF has %d frames", frames)
			}
			if svg := written(".svg"); xml.Unmarshal(svg, new(struct{})) != nil || !bytes.Contains(svg, []byte("<text")) || bytes.Contains(svg, []byte("NaN,")) {
				t.Error("the SVG is not well formed")
			}
			if pdf := written(".pdf"); !bytes.HasPrefix(pdf, []byte("%PDF")) || !bytes.Contains(pdf, []byte("%%EOF")) {
				t.Error("the PDF is not whole")
			}
		})
	}
}

func TestALongRunBecomesSixHundredFrames(t *testing.T) {
	e := preset("som-unfolding")
	playback, last := explored(t, e, timeline.DefaultLimits())
	p := lab.Picture{Path: filepath.Join(t.TempDir(), "run.gif"), Size: image.Pt(96, 64), Theme: "light"}
	if err := export.Animation(t.Context(), p, e, playback, last); err != nil {
		t.Fatal(err)
	}
	if animation := must(gif.DecodeAll(bytes.NewReader(must(os.ReadFile(p.Path))))); len(animation.Image) != 600 || animation.LoopCount != 0 {
		t.Errorf("%d steps became %d frames, looping %d times", last, len(animation.Image), animation.LoopCount)
	}
}

func TestPDFTextIsIntact(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed; make test installs it")
	}
	const title, line = "Győr (ű) \\ 😀", "μ(x₁) = η·w₂"
	var pdf bytes.Buffer
	figure := plotting.Sheet(plotting.Working{Title: title, Lines: []plotting.Line{{Text: line}}})
	if err := plotting.Export(&pdf, plotting.PDF, figure, image.Pt(400, 200), plotting.Light()); err != nil {
		t.Fatal(err)
	}
	read := exec.Command("pdftotext", "-", "-")
	read.Stdin = &pdf
	if text := string(must(read.Output())); !strings.Contains(text, "Győr (ű) \\") || !strings.Contains(text, line) {
		t.Errorf("the PDF reads %q", text)
	}
}

func TestEveryLectureStopsAtStepsThatExist(t *testing.T) {
	var tabs []string
	for _, entry := range Lectures() {
		for i, part := range must(Preset(entry.Name)).Lecture.Parts {
			l := must(Part(part)).Lesson
			if _, last := explored(t, must(Open(l)), timeline.DefaultLimits()); slices.Max(part.Steps) > last {
				t.Errorf("%s, lesson %d: the run has %d steps, and the bookmarks are %v", entry.Name, i+1, last, part.Steps)
			}
			tabs = append(tabs, l.Tab)
		}
	}
	for _, l := range Labs() {
		if !slices.Contains(tabs, l.Tab) {
			t.Errorf("no lecture covers %s", l.Title)
		}
	}
}

func TestComparedRunsHaveSettingsOfTheirOwn(t *testing.T) {
	type speed struct{ Outputs struct{ Speed float64 } }
	e := preset("mamdani-motor", "split=true", "implication=product", "side=run A", "temperature=55")
	both := result[struct {
		speed
		B speed `json:"run_b"`
	}](t, e)
	near(t, "A and B", []float64{both.Outputs.Speed, both.B.Outputs.Speed}, 5e-6, 48.99479, 49.54271)

	slow := preset("perceptron-and", "split=true", "rate=0.01")
	playback, last := explored(t, slow, timeline.DefaultLimits())
	_, alone := explored(t, preset("perceptron-and", "rate=0.01"), timeline.DefaultLimits())
	if text := playback.Screen(last).Working.String(); last != alone || last <= 20 || !strings.Contains(text, "A: Epoch 5") {
		t.Errorf("the pair has %d steps and B alone %d; at the end:\n%s", last, alone, text)
	}
}

func TestSeedsGiveTheirMedianAndSpread(t *testing.T) {
	var inertias []float64
	for _, seed := range []string{"1", "2", "3", "4", "5"} {
		inertias = append(inertias, result[struct{ Inertia float64 }](t, preset("kmeans-blobs", "k=7", "init=random", "seed="+seed)).Inertia)
	}
	slices.Sort(inertias)
	got := result[struct {
		Seeds struct{ Least, Median, Greatest float64 } `json:"over_seeds"`
	}](t, preset("kmeans-blobs", "k=7", "init=random", "seed=1", "seeds=5")).Seeds
	near(t, "least, median and greatest", []float64{got.Least, got.Median, got.Greatest}, 1e-9, inertias[0], inertias[2], inertias[4])
}

func TestRunBIsTheSameInBothFuzzyTabs(t *testing.T) {
	l := preset("mamdani-motor", "split=true", "implication=product").Lesson()
	l.Tab = "membership"
	playback, _ := explored(t, must(Open(l)), timeline.DefaultLimits())
	if text := playback.Screen(0).Working.String(); !strings.Contains(text, "48.995") || !strings.Contains(text, "49.543") {
		t.Errorf("A should give 48.995 and B 49.543:\n%s", text)
	}
}

func TestComparedRunsShareTheSelectedTerm(t *testing.T) {
	if l := preset("fuzzy-fan", "split=true", "params=0 0 5 10").Lesson(); len(l.Compare.Changes) > 0 || l.System.Inputs[0].Terms[0].Params[3] != 10 {
		t.Errorf("run B has %v, and the term is %v", l.Compare.Changes, l.System.Inputs[0].Terms[0])
	}
}

func TestTheStepTableIsOfTheChosenRun(t *testing.T) {
	a, b := preset("tsp-seven-cities", "split=true", "method=nearest", "side=run A"), preset("tsp-seven-cities", "split=true", "method=nearest")
	if ofA, ofB := column(t, a, "length"), column(t, b, "length"); len(ofA) != 12 || len(ofB) != 7 {
		t.Errorf("A has %v and B %v", ofA, ofB)
	}
}
