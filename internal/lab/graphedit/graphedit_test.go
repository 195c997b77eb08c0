package graphedit_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"aiviz/internal/lab"
	"aiviz/internal/lab/graphedit"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

func TestTextReadsBack(t *testing.T) {
	typed := graphedit.Text{Nodes: " A 0 0\r\nOld Town, 3, -4.5, 0;; C 1 1 7;", Edges: "A,Old Town,2.5\nC A; A C 0"}
	g, err := typed.Graph(true)
	if err != nil {
		t.Fatal(err)
	}
	want := graphedit.Text{Nodes: "A 0 0; Old Town, 3, -4.5, 0; C 1 1 7", Edges: "A, Old Town, 2.5; C A; A C 0"}
	again, _ := want.Graph(true)
	if diff := cmp.Diff(want, g.Text()) + cmp.Diff(g, again); diff != "" {
		t.Error(diff)
	}
}

func TestBadText(t *testing.T) {
	const two = "A 0 0; B 1 1"
	for want, text := range map[string]graphedit.Text{
		"node 2: the name A": {Nodes: "A 0 0; A 1 1"}, "node 1: write a name": {Nodes: "A 0"}, "past the limit": {Nodes: "A 0 1e10"},
		`no node "C"`: {Nodes: two, Edges: "A C"}, "to itself": {Nodes: two, Edges: "A A"}, "edge 2: B and A are already": {Nodes: two, Edges: "A B; B A"},
		"edge 1: write two": {Nodes: two, Edges: "A"},
	} {
		if _, err := text.Graph(false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", text, err, want)
		}
	}
}

func TestGestures(t *testing.T) {
	g, _ := graphedit.Text{Nodes: "A 0 0; C 4 0; D 4 3", Edges: "A C; C D 1"}.Graph(false)
	editor := graphedit.NewEditor(lesson.Lesson{}, graphedit.Settings{}, g)
	node, edge := plotting.Hit{Grip: editor.Dots().Grip}, plotting.Hit{Grip: editor.Line(1, plotting.Stroke{}).Grip}
	for _, c := range []struct {
		hit          plotting.Hit
		right, joins bool
		path         []plotting.XY
		change       lab.Change
		want         string
	}{
		{hit: plotting.Hit{Grip: editor.Canvas().Grip}, path: []plotting.XY{{X: 1, Y: 2}}, change: lab.RunChanged, want: "A 0 0; C 4 0; D 4 3; B 1 2|A C; C D 1"},
		{hit: node, path: []plotting.XY{{}, {X: 1, Y: 1}}, change: lab.LiveChanged, want: "A 1 1; C 4 0; D 4 3|A C; C D 1"},
		{hit: node, joins: true, path: []plotting.XY{{}, {X: 4, Y: 2.8}}, change: lab.RunChanged, want: "A 0 0; C 4 0; D 4 3|A C; C D 1; A D 7"},
		{hit: node, joins: true, path: []plotting.XY{{}, {X: 4}}, want: "|"},
		{hit: node, right: true, path: []plotting.XY{{}}, change: lab.RunChanged, want: "C 4 0; D 4 3|C D 1"},
		{hit: edge, right: true, path: []plotting.XY{{}}, change: lab.RunChanged, want: "A 0 0; C 4 0; D 4 3|A C"},
	} {
		editor := graphedit.NewEditor(lesson.Lesson{}, graphedit.Settings{Joins: c.joins}, g)
		editor.Weigh = func(from, to graphedit.Node) float64 { return to.At.X + to.At.Y - from.At.X }
		edit := editor.Gesture(lab.Gesture{Hit: c.hit, Secondary: c.right, Path: c.path, Pixel: plotting.XY{X: 0.01, Y: 0.01}})
		nodes, _ := edit.Lesson.Settings.Get(graphedit.NodesKey)
		edges, _ := edit.Lesson.Settings.Get(graphedit.EdgesKey)
		if got := nodes + "|" + edges; got != c.want || edit.Change != c.change {
			t.Errorf("got %q and change %d, want %q and %d", got, edit.Change, c.want, c.change)
		}
	}
}
