package fuzzy

import (
	"math"
	"slices"
	"sort"
)

// layer is one set together with the strengths of the rules that conclude it.
// Its implied grade is a rising function of the set's grade.
type layer struct {
	*set
	combine   SNorm
	gamma     float64
	merges    bool      // one strength can stand for all
	strength  float64   // the strongest or the merged one; 0 until a rule fires
	strengths []float64 // all, or the merged one; sorted by prepare
	groups    []float64 // of a crowd: a binary tree whose leaves are the strengths, each node combining its two
	faint     float64   // a grade below this adds nothing that matters
	profile   *profile
	levels    []float64 // the grades, in order, at which the implication kinks or jumps
}

func (l *layer) add(strength float64) {
	switch {
	case !l.merges || l.strength == 0:
		l.strengths = append(l.strengths, strength)
	case l.combine == Maximum:
		strength = higher(l.strength, strength)
		l.strengths[0] = strength
	default:
		strength += l.strength
		l.strengths[0] = strength
	}
	l.strength = higher(l.strength, strength)
}

func (l *layer) clear() { l.strength, l.strengths = 0, l.strengths[:0] }

func (l *layer) crowded() bool { return len(l.strengths) > 1 }

// spanOn returns the set on a cell, or nil if it is 0 or too faint there.
func (l *layer) spanOn(c cell) *span {
	if sp := l.set.spanOn(c); sp != nil && (sp.ya > l.faint || sp.yb > l.faint) {
		return sp
	}
	return nil
}

// leastArea is roughly a lower bound on the implied area.
func (l *layer) leastArea() float64 {
	switch area := l.area * lower(l.strength, 1); l.implication {
	case Minimum, Product:
		return area
	case EinsteinProduct:
		return area / 2
	case HamacherProduct:
		return area / max(1, l.gamma)
	case BoundedDifference:
		// Its subtraction leaves noise, which the quadrature must not chase.
		return l.area * rounding / (smoothDoubt * smallPart)
	}
	return 0
}

func (l *layer) prepare() {
	l.levels = l.levels[:0]
	if !l.crowded() {
		l.addLevels(l.strength)
	} else {
		l.prepareCrowd()
	}
	if len(l.levels) > 1 {
		slices.Sort(l.levels)
	}
}

func (l *layer) addLevels(strength float64) {
	switch l.implication {
	case Minimum:
		l.levels = append(l.levels, strength)
	case BoundedDifference:
		l.levels = append(l.levels, threshold(strength))
	case NilpotentMinimum:
		l.levels = append(l.levels, strength, threshold(strength))
	}
}

// threshold is the grade above which a sliver starts. It stays below 1, however weak the rule.
func threshold(strength float64) float64 { return min(1-strength, 1-0x1p-53) }

// levelBetween returns a level strictly between two grades: of many, the middle one.
func (l *layer) levelBetween(a, b float64) (level float64, found bool) {
	if a > b {
		a, b = b, a
	}
	if len(l.levels) <= fewRules {
		for _, level := range l.levels {
			if a < level && level < b {
				return level, true
			}
		}
		return 0, false
	}
	from := sort.Search(len(l.levels), func(i int) bool { return l.levels[i] > a })
	to := sort.SearchFloat64s(l.levels, b)
	if from >= to {
		return 0, false
	}
	return l.levels[(from+to)/2], true
}

func (l *layer) implied(grade float64) float64 {
	if l.crowded() {
		return l.crowdImplied(grade)
	}
	return l.imply(l.strength, grade)
}

func (l *layer) imply(strength, grade float64) float64 {
	if l.implication == Minimum {
		return min(strength, grade)
	}
	return l.implication.Apply(strength, grade, l.gamma)
}

// implyAll turns grades into implied grades.
func (l *layer) implyAll(grades *[5]float64) {
	if len(l.strengths) > fewRules {
		for i, g := range grades {
			grades[i] = l.implied(g)
		}
		return
	}
	source := *grades
	l.implication.applyAll(l.strengths[0], grades, l.gamma)
	for _, w := range l.strengths[1:] {
		implied := source
		l.implication.applyAll(w, &implied, l.gamma)
		l.combine.applyAll(grades, &implied, l.gamma)
	}
}

// limit is the implied grade as the set's grade leaves one value for another.
func (l *layer) limit(grade, towards float64) float64 {
	y := l.implied(grade)
	if l.implication == DrasticProduct || l.implication == NilpotentMinimum {
		// These norms jump. A step that just clears their allowance for rounding shows if they do so here.
		step := math.Copysign(min(2*rounding, math.Abs(towards-grade)/2), towards-grade)
		if beside := l.implied(grade + step); math.Abs(beside-y) > 2*math.Abs(step)*float64(len(l.strengths)) {
			return beside
		}
	}
	return y
}

// linear reports whether, between levels, a straight set implies a straight one.
func (l *layer) linear() bool {
	return l.implication != EinsteinProduct && l.implication != HamacherProduct &&
		(!l.crowded() || l.combine == Sum)
}

// part is a layer on an interval within one cell.
type part struct {
	*layer
	span   *span
	ga, gb float64 // the set's grades at the ends
	ya, yb float64 // the implied grades there
}

func (p *part) flat() bool { return p.ya == p.yb }

func (p *part) straight() bool { return p.flat() || p.span.inner == nil && p.linear() }

// grade is the set's grade at x, on an interval from a to b.
func (p *part) grade(a, b, x float64) float64 {
	if p.span.inner == nil {
		return between(Point{a, p.ga}, Point{b, p.gb}, x)
	}
	return p.at(x)
}

// height is the implied grade at x, on an interval from a to b.
func (p *part) height(a, b, x float64) float64 {
	if p.flat() {
		return p.ya
	}
	return p.implied(p.grade(a, b, x))
}

// reaches finds where the set's grade passes a level.
func (p *part) reaches(a, b, level float64) float64 {
	if p.span.inner == nil {
		return a + (b-a)*((level-p.ga)/(p.gb-p.ga))
	}
	return p.curve.reaches(a, b, p.ga, p.gb, level)
}
