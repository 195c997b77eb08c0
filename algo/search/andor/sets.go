package andor

import "slices"

// Set is a node of the ordinary graph that is equivalent to an AND/OR graph: the nodes that are still to be
// solved, each once, in the order that they will be. The start is solvable exactly if a path leads to the empty set.
type Set[N comparable] []N

// StartSet is the ordinary graph's start.
func StartSet[N comparable](p Problem[N]) Set[N] { return joined(p, []N{p.Start()}, nil) }

// Successors replace the set's first node by the parts of each of its reductions in turn.
func (set Set[N]) Successors(p Problem[N]) (next []Set[N]) {
	if len(set) > 0 {
		for _, r := range p.Reductions(set[0]) {
			next = append(next, joined(p, r.Parts, set[1:]))
		}
	}
	return next
}

func joined[N comparable](p Problem[N], parts, rest []N) Set[N] {
	set := make(Set[N], 0, len(parts)+len(rest))
	for _, node := range slices.Concat(parts, rest) {
		if !p.Primitive(node) && !slices.Contains(set, node) {
			set = append(set, node)
		}
	}
	return set
}

// SetPath is the path in the ordinary graph that the search's present choices make, up to most sets of it.
func (s *Search[N]) SetPath(most int) []Set[N] {
	path, depth := []Set[N]{StartSet(s.Problem)}, 0
	for set := path[0]; len(set) > 0 && len(path) < most; path = append(path, set) {
		visit, known := s.known[set[0]]
		v := &s.Visits[visit]
		// A node of the search's path comes once, in order of depth. Coming again, it closes a cycle.
		if known && v.Status == Trying && v.Depth == depth {
			depth++
		} else if !known || v.Status != Composed {
			break
		}
		set = joined(s.Problem, v.Reductions[v.Way].Parts, set[1:])
	}
	return path
}
