package space

import (
	"slices"
	"strings"
	"testing"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lab/search/subject"
	"aiviz/plotting"
)

// ended is a lesson's model, and its run at the end.
func ended(t *testing.T, problem string, sets ...string) (*model, *run) {
	m := labtest.Must(load(fresh(problem, sets...).Lesson()))
	r := labtest.Must(m.Start(t.Context()))
	for r.Step() {
	}
	return m, r
}

// The panels of a 1024×768 window in the projector theme, in ems.
var narrowMain, narrowLower = plotting.Room{Width: 32, Height: 31}, plotting.Room{Width: 32, Height: 12.5}

func TestANarrowWindowShowsWholeColumnsThatMatter(t *testing.T) {
	for _, preset := range []string{"grid-astar", "grid-maze", "puzzle8-astar", "search-first-meeting", "search-reopening"} {
		for _, below := range []string{"below=lists", "below=step table"} {
			playback, last := labtest.Explore(t, opener.Use(labtest.Preset(preset), below))
			for step := 0; step <= last; step += 1 + last/60 {
				for i, plot := range playback.Screen(step).Lower(narrowLower).Plots {
					table, given := plot.Marks[0].(plotting.Table), narrowLower.Width
					if plot.Cell != (plotting.Cell{}) {
						given = lab.RoomIn(narrowLower, plot.Cell).Width
					}
					if table.Width() > given+1e-9 || i == 0 && !slices.Equal(table.Header[1:4], []string{"g", "h", "f"}) {
						t.Fatalf("%s, step %d: %v needs %.1f ems of %.1f", preset, step, table.Header, table.Width(), given)
					}
				}
			}
		}
	}
}

func TestTheTreeUnderASmallGraphStaysWhole(t *testing.T) {
	for _, preset := range []string{"search-astar", "search-depth-first", "search-uniform-cost", "search-reopening"} {
		m := labtest.Must(load(labtest.Preset(preset)))
		for r := labtest.Must(m.Start(t.Context())); r.Step(); {
			nodes := m.diagrams(r, narrowMain).Plots[1].Marks[0].(plotting.Tree).Nodes
			if met := r.searcher.(side).Nodes(); len(nodes) != met || slices.ContainsFunc(nodes, func(n plotting.TreeNode) bool { return n.Hangs || n.Outline == plotting.Boxed }) {
				t.Errorf("%s, step %d: the tree is folded", preset, r.outcome().Steps)
			}
		}
	}
}

func TestABackwardDeadEndHasNoMoveToIt(t *testing.T) {
	playback, _ := labtest.Explore(t, opener.Use(labtest.Preset("search-backward")))
	if working := labtest.Working(playback, 3); !strings.Contains(working, "3,1,1") || !strings.Contains(working, "No move leads to it.") {
		t.Error(working)
	}
}

func TestAFrameOfAnEndlessCycleLooksOnlySoFarBack(t *testing.T) {
	for _, method := range []string{"backtracking", "hill-climbing"} {
		sets := []string{"discs=4", "method=" + method, "limit=150000"}
		if method == "backtracking" {
			sets = append(sets, "cycle-check=false")
		}
		m, r := ended(t, "hanoi", sets...)
		scene, visits := m.scene(r), 0
		scene.Each(func(search.State, subject.Status) { visits++ })
		if states := scene.Path.States(); visits > mostVisits+2 || len(states) > mostVisits || states[len(states)-1] != scene.Current || scene.Legend[0].Text != "visited lately" {
			t.Errorf("%s shows %d visits, a path of %d states and the key %q", method, visits, len(states), scene.Legend[0].Text)
		}
		plots := m.diagrams(r, plotting.Room{Width: 60, Height: 40}).Plots
		if method == "backtracking" && !slices.ContainsFunc(plots, func(p plotting.Plot) bool { return p.Title == "Paths tried, from depth 50000" }) {
			t.Error("the tree does not say where it starts")
		}
	}
}

func TestEachVisitsWhatLookKnows(t *testing.T) {
	for _, sets := range [][]string{{"graph=exponential", "limit=12"}, {"method=bidirectional"}, {"method=backward"}} {
		m, r := ended(t, "graph", sets...)
		scene, visited := m.scene(r), map[search.State]subject.Status{}
		scene.Each(func(s search.State, status subject.Status) { visited[s] = status })
		for s := range search.State(m.subject.Problem().(search.Dense).Size()) {
			if want := scene.Look(s).Status; visited[s] != want {
				t.Errorf("%v: state %d is visited as %d, not %d", sets, s, visited[s], want)
			}
		}
	}
}

func TestAComparisonIsNotPartedFromItsNumbers(t *testing.T) {
	playback, last := labtest.Explore(t, fresh("grid", "moves=8", "start=2,5", "goal=14,5"))
	var gauge plotting.Gauge
	for step := range last {
		for _, line := range playback.Screen(step).Working.Lines {
			for _, part := range gauge.Wrap(line, 17, "  ") {
				if part = strings.TrimSpace(part); part != strings.Trim(part, "≥<") {
					t.Fatalf("step %d breaks %q at %q", step, line.Text, part)
				}
			}
		}
	}
}

func TestTheLimitRisesNoFurtherThanMemoryAllows(t *testing.T) {
	e := labtest.Must(opener.Change(fresh("blocks", "limit=3000000"), "continue="))
	if _, err := opener.Change(e, "continue="); e.Controls().At(limitKey).Text != "4000000" || err == nil {
		t.Errorf("the limit is %s, and raising it gives %v", e.Controls().At(limitKey).Text, err)
	}
}

func TestALargeAuditIsReusedOnlyForTheSameQuestion(t *testing.T) {
	audit := func(sets ...string) *search.Audit {
		m := labtest.Must(load(fresh("hanoi", append([]string{"discs=8", "method=a-star"}, sets...)...).Lesson()))
		m.Annotate(t.Context())
		return m.findings.audit.Load()
	}
	for set, same := range map[string]bool{"method=ida-star": true, "ties=newest": true, "heuristic=sizes": false, "goal=22222222": false, "method=uniform-cost": false} {
		if first := audit(); first == nil || (audit(set) == first) != same {
			t.Errorf("%s: reused should be %v", set, same)
		}
	}
}
