package designer

import (
	"slices"
	"strconv"

	"aiviz/internal/setting"
)

const inputsKey = "inputs"

// Settings are those of both tabs, which load the same lesson. Each tab puts its own in the form.
type Settings struct {
	Inputs []float64
	// Variable, Term and Output name what is on show. A name that the system lacks means the first.
	Variable, Term, Output string
	AllRules, EditRules    bool
}

// Fields declares the settings.
func (s *Settings) Fields() setting.Fields {
	return setting.Fields{
		setting.List(&s.Inputs, inputsKey).Doc("Inputs", "A value for each input, in order.").In(setting.Hidden),
		setting.Text(&s.Variable, "variable", "").Doc("Variable", "The variable whose terms are shown.").OnlyView(),
		setting.Text(&s.Term, "term", "").Doc("Term", "The term that the fields below edit. A click on a curve chooses it too.").OnlyView(),
		setting.Text(&s.Output, "output", "").Doc("Output", "The output on show.").OnlyView(),
		setting.Flag(&s.AllRules, "all-rules", false).Doc("Show rules that do not fire", "").OnlyView(),
		setting.Flag(&s.EditRules, "edit-rules", false).Doc("Edit the rules as text", "").OnlyView(),
	}
}

// Declared returns the settings at their defaults.
func Declared() setting.Fields { return new(Settings).Fields() }

// FreeName is the stem with the first number that makes it unlike the names taken.
func FreeName(stem string, taken []string) string {
	for n := len(taken) + 1; ; n++ {
		if name := stem + strconv.Itoa(n); !slices.Contains(taken, name) {
			return name
		}
	}
}
