package game_test

import (
	"math"
	"slices"
	"testing"

	"aiviz/algo/game"
	"aiviz/algo/game/connectfour"
)

// walk calls see for every visited node of this step's tree.
func walk(r *game.Run, n game.Node, see func(n game.Node, children []game.Node)) {
	children := r.Children(n)
	see(n, children)
	for _, child := range children {
		if child.Visited() {
			walk(r, child, see)
		}
	}
}

// watch remembers each node as it was when it was backed up, and checks the whole tree against that every so many steps.
func watch(t *testing.T, r *game.Run, every int) {
	t.Helper()
	finished := map[int]game.Node{}
	for step := 1; r.Step(); step++ {
		if r.Kind() == game.BackedUp {
			child := r.Last().Child
			finished[child.Serial] = child
		}
		if step%every != 0 && r.Ending() == game.Running {
			continue
		}
		var found game.Counts
		walk(r, r.Root(), func(n game.Node, children []game.Node) {
			if n.Serial != found.Nodes || n.Status == game.Done && n.Ply > 0 && n != finished[n.Serial] {
				t.Fatalf("step %d shows %+v, but it was %+v", step, n, finished[n.Serial])
			}
			found.Nodes, found.Deepest, found.Cuts = found.Nodes+1, max(found.Deepest, n.Ply), found.Cuts+min(n.CutMoves, 1)
			if n.Leaf != game.Inner {
				found.Leaves++
			}
			for _, child := range children {
				if child.Status == game.Cut {
					found.CutMoves++
				}
			}
		})
		if root := r.Root(); found != r.Counts || root.Nodes != found.Nodes || root.Leaves != found.Leaves {
			t.Fatalf("step %d shows %+v, but counted %+v", step, found, r.Counts)
		}
	}
}

func TestTheTreeShowsWhatTheStepsDid(t *testing.T) {
	for _, s := range trials(240) {
		watch(t, s.start(), 7)
	}
	large := start(connectfour.Game{}, game.Config{Prune: true, Depth: 8, Order: game.Shuffled})
	if watch(t, large, math.MaxInt); large.Counts.Nodes < 40_000 || large.Bytes() > 4000 {
		t.Errorf("%d nodes take %d bytes", large.Counts.Nodes, large.Bytes())
	}
}

func TestEveryBoundHoldsAtEveryStep(t *testing.T) {
	for _, s := range trials(360) {
		for r := s.start(); r.Step(); {
			path := r.Path()
			for _, n := range path {
				parent := s.f(path[max(n.Ply-1, 0)].To, n.Ply-1)
				got, bound := s.forMax(n)
				truth, _ := s.value(n.To, n.Ply, parent)
				if bound == game.Exact && truth != got || bound == game.AtLeast && truth < got || bound == game.AtMost && truth > got {
					t.Fatalf("%+v: %+v is worth %v", s, n, truth)
				}
			}
		}
	}
}

func TestABackUpReportsItsArithmetic(t *testing.T) {
	for _, s := range trials(360) {
		for r := s.start(); r.Step(); {
			last := r.Last()
			if last.Kind != game.BackedUp {
				continue
			}
			up, value, window := last.Child.Value, 0.0, last.WindowBefore
			if s.Negamax {
				up = -up
			}
			switch {
			case last.Averaged != nil:
				for _, x := range last.Averaged {
					value += x
				}
				value /= float64(len(last.Averaged))
			case s.Negamax || last.Node.To.Turn == game.Max:
				value, window.Alpha = max(last.ValueBefore, up), max(window.Alpha, up)
			default:
				value, window.Beta = min(last.ValueBefore, up), min(window.Beta, up)
			}
			if !s.Prune {
				window = game.Window{Alpha: math.Inf(-1), Beta: math.Inf(1)}
			}
			if last.Node.Value != value || last.Node.Window != window || value == 0 && math.Signbit(last.Node.Value) {
				t.Fatalf("%+v: %+v, want %v in %v", s, last, value, window)
			}
		}
	}
}

func TestUnvisitedBranchesUnfoldWithTheirStatus(t *testing.T) {
	r := start(parse("(1:(5 6) 0:(7 8) 2:(3:(3) 4:(9 9)))"), game.Config{Prune: true, Keep: 2})
	statuses := func(places ...[]int) (all []game.Status) {
		for _, place := range places {
			n, _ := r.At(place)
			all = append(all, n.Status)
		}
		return all
	}
	if got := statuses(nil, []int{1, 1, 0}, []int{2, 1}); !slices.Equal(got, []game.Status{game.Waiting, game.Waiting, game.Dropped}) {
		t.Errorf("at first: %v", got)
	}
	finish(r)
	if got := statuses([]int{1, 0}, []int{1, 1, 0}, []int{2, 1}); !slices.Equal(got, []game.Status{game.Done, game.Cut, game.Dropped}) {
		t.Errorf("at last: %v", got)
	}
	if _, ok := r.At([]int{0, 0, 0}); ok {
		t.Error("a leaf has a child")
	}
}

func TestAFinishedGameHasAValueAndNoMove(t *testing.T) {
	r := finish(start(parse("4"), game.Config{}))
	if _, ok := r.Choice(); ok || r.Root().Value != 4 || r.Ending() != game.Complete || r.Line() != nil {
		t.Errorf("the root is %+v", r.Root())
	}
}

func TestANodeOfAnotherStepUnfoldsAsItIsNow(t *testing.T) {
	for _, s := range trials(48) {
		var steps []*game.Run
		for r := s.start(); r.Step() && len(steps) < 40; {
			steps = append(steps, r.Clone())
		}
		for _, then := range steps {
			path := then.Path()
			var indices []int
			for _, n := range path[1:] {
				indices = append(indices, n.Index)
			}
			for _, now := range steps {
				if n, _ := now.At(indices); !slices.Equal(now.Children(path[len(path)-1]), now.Children(n)) {
					t.Fatalf("%+v: the node at %v has other children", s, indices)
				}
			}
			if n, _ := then.At(indices); n != path[len(path)-1] {
				t.Fatalf("%+v: the path has %+v, but the tree %+v", s, path[len(path)-1], n)
			}
		}
	}
}
