// Package choice declares the setting that every lab of the Search tab shares, and that chooses among them.
package choice

import "aiviz/internal/setting"

// Key is the setting's key.
const Key = "problem"

// Problem is what is searched.
type Problem int

// The problems. Those from HanoiParts on are solved by taking them apart.
const (
	Graph Problem = iota
	Grid
	Hanoi
	Puzzle
	Jugs
	Blocks
	Queens
	HanoiParts
	Integral
	AndOr
	JugsReduction
)

func (p Problem) String() string {
	return [...]string{"graph", "grid", "hanoi", "puzzle", "jugs", "blocks", "queens", "hanoi-parts", "integral", "and-or", "jugs-reduction"}[p]
}

// Title names a new lesson of the problem.
func (p Problem) Title() string {
	return [...]string{
		"A weighted graph", "A grid", "Towers of Hanoi", "The 8-puzzle", "Water jugs", "Blocks world", "Queens",
		"Hanoi in parts", "Symbolic integration", "An AND/OR graph", "Jugs by reduction",
	}[p]
}

// Field declares the setting.
func Field(variable *Problem, standard Problem) setting.Field {
	return setting.Enum(variable, Key, standard, []Problem{Graph, Grid, Hanoi, Puzzle, Jugs, Blocks, Queens, HanoiParts, Integral, AndOr, JugsReduction}).
		Doc("Problem", "What is searched. Choosing another starts a new lesson.")
}
