// Package choice declares the setting that every lab of the Evolution tab shares, and that chooses among them.
package choice

import "aiviz/internal/setting"

// Key is the setting's key.
const Key = "problem"

// Problem is what is evolved.
type Problem int

// The problems.
const (
	Function Problem = iota
	Colouring
	Network
	Fuzzy
	Regression
	TwoGoals
)

func (p Problem) String() string {
	return [...]string{"function", "colouring", "network", "fuzzy", "regression", "two-goals"}[p]
}

// Field declares the setting.
func Field(variable *Problem, standard Problem) setting.Field {
	return setting.Enum(variable, Key, standard, []Problem{Function, Colouring, Network, Fuzzy, Regression, TwoGoals}).
		Doc("Problem", "What is evolved. Choosing another starts a new lesson.")
}

// Title names a new lesson of the problem.
func (p Problem) Title() string {
	return [...]string{"A function", "Graph colouring", "A network's structure", "Tuning a fuzzy system", "Symbolic regression", "Two goals"}[p]
}

// FitsPoints reports whether the problem is to fit a lesson's table.
func (p Problem) FitsPoints() bool { return p == Network || p == Fuzzy || p == Regression }
