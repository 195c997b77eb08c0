// Package choice declares the setting that both labs of the TSP tab share, and that chooses between them.
package choice

import "aiviz/internal/setting"

// Key is the setting's key.
const Key = "problem"

// Problem is the kind of round trip.
type Problem int

// The problems.
const (
	Classic Problem = iota
	Roads
)

func (p Problem) String() string { return [...]string{"classic", "roads"}[p] }

// Title names a new lesson of the problem.
func (p Problem) Title() string { return [...]string{"A shortest tour", "A road map"}[p] }

// Field declares the setting.
func Field(variable *Problem, standard Problem) setting.Field {
	return setting.Enum(variable, Key, standard, []Problem{Classic, Roads}).
		Doc("Problem", "The shortest tour, or the best route over roads with fuzzy times and rush hours. Choosing the other starts a new lesson, on the same towns if it can.")
}
