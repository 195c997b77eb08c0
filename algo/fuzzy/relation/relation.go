// Package relation builds and composes fuzzy relations on finite universes.
package relation

import "aiviz/algo/fuzzy"

// Relation has a row for each element of one universe, and a column for each of another.
type Relation [][]float64

// Product is A × B under a t-norm: the rule "if A then B".
func Product(a, b []float64, norm fuzzy.TNorm) Relation {
	return build(len(a), len(b), func(x, y int) float64 { return norm.Apply(a[x], b[y], 0) })
}

// Union is the rule base of relations of one size: the maximum in each cell.
func Union(first Relation, others ...Relation) Relation {
	return build(len(first), first.Columns(), func(x, y int) float64 {
		grade := first[x][y]
		for _, r := range others {
			grade = max(grade, r[x][y])
		}
		return grade
	})
}

// Compose is R ∘ S, the maximum over y of norm(R(x, y), S(y, z)). S has a row
// for each of R's columns. A set is a relation of one row.
func Compose(r, s Relation, norm fuzzy.TNorm) Relation {
	return build(len(r), s.Columns(), func(x, z int) (grade float64) {
		for y := range s {
			grade = max(grade, norm.Apply(r[x][y], s[y][z], 0))
		}
		return grade
	})
}

// Columns is the size of the second universe.
func (r Relation) Columns() int {
	if len(r) == 0 {
		return 0
	}
	return len(r[0])
}

func build(rows, columns int, grade func(row, column int) float64) Relation {
	r := make(Relation, rows)
	for x := range r {
		r[x] = make([]float64, columns)
		for y := range r[x] {
			r[x][y] = grade(x, y)
		}
	}
	return r
}
