package pareto_test

import (
	"errors"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/pareto"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// open takes a line such as "steps population=4".
func open(line string) (lab.Experiment, error) {
	words := strings.Split(line, " ")
	return pareto.Lab().Open(labtest.With(labtest.Preset("nsga-"+words[0]), words[1:]...))
}

func play(t *testing.T, line string) (p lab.Playback, last int) {
	return labtest.Explore(t, labtest.Must(open(line)))
}

type result struct {
	Hypervolume  float64
	Front, Genes [][]float64
}

func end(t *testing.T, line string) result {
	return labtest.Result[result](t, labtest.Must(open(line)))
}

// pieces counts the runs of a front that gaps in the first goal part.
func pieces(front [][]float64, gap float64) int {
	n := 1
	for i := 1; i < len(front); i++ {
		if front[i][0]-front[i-1][0] > gap {
			n++
		}
	}
	return n
}

func TestNotesAreTrue(t *testing.T) {
	if n := pieces(end(t, "zdt3").Front, 0.08); n != 5 {
		t.Errorf("ZDT3's front has %d pieces", n)
	}
	if n := pieces(end(t, "kursawe").Front, 0.5); n < 3 {
		t.Errorf("Kursawe's front has %d pieces", n)
	}
	if x := slices.Concat(end(t, "schaffer").Genes...); len(x) != 10 || math.Abs(slices.Min(x)) > 0.1 || math.Abs(slices.Max(x)-2) > 0.1 {
		t.Errorf("Schaffer's ends at %v", x)
	}
	for _, xy := range end(t, "steps").Genes {
		if math.Abs(xy[1]-xy[0]/2) > 0.5 {
			t.Errorf("%v is far from the line", xy)
		}
	}
}

func TestFaultsArePlaced(t *testing.T) {
	for line, want := range map[string]setting.Error{
		"steps f2=x+z": {Key: "f2", Column: 3}, "steps f1=2*)": {Key: "f1", Column: 3}, "steps f1=x+\ny+z": {Key: "f1", Column: 3}, "steps to=-1": {Key: "to"},
		"steps reference=[1]": {Key: "reference"}, "steps evaluations=7": {Key: "evaluations"},
	} {
		_, err := open(line)
		if got := new(setting.Error); !errors.As(err, &got) || got.Key != want.Key || got.Column != want.Column {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func draw(p lab.Playback, step int) *plotting.Frame {
	size, theme := image.Pt(500, 320), plotting.Light().Scaled(0.6)
	return plotting.NewScreen().Draw(p.Screen(step).Figure(lab.WholeScreen, plotting.RoomOf(size, theme)), size, theme, plotting.View{})
}

func TestAwkwardGoalsAreShown(t *testing.T) {
	for _, sets := range []string{"f1=sqrt(x)", "f1=1/0", "f1=sqrt(-1) f2=x", "f1=1 f2=1", "f1=exp(300*x) f2=-x", "f1=1e99+x f2=1e-300*y", "population=3", "population=2 mutations=0"} {
		line := "steps generations=1 watch=2 " + sets
		p, last := play(t, line)
		for step := range last + 1 {
			draw(p, step)
			if text := p.Screen(step).Working.String(); strings.Contains(text, "NaN") {
				t.Errorf("%s, step %d:\n%s", line, step, text)
			}
		}
		if area := end(t, line).Hypervolume; area < 0 {
			t.Errorf("%s: the hypervolume is %v", line, area)
		}
	}
}

func TestClickingWatchesAnIndividual(t *testing.T) {
	p, _ := play(t, "steps")
	hit := draw(p, 0).Handles()[2]
	watch, _ := p.Gesture(0, lab.Gesture{Hit: hit}).Lesson.Settings.Get("watch")
	p, _ = play(t, "steps watch="+watch)
	if text := p.Screen(0).Working.String(); !strings.Contains(text, "#3 dominates") {
		t.Errorf("the working is\n%s", text)
	}
	if watch, _ = p.Gesture(0, lab.Gesture{}).Lesson.Settings.Get("watch"); watch != "0" {
		t.Errorf("a click beside leaves %s watched", watch)
	}
}
