package worksheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestAStarCanBeReworked(t *testing.T) { reread(t, open(t, "search-astar").Lesson()) }

func TestOnlyAStarOnAGraphMakesASearchWorksheet(t *testing.T) {
	for recipe, cause := range map[string]string{"search-astar,method=greedy": "its method is greedy", "search-trapped": "its problem is hanoi"} {
		if _, err := variants(t.Context(), open(t, recipe).Lesson(), 1); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", recipe, err)
		}
	}
}

func (s student) astar() [][][]string {
	column := func(t table) map[string]float64 {
		values := map[string]float64{}
		for i, name := range t.header[1:] {
			values[name] = numbers(t.rows[0][i+1])[0]
		}
		return values
	}
	h, costs := column(s.givens[0]), column(s.givens[1])
	start, goal := s.read("a path from ", " to"), s.read(" to ", " by A*")
	g, parent, open := map[string]float64{start: 0}, map[string]string{start: "–"}, map[string]bool{start: true}
	f := func(node string) float64 { return g[node] + h[node] }
	listed := func() []string {
		return slices.SortedFunc(maps.Keys(open), func(a, b string) int { return cmp.Or(cmp.Compare(f(a), f(b)), cmp.Compare(a, b)) })
	}
	var steps [][]string
	for node := ""; node != goal; {
		node = listed()[s.smallest(each(listed(), f))]
		delete(open, node)
		for other := range h {
			cost := costs[node+other] + costs[other+node]
			if old, known := g[other]; node != goal && cost > 0 && (!known || g[node]+cost < old) {
				g[other], parent[other], open[other] = g[node]+cost, node, true
			}
		}
		after := strings.Join(each(listed(), func(n string) string { return n + " " + written(f(n)) }), ", ")
		steps = append(steps, []string{fmt.Sprint(len(steps) + 1), node, written(g[node]), written(f(node)), parent[node], cmp.Or(after, "empty")})
	}
	path := goal
	for node := goal; node != start; node = parent[node] {
		path = parent[node] + " " + path
	}
	return [][][]string{steps, {{"path", path}, line("cost", g[goal])}}
}
