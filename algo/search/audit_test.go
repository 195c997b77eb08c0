package search

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAuditMatchesDijkstra(t *testing.T) {
	verdicts := map[[2]bool]int{}
	eachNetwork(t, 1000, 30, func(n *network, p Reversible, random *rand.Rand) {
		cheapest, depths := n.cheapest(), n.shortest().fromStart
		h := []Estimate{rough, cheapest.admissible(random).ToGoal, table(cheapest.toGoal...)}[random.IntN(3)]
		audit := must(NewAudit(t.Context(), p, h, 0))
		for s := range State(n.size) {
			i := audit.Index(s)
			if (i < 0) != math.IsInf(depths[s], 1) {
				t.Errorf("state %d has the index %d and the depth %v", s, i, depths[s])
			}
			if i >= 0 && (audit.States[i] != s || float64(audit.Depth[i]) != depths[s] || !near(audit.Remaining[i], cheapest.toGoal[s]) ||
				slices.Contains(audit.Overestimated, s) != (h(s) > cheapest.toGoal[s]+1e-9) || slices.Contains(audit.Goals, s) != n.IsGoal(s)) {
				t.Errorf("state %d has h = %v and h* = %v, but the audit is %+v", s, h(s), cheapest.toGoal[s], audit)
			}
		}
		consistent := !slices.ContainsFunc(audit.Goals, func(s State) bool { return h(s) > 0 })
		for _, arc := range n.arcs {
			falls := audit.Index(arc.From) >= 0 && h(arc.From) > arc.Cost+h(arc.To)+1e-9
			if consistent = consistent && !falls; falls != slices.Contains(audit.Inconsistent, arc) {
				t.Errorf("%v is misjudged", arc)
			}
		}
		if audit.Consistent() != consistent {
			t.Errorf("consistent is %v", !consistent)
		}
		verdicts[[2]bool{audit.Admissible(), consistent}]++
	})
	if len(verdicts) != 3 {
		t.Errorf("the verdicts are %v", verdicts)
	}
}

func TestAuditStopsAtItsLimitAndOnRequest(t *testing.T) {
	if _, err := NewAudit(t.Context(), plane{10}, nil, 100); err != nil {
		t.Error(err)
	}
	if _, err := NewAudit(t.Context(), plane{10}, nil, 99); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewAudit(ctx, plane{10}, nil, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
