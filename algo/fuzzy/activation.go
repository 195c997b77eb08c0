package fuzzy

import (
	"cmp"
	"slices"
)

// Activation chooses which of a block's rules fire. The zero value fires all.
type Activation struct {
	Selection  Selection  `toml:"selection"`
	Count      int        `toml:"count,omitzero"`
	Threshold  float64    `toml:"threshold,omitzero"`
	Comparison Comparison `toml:"comparison,omitzero"`
}

type Selection uint8

const (
	AllRules     Selection = iota
	FirstRules             // the first Count whose strength reaches Threshold
	LastRules              // the last Count whose strength reaches Threshold
	HighestRules           // the strongest Count
	LowestRules            // the weakest Count above 0
	ByThreshold            // those whose strength stands in Comparison to Threshold
	Proportional           // all, with their strengths scaled to sum to 1
)

type Comparison uint8

const (
	AtLeast Comparison = iota
	Above
	AtMost
	Below
	EqualTo
	NotEqualTo
)

func (c Comparison) holds(a, b float64) bool {
	return [...]bool{a >= b, a > b, a <= b, a < b, a == b, a != b}[c]
}

// apply changes the strengths of a block's rules in place. The scratch slice
// has room for one index a rule.
func (a Activation) apply(strengths []float64, scratch []int) {
	order, total := scratch[:0], 0.0
	for i, w := range strengths {
		passes := true
		switch a.Selection {
		case FirstRules, LastRules:
			passes = w >= a.Threshold
		case ByThreshold:
			passes = a.Comparison.holds(w, a.Threshold)
		}
		if passes && w > 0 {
			order, total = append(order, i), total+w
		} else {
			strengths[i] = 0
		}
	}
	switch a.Selection {
	case AllRules, ByThreshold:
		return
	case Proportional:
		for _, i := range order {
			strengths[i] /= total
		}
		return
	case LastRules:
		slices.Reverse(order)
	case HighestRules:
		slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(strengths[j], strengths[i]) })
	case LowestRules:
		slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(strengths[i], strengths[j]) })
	}
	for _, i := range order[min(a.Count, len(order)):] {
		strengths[i] = 0
	}
}
