package designer

import (
	"aiviz/algo/fuzzy"
	"aiviz/internal/setting"
)

// FiniteSettings hold the sets and relations on finite universes, which stand beside the system.
type FiniteSettings struct {
	Elements, SetNames []string
	Sets               [][]float64
	SetA, SetB         string

	X, Y, Z                 []string
	Conditions, Conclusions [][]float64
	// Seen is one row, over X.
	Seen [][]float64
	// Relation, unless empty, replaces the union of the rules.
	Relation, Second   [][]float64
	Pairing, Composing fuzzy.TNorm
}

// MostElements is the size of the largest finite universe.
const MostElements = 24

func (s *FiniteSettings) fields() setting.Fields {
	type row = []float64
	return setting.Fields{
		setting.Names(&s.Elements, "elements", MostElements, "Ann", "Ben", "Cora", "Dan", "Eva").Doc("Elements", "The universe, with commas between its elements."),
		setting.Names(&s.SetNames, "set-names", 10, "drives well", "drives fast").Doc("Sets", "The sets' names, with commas between them."),
		setting.Rows(&s.Sets, "sets", row{0.8, 0, 1, 0.4, 0.6}, row{0.3, 0.9, 0.5, 1, 0.7}).Doc("Grades", "A row of grades for each set."),
		setting.Text(&s.SetA, "set-a", "").Doc("Set A", "The first set.").OnlyView(),
		setting.Text(&s.SetB, "set-b", "").Doc("Set B", "The second set.").OnlyView(),

		setting.Names(&s.X, "x", MostElements, "10°", "20°", "30°", "40°").Doc("Universe X", "What the conditions are about, with commas between the elements."),
		setting.Names(&s.Y, "y", MostElements, "off", "slow", "fast").Doc("Universe Y", "What the conclusions are about."),
		setting.Names(&s.Z, "z", MostElements, "silent", "hum", "loud").Doc("Universe Z", "What the second relation leads to."),
		setting.Rows(&s.Conditions, "conditions", row{1, 0.6, 0.1, 0}, row{0, 0.3, 0.8, 1}).Doc("Conditions", "A set on X for each rule."),
		setting.Rows(&s.Conclusions, "conclusions", row{1, 0.5, 0}, row{0, 0.4, 1}).Doc("Conclusions", "A set on Y for each rule."),
		setting.Rows(&s.Seen, "seen", row{0, 0.5, 1, 0.2}).Doc("Observation", "One set on X."),
		setting.Rows(&s.Relation, "relation").Doc("Relation R", "A row for each element of X, instead of the rules' union."),
		setting.Rows(&s.Second, "second-relation", row{1, 0.2, 0}, row{0.4, 1, 0.3}, row{0, 0.5, 0.9}).Doc("Relation S", "A row for each element of Y."),
		setting.OneOf(&s.Pairing, "pairing", setting.Named("min", fuzzy.Minimum), setting.Named("product", fuzzy.Product)).Doc("A × B by", "How a rule's two sets make its relation."),
		setting.OneOf(&s.Composing, "composition", setting.Named("max-min", fuzzy.Minimum), setting.Named("max-product", fuzzy.Product)).Doc("Compose by", "How grades combine along a path."),
	}
}
