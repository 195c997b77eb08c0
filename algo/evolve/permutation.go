package evolve

import "slices"

// Index is a gene of a permutation, which holds each of 0 to n-1 once.
type Index interface{ ~int | ~int32 | ~float64 }

// Run copies length genes from the position first on, wrapping round the end.
func Run[G any](chromosome []G, first, length int) []G {
	head := chromosome[first:min(first+length, len(chromosome))]
	return slices.Concat(head, chromosome[:length-len(head)])
}

// Transfer is gene transfer between permutations. It returns the target with the run inserted
// after its first position genes, and without its own copies of the run's genes.
func Transfer[G Index](target, run []G, position int) []G {
	inRun := members(run, len(target))
	result := appendOthers(make([]G, 0, len(target)), target[:position], inRun)
	return appendOthers(append(result, run...), target[position:], inRun)
}

// Cuts draws two different cuts of n genes, with 0 ≤ from < to ≤ n.
func Cuts(random Random, n int) (from, to int) {
	from, to = random.IntN(n+1), random.IntN(n)
	if to >= from {
		return from, to + 1
	}
	return to, from
}

// OrderCrossover returns the child that has first[from:to] in the same place. Its other places,
// from the second cut on and wrapping round, take the remaining genes in the order that second
// has them from that cut on.
func OrderCrossover[G Index](first, second []G, from, to int) []G {
	n, kept := len(first), members(first[from:to], len(first))
	child := append(make([]G, 0, n), first[from:to]...)
	child = appendOthers(appendOthers(child, second[to:], kept), second[:to], kept)
	return Run(child, n-from, n)
}

func members[G Index](genes []G, n int) []bool {
	member := make([]bool, n)
	for _, gene := range genes {
		member[int(gene)] = true
	}
	return member
}

func appendOthers[G Index](list, genes []G, excluded []bool) []G {
	for _, gene := range genes {
		if !excluded[int(gene)] {
			list = append(list, gene)
		}
	}
	return list
}
