package fuzzy

import (
	"slices"
	"sort"
)

// fewRules is how many strengths are quicker to visit than to search.
const fewRules = 4

// prepareCrowd prepares a layer that has several strengths.
func (l *layer) prepareCrowd() {
	slices.Sort(l.strengths)
	n := len(l.strengths)
	if n > fewRules {
		l.groups = append(append(l.groups[:0], l.strengths...), l.strengths...)
		for i := n - 1; i > 0; i-- {
			l.groups[i] = l.combine.Apply(l.groups[2*i], l.groups[2*i+1], l.gamma)
		}
	}
	for w := range l.kinking {
		l.addLevels(w)
	}
}

// kinking yields the strengths whose kinks are to be cut at. A bounded difference costs
// a visit to each rule wherever it is read, and is integrated numerically. One more rule
// beside dozens hardly kinks it, so the quadrature is left to find those kinks that matter.
func (l *layer) kinking(yield func(strength float64) bool) {
	const dozens = 32
	thinned := l.implication == BoundedDifference && l.combine != Sum
	for rank, n := 0, len(l.strengths); rank < n && yield(l.strengths[n-1-rank]); rank++ {
		if thinned && rank >= dozens {
			rank += rank / 4
		}
	}
}

// thin appends the strengths to a buffer in order, with the weakest dropped or merged so
// that the area changes by at most slight. Rules of total strength w imply at most w
// anywhere, and merging them errs by at most w·w·l.run.
func (l *layer) thin(buffer []float64, slight, width float64) []float64 {
	kept, dropped := buffer, 0.0
	for _, w := range l.strengths {
		if (dropped+w)*width < slight/2 {
			dropped += w
		} else {
			kept = append(kept, w)
		}
	}
	slices.Sort(kept)
	for l.run > 0 && len(kept) > 1 {
		w := l.combine.Apply(kept[0], kept[1], l.gamma)
		if w*w*l.run >= slight/2 {
			break
		}
		kept = kept[1:]
		kept[0] = w
	}
	return kept
}

// combined is the aggregation of strengths[from:to].
func (l *layer) combined(from, to int) (total float64) {
	n := len(l.strengths)
	for from, to = from+n, to+n; from < to; from, to = (from+1)/2, to/2 {
		if from%2 == 1 {
			total = l.combine.Apply(total, l.groups[from], l.gamma)
		}
		if to%2 == 1 {
			total = l.combine.Apply(total, l.groups[to-1], l.gamma)
		}
	}
	return total
}

// crowdImplied aggregates what each of the strengths implies.
func (l *layer) crowdImplied(grade float64) float64 {
	if len(l.strengths) > fewRules {
		if total, ok := l.searchCrowd(grade); ok {
			return total
		}
	}
	strongest := len(l.strengths) - 1
	total := l.imply(l.strengths[strongest], grade)
	for i := strongest - 1; i >= 0; i-- {
		y := l.imply(l.strengths[i], grade)
		if total = l.combine.Apply(total, y, l.gamma); y == 0 || total == 1 && l.combine != Sum {
			break // the weaker rules change nothing
		}
	}
	return total
}

// searchCrowd is crowdImplied without a visit to each rule, where the norms allow.
func (l *layer) searchCrowd(grade float64) (total float64, ok bool) {
	n, silent := len(l.strengths), 0
	switch l.implication {
	case Minimum:
	case Product, EinsteinProduct, HamacherProduct:
		return 0, false
	default:
		silent = sort.Search(n, func(i int) bool { return l.implication.Apply(l.strengths[i], grade, l.gamma) > 0 })
	}
	if l.implication != BoundedDifference {
		// The weaker rules give their own strengths, and the others the grade.
		weaker := max(silent, sort.SearchFloat64s(l.strengths, grade))
		return l.combine.Apply(l.combined(silent, weaker), l.combine.repeat(grade, n-weaker, l.gamma), l.gamma), true
	}
	const faint = 1e-6 // below this the subtraction loses the grade
	if l.combine != Sum || grade < faint || l.strengths[n-1] > 1 {
		return 0, false
	}
	return max(0, l.combined(silent, n)-float64(n-silent)*(1-grade)), true
}
