package relation_test

import (
	"fmt"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/relation"
)

func ExampleCompose() {
	r := relation.Relation{{0.7, 0.5}, {0.8, 0.4}}
	s := relation.Relation{{0.9, 0.6, 0.2}, {0.1, 0.7, 0.5}}
	fmt.Printf("%.2f\n", relation.Compose(r, s, fuzzy.Minimum))
	fmt.Printf("%.2f\n", relation.Compose(r, s, fuzzy.Product))
	// Output:
	// [[0.70 0.60 0.50] [0.80 0.60 0.40]]
	// [[0.63 0.42 0.25] [0.72 0.48 0.20]]
}

func ExampleUnion() {
	cold := relation.Product([]float64{1, 0.4}, []float64{1, 0.5, 0}, fuzzy.Minimum)
	hot := relation.Product([]float64{0.2, 1}, []float64{0, 0.3, 1}, fuzzy.Minimum)
	fmt.Println(relation.Union(cold, hot))
	// Output: [[1 0.5 0.2] [0.4 0.4 1]]
}
