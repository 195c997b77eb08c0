package genetic

import (
	"fmt"
	"slices"
)

// scripted returns a turn's entry in one of the script's lists, if there is one and it still applies.
func scripted[T any](r *Run, list []T) (entry T, ok bool) {
	if r.turn >= len(list) || r.Generations > 0 || r.round > 0 {
		return entry, false
	}
	return list[r.turn], true
}

func (r *Run) validateScript() error {
	script, genes := &r.Config.Script, len(r.Space.Loci)
	switch children := len(r.Brood); {
	case len(script.Picks) > children:
		return fmt.Errorf("%d picks are given, but there are only %d children", len(script.Picks), children)
	case len(script.Cuts) > len(r.pairs):
		return fmt.Errorf("cuts are given for %d pairs, but there are only %d", len(script.Cuts), len(r.pairs))
	case len(script.Mutations) > children:
		return fmt.Errorf("mutations are given for %d children, but there are only %d", len(script.Mutations), children)
	}
	for i, pick := range script.Picks {
		if from, to := r.Island(r.Brood[i].Island); pick < from || pick >= to {
			return fmt.Errorf("given pick %d is individual %d, but must be from %d to %d", i+1, pick+1, from+1, to)
		}
	}
	for i, cuts := range script.Cuts {
		switch {
		case r.Space.Permutation && len(cuts) > 0 && (len(cuts) != 2 || !ascend(cuts, 0, genes)):
			return fmt.Errorf("the given cuts of pair %d must be two, ascending from 0 to %d", i+1, genes)
		case !r.Space.Permutation && !ascend(cuts, 1, genes-1):
			return fmt.Errorf("the given cuts of pair %d must ascend from 1 to %d", i+1, genes-1)
		}
	}
	for i, positions := range script.Mutations {
		if !ascend(slices.Sorted(slices.Values(positions)), 0, genes-1) {
			return fmt.Errorf("the given mutations of child %d must be different genes from 1 to %d", i+1, genes)
		}
	}
	return nil
}

func ascend(values []int, low, high int) bool {
	for _, value := range values {
		if value < low || value > high {
			return false
		}
		low = value + 1
	}
	return true
}
