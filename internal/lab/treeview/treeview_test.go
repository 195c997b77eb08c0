package treeview

import (
	"fmt"
	"image"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

var (
	theme = plotting.Projector(768)
	size  = image.Pt(800, 550)
	room  = plotting.RoomOf(size, theme)
)

// binary is the full binary tree in which node n has the children 2n and 2n + 1.
func binary(levels, current int) Tree[int] {
	tree := Tree[int]{
		Root: 1,
		Children: func(n int) []int {
			if bits.Len(uint(n)) == levels {
				return nil
			}
			return []int{2 * n, 2*n + 1}
		},
		Look: func(n int) Look { return Look{Text: strconv.Itoa(n), Name: strconv.Itoa(n)} },
		Size: func(n int) int { return 1<<(levels-bits.Len(uint(n))+1) - 1 },
	}
	for n := current; n > 0; n /= 2 {
		tree.Path = slices.Insert(tree.Path, 0, n)
	}
	return tree
}

func nodesOf(tree Tree[int]) []plotting.TreeNode {
	return tree.Plot(room, plotting.Cell{}).Marks[0].(plotting.Tree).Nodes
}

func find(nodes []plotting.TreeNode, name int) int {
	return slices.IndexFunc(nodes, func(n plotting.TreeNode) bool { return n.Name == strconv.Itoa(name) })
}

func draw(screen *plotting.Screen, tree Tree[int], view plotting.View) *plotting.Frame {
	return screen.Draw(plotting.Single(tree.Plot(room, plotting.Cell{})), size, theme, view)
}

// click takes a grip through the gesture and the lesson's setting.
func click(t *testing.T, tree *Tree[int], grip plotting.Grip) {
	t.Helper()
	edit, ok := tree.Folds.Gesture(lesson.Lesson{}, lab.Gesture{Hit: plotting.Hit{Grip: grip}})
	if _, err := edit.Lesson.Load(setting.Fields{tree.Folds.Field()}); !ok || err != nil || edit.Change != lab.ViewChanged {
		t.Fatalf("the click gave %v, %v, %v", edit.Change, ok, err)
	}
}

func TestAHugeTreeCostsWhatIsShownAndLosesNoNode(t *testing.T) {
	tree, asked := binary(30, 21), 0
	children := tree.Children
	tree.Children = func(n int) []int { asked++; return children(n) }
	total := 0
	for _, n := range nodesOf(tree) {
		count := 1
		if n.Hangs {
			if _, err := fmt.Sscanf(n.Name, "nodes below: %d.", &count); err != nil {
				t.Fatal(err)
			}
		}
		if total += count; n.Current != (n.Name == "21") {
			t.Errorf("node %s: current is %v", n.Name, n.Current)
		}
	}
	if total != 1<<30-1 || asked > 1000 {
		t.Errorf("nodes and stubs count %d, after %d questions", total, asked)
	}
}

func TestAStubNeverCountsLessThanItHides(t *testing.T) {
	for _, levels := range []int{8, 30} {
		tree := binary(levels, 1<<(levels-1))
		below := tree.Size
		tree.Size = nil
		nodes := nodesOf(tree)
		for _, stub := range nodes {
			if !stub.Hangs || stub.Text == "…" {
				continue
			}
			if n, _ := strconv.Atoi(nodes[stub.Parent].Name); stub.Text != stubText(below(n)-1) {
				t.Errorf("%d nodes are folded below %d, and its stub says %s", below(n)-1, n, stub.Text)
			}
		}
	}
}

func TestADeepPathLosesItsMiddle(t *testing.T) {
	for _, depth := range []int{40, 100_000} {
		tree := Tree[int]{Children: func(n int) []int { return []int{n + 1}[:min(1, depth-n)] }, Look: binary(0, 0).Look}
		for n := range depth + 1 {
			tree.Path = append(tree.Path, n)
		}
		nodes := nodesOf(tree)
		if want := fmt.Sprintf("levels 1 to %d of", depth+2-len(nodes)); nodes[1].Name[:len(want)] != want || find(nodes, depth) != len(nodes)-1 {
			t.Errorf("%d nodes, and a gap for %s", len(nodes), nodes[1].Name)
		}
		click(t, &tree, nodes[1].Grip)
		if got := len(nodesOf(tree)); got != min(depth+1, mostLevels) {
			t.Errorf("the unfolded path has %d nodes", got)
		}
	}
}

func TestALongBushyPathIsNotWalkedWhole(t *testing.T) {
	const depth, width = 1500, 500
	asked := 0
	tree := Tree[int]{Look: binary(0, 0).Look, Children: func(n int) (children []int) {
		asked++
		for i := 0; n%width == 0 && n < depth*width && i < width; i++ {
			children = append(children, n+width+i)
		}
		return children
	}}
	for level := range depth + 1 {
		tree.Path = append(tree.Path, level*width)
	}
	if nodes := nodesOf(tree); find(nodes, depth*width) < 0 || asked > depth/2 {
		t.Errorf("%d nodes, after %d questions", len(nodes), asked)
	}
}

func TestAMarkedChildCanBeReadAmongTooManySiblings(t *testing.T) {
	const children, chosen = 16, 14
	tree := Tree[int]{Path: []int{0}, Look: func(n int) Look {
		return Look{Text: "a long name " + strconv.Itoa(n), Name: strconv.Itoa(n), Marked: n == chosen, Notes: sample.Notes}
	}}
	tree.Children = func(n int) (below []int) {
		for i := 1; n <= children && i <= children; i++ {
			below = append(below, n*children+i)
		}
		return below
	}
	nodes := nodesOf(tree)
	if n := nodes[find(nodes, chosen)]; n.Room.X < n.Size(new(plotting.Gauge), plotting.InFull).X {
		t.Errorf("it has %.1f ems", n.Room.X)
	}
}

func TestTheCurrentOfManySiblingsIsShown(t *testing.T) {
	children := make([]int, 10_000)
	for i := range children {
		children[i] = i + 1
	}
	nodes := nodesOf(Tree[int]{Path: []int{0, 7000}, Look: binary(0, 0).Look, Children: func(n int) []int { return children[:len(children)*(1-min(n, 1))] }})
	if at := find(nodes, 7000); at < 0 || !nodes[at].Current || len(nodes) > 50 || nodes[1].Text != "+6k" {
		t.Errorf("node %d of %d, after %s", at, len(nodes), nodes[1].Text)
	}
}

func TestASmallTreeStaysStill(t *testing.T) {
	end := nodesOf(func() Tree[int] { tree := binary(4, 1); tree.Sample = sample; return tree }())
	for step := 1; step < 16; step++ {
		tree := binary(4, step)
		tree.Sample, tree.Look = sample, func(n int) Look {
			look := Look{Text: strconv.Itoa(n), Name: strconv.Itoa(n), Bold: n == step}
			if n == step {
				look.Notes = sample.Notes
			}
			return look
		}
		nodes := nodesOf(tree)
		for i, n := range nodes {
			if n.At != end[i].At {
				t.Fatalf("at step %d, node %s of %d is at %v, not %v", step, n.Name, len(nodes), n.At, end[i].At)
			}
		}
	}
}

var sample = Look{Text: "88", Notes: []Note{{Text: "α = 8"}}}

func TestClicksFoldAndUnfold(t *testing.T) {
	tree := binary(4, 1)
	frame := draw(plotting.NewScreen(), tree, plotting.View{})
	at := frame.Pixel(0, nodesOf(tree)[1].At)
	hit := frame.HitAt(plotting.Pixel{X: at.X, Y: at.Y + 5})
	click(t, &tree, hit.Grip)
	nodes := nodesOf(tree)
	if hit.Text != "2" || find(nodes, 4) >= 0 || find(nodes, 6) < 0 {
		t.Fatalf("a click on %q did not fold node 2 alone", hit.Text)
	}
	if click(t, &tree, nodes[find(nodes, 2)].Grip); len(nodesOf(tree)) != 15 {
		t.Error("a second click did not unfold it")
	}

	tree = binary(20, 300)
	random := rand.New(rand.NewPCG(1, 1))
	for range 25 {
		nodes := nodesOf(tree)
		stubs := slices.DeleteFunc(slices.Clone(nodes), func(n plotting.TreeNode) bool { return !n.Hangs })
		stub := stubs[random.IntN(len(stubs))]
		name, _ := strconv.Atoi(nodes[stub.Parent].Name)
		if click(t, &tree, stub.Grip); find(nodesOf(tree), 2*name) < 0 {
			t.Fatalf("node %d did not unfold", name)
		}
	}
}

type sheet struct{ recorder.Canvas }

func (*sheet) Size() (x, y vg.Length) { return vg.Length(size.X), vg.Length(size.Y) }

// written is the box of each text, with the plot zoomed about its middle.
func written(plot plotting.Plot, zoom float64) (boxes []vg.Rectangle) {
	for _, axis := range []*plotting.Axis{&plot.X, &plot.Y} {
		middle, half := (axis.Min+axis.Max)/2, (axis.Max-axis.Min)/2/zoom
		axis.Min, axis.Max = middle-half, middle+half
	}
	var canvas sheet
	plotting.Draw(&canvas, plotting.Single(plot), theme)
	for _, action := range canvas.Actions {
		if text, ok := action.(*recorder.FillString); ok {
			width := new(plotting.Gauge).Width(plotting.Line{Text: text.String})
			boxes = append(boxes, vg.Rectangle{Min: text.Point, Max: text.Point.Add(vg.Point{X: vg.Length(width), Y: 0.75}.Scale(text.Font.Size))})
		}
	}
	return boxes
}

func TestTextNeverOverlapsAtAnyZoom(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		levels := 2 + random.IntN(12)
		tree := binary(levels, random.IntN(1<<levels))
		tree.Title, tree.Levels = "Title", func(int) string { return "MAX" }
		tree.Look = func(n int) Look {
			own := rand.New(rand.NewPCG(seed, uint64(n)))
			look := Look{Text: strconv.Itoa(n), Shape: Shape(own.IntN(4)), Edge: "left"[:own.IntN(5)], Notes: slices.Repeat(sample.Notes, own.IntN(3)), And: own.IntN(2)}
			if seed%2 == 1 && bits.Len(uint(n)) == levels {
				look.Notes = nil
			}
			if seed%3 == 0 {
				look.Picture = Picture{Columns: 2, Squares: slices.Repeat([]Square{{Text: "8"}}, 4)}
			}
			return look
		}
		plot := tree.Plot(room, plotting.Cell{})
		for _, zoom := range []float64{0.4, 1, 1.7, 5} {
			boxes := written(plot, zoom)
			if zoom == 1 && len(boxes) < 4 {
				t.Errorf("seed %d: only %d texts", seed, len(boxes))
			}
			for i, a := range boxes {
				// A tree allows itself a pixel for the rounding of its area.
				if a.Min.X < -1 || a.Min.Y < -1 || a.Max.X > vg.Length(size.X+1) || a.Max.Y > vg.Length(size.Y+1) || slices.ContainsFunc(boxes[:i], func(b vg.Rectangle) bool {
					return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
				}) {
					t.Fatalf("seed %d, zoom %v: text at %v is covered or cut", seed, zoom, a)
				}
			}
		}
	}
}

func TestCrowdedLeavesTakeTwoLines(t *testing.T) {
	tree := binary(6, 1)
	tree.Look = func(n int) Look { return Look{Text: strconv.Itoa(n), Shape: Box} }
	if got := len(written(tree.Plot(room, plotting.Cell{}), 1)); got != 63 {
		t.Errorf("%d of the 63 nodes can be read", got)
	}
}

func TestZoomingRevealsLabels(t *testing.T) {
	tree := binary(6, 1)
	tree.Look = func(n int) Look { return Look{Text: "8888", Name: strconv.Itoa(n)} }
	leaf := nodesOf(tree)[find(nodesOf(tree), 50)]
	width := func(view plotting.View) (*plotting.Frame, float64) {
		frame := draw(plotting.NewScreen(), tree, view)
		at := frame.Pixel(0, leaf.At)
		return frame, float64(frame.Box(frame.HitAt(plotting.Pixel{X: at.X, Y: at.Y + 3})).Dx()) / theme.Text
	}
	frame, dot := width(plotting.View{})
	_, card := width(plotting.View{Windows: map[int]plotting.Window{0: frame.Zoomed(0, frame.Window(0), leaf.At, 0.1)}})
	if !frame.Zooms(0) || dot > 1 || card < 2.5 {
		t.Errorf("the leaf is %.1f ems wide, and %.1f when zoomed", dot, card)
	}
}

func TestAZoomedViewFollowsTheCurrentNode(t *testing.T) {
	screen, nodes := plotting.NewScreen(), nodesOf(binary(4, 1))
	zoomed := draw(screen, binary(4, 8), plotting.View{}).Window(0).Zoom(nodes[0].At, 0.3)
	view := plotting.View{Windows: map[int]plotting.Window{0: zoomed}}
	for range 2 {
		if got := draw(screen, binary(4, 8), view).Window(0); math.Abs(got.Min.X-zoomed.Min.X) > 1e-9 {
			t.Fatal("the view left where the user put it")
		}
	}
	for current := 9; current < 16; current++ {
		if !draw(screen, binary(4, current), view).Window(0).Contains(nodes[find(nodes, current)].At) {
			t.Errorf("node %d is out of sight", current)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	size, tree, screen := image.Pt(1920, 1080), binary(30, 1<<20+12345), plotting.NewScreen()
	theme, _ := plotting.ThemeFor("light", 1080)
	tree.Look = func(n int) Look {
		return Look{Text: strconv.Itoa(n % 30), Notes: sample.Notes, Picture: Picture{Columns: 3, Squares: slices.Repeat([]Square{{Text: "8"}}, 9)}}
	}
	plot := func() plotting.Plot { return tree.Plot(plotting.RoomOf(size, theme), plotting.Cell{}) }
	b.Run("fit", func(b *testing.B) {
		for b.Loop() {
			plot()
		}
	})
	b.Run("fit and draw", func(b *testing.B) {
		for b.Loop() {
			screen.Draw(plotting.Single(plot()), size, theme, plotting.View{})
		}
	})
}

func TestCountsOfAnySizeFitAStub(t *testing.T) {
	for count, want := range map[int]string{999: "+999", 12_999: "+12k", 999_999_999: "999M", 4_000_000_000: "+4G", Countless - 1: "999T", Countless: "+…"} {
		if got := stubText(count); got != want {
			t.Errorf("%d is written %s, want %s", count, got, want)
		}
	}
}

func TestABushyTreeIsNotReadFarPastWhatIsShown(t *testing.T) {
	const children = 30
	looks := 0
	tree := Tree[int]{
		Path:     []int{0, 1, 1, 1, 1, 1, 1, 1},
		Children: func(int) []int { return append([]int{1}, slices.Repeat([]int{2}, children-1)...) },
		Look:     func(int) Look { looks++; return Look{Text: "x"} },
	}
	if tree.Plot(plotting.Room{Width: 120, Height: 60}, plotting.Cell{}); looks > 6*mostNodes {
		t.Errorf("%d nodes were looked at", looks)
	}
}
