package layers

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

func lessonOf(sets ...string) lesson.Lesson { return labtest.With(lesson.Lesson{}, sets...) }

func opened(t *testing.T, l lesson.Lesson) *model {
	t.Helper()
	m, err := newModel(l)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// turns counts how often a ring winds about a point, by adding up angles.
func turns(ring polygon, at plotting.XY) int {
	angle := 0.0
	for i := range ring {
		a, b := r2.Sub(ring[i], at), r2.Sub(ring[(i+1)%len(ring)], at)
		angle += math.Atan2(r2.Cross(a, b), r2.Dot(a, b))
	}
	return int(math.Round(angle / (2 * math.Pi)))
}

// Whole corners make many sides cross, touch and overlap.
func TestThreeLayersMakeAnyPolygon(t *testing.T) {
	random, built := rand.New(rand.NewPCG(1, 2)), 0
	for range 400 {
		rows := make([][]float64, 3+random.IntN(mostCorners-2))
		for i := range rows {
			rows[i] = []float64{float64(random.IntN(9) - 4), float64(random.IntN(9) - 4)}
		}
		m, err := newModel(lessonOf("depth=3", "corners="+setting.RowsText(rows)))
		if err != nil {
			continue
		}
		built++
		for range 200 {
			at := plotting.XY{X: 10*random.Float64() - 5, Y: 10*random.Float64() - 5}
			if got, want := m.respond(at).output(m.last()) == 1, turns(m.corners, at)%2 != 0; got != want {
				t.Fatalf("%v at %v: fires is %t", rows, at, got)
			}
		}
	}
	if built < 300 {
		t.Errorf("only %d polygons were taken", built)
	}
}

func TestTwoLayersMakeOnlyConvexRegions(t *testing.T) {
	for corners, dented := range map[string]bool{
		"[[-3,-3],[3,-3],[3,3],[-3,3]]": false, "[[-3,3],[3,3],[3,-3],[-3,-3]]": false, "[[-3,-3],[3,-3],[3,3],[1,0],[-3,3]]": true,
	} {
		m := opened(t, lessonOf("corners="+corners, "input=[-2.5, 2]"))
		if m.respond(plotting.XY{Y: -2}).output(m.last()) != 1 || m.respond(plotting.XY{X: 4}).output(m.last()) != 0 ||
			(m.answer.output(m.last()) == 0) != dented || strings.Contains(m.working(0).String(), "not convex") != dented {
			t.Errorf("%s:\n%s", corners, m.working(0))
		}
	}
}

func TestGatesMakeXOR(t *testing.T) {
	m := opened(t, lessonOf("built-from=lines", "gate=XOR", "lines=[[-0.5,1,1],[1.5,-1,-1]]"))
	for _, want := range []string{"h₁ = x₁ OR x₂", "h₂ = NOT\u00a0x₁ OR NOT\u00a0x₂", "y = h₁ AND h₂", "4 of the 4"} {
		if text := m.working(0).String(); !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
	edit, err := m.Controls().Use("w2-1-0", "-0.5")
	if right := opened(t, edit.Lesson).rightRows(); err != nil || right != 2 {
		t.Errorf("an OR of the gates gets %d rows right (%v)", right, err)
	}
}

func TestASumOfZeroInDecimalsFires(t *testing.T) {
	m := opened(t, lessonOf("built-from=lines", "lines=[[-0.2,0.3,-0.1]]", "input=[1, 1]"))
	if text := m.working(1).String(); !strings.Contains(text, "v = −0.2 + 0.3·1 + (−0.1)·1 = 0\n0 ≥ 0, so h₁ = 1") {
		t.Error(text)
	}
}

func TestTheWeightsFollowADrag(t *testing.T) {
	drag := func(m *model, kind int, from, to plotting.XY) *model {
		hit := plotting.Hit{Grip: plotting.Grip{Kind: kind}, Anchor: from}
		return opened(t, m.Gesture(nil, lab.Gesture{Hit: hit, Path: []plotting.XY{from, to}, Pixel: plotting.XY{X: 0.02, Y: 0.02}}).Lesson)
	}
	triangle, upright := opened(t, lessonOf()), opened(t, lessonOf("built-from=lines", "lines=[[0,2,0]]"))
	pivot, arm, _ := upright.handles(upright.lines[0])
	for want, m := range map[line]*model{
		{14, -2, 4}: drag(triangle, cornerGrip, triangle.corners[0], plotting.XY{X: -1, Y: -4}),
		{6, 0, 6}:   drag(triangle, sideGrip, plotting.XY{Y: -2}, plotting.XY{Y: -1}),
		{-3, 2, 0}:  drag(upright, shiftGrip, pivot, plotting.XY{X: 1.5, Y: 1}),
		{0, 2, 0}:   drag(upright, turnGrip, arm, r2.Scale(0.5, arm)),
		{0, 0, 2}:   drag(upright, turnGrip, arm, plotting.XY{X: 3}),
	} {
		if !slices.Equal(m.weights[0][0], want[:]) {
			t.Errorf("got %v, want %v", m.weights[0][0], want)
		}
	}
}

func TestBadShapesAreRefused(t *testing.T) {
	for change, cause := range map[string]string{
		"corners=[[0,0],[0,0],[1,1]]": "corners 1 and 2", "corners=[[0,0],[1,1],[2,2]]": "enclose nothing", "corners=[[0,0]]": "3 to 12",
		"lines=[[1,2]]": "3 numbers", "input=[1000, 0]": "±100", "output-weights=[1]": "3 numbers",
	} {
		if _, err := open(lessonOf("depth=3", change)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", change, err, cause)
		}
	}
}

func TestTheRightButtonSplitsASideAndRemovesACorner(t *testing.T) {
	press := func(m *model, kind, index int) lab.Edit {
		hit := plotting.Hit{Grip: plotting.Grip{Kind: kind}, Index: index, Anchor: plotting.XY{Y: -2}}
		return m.Gesture(nil, lab.Gesture{Hit: hit, Secondary: true, Path: []plotting.XY{hit.Anchor}})
	}
	split := opened(t, press(opened(t, lessonOf()), sideGrip, 0).Lesson)
	cut := opened(t, press(split, cornerGrip, 0).Lesson)
	if got := setting.RowsText(cut.cornerRows); got != "[[0, -2], [3, -2], [0, 3]]" || press(cut, cornerGrip, 0).Change != lab.Unchanged {
		t.Errorf("the corners are %s, or a triangle can lose one", got)
	}
}
