package function

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"aiviz/algo/evolve"
	"aiviz/algo/formula"
	"aiviz/internal/setting"
)

// longestFormula keeps the heat map quick.
const longestFormula = 1000

// surface is a function over a box, as a problem on reals.
type surface struct {
	value     func(point []float64) float64
	loci      []evolve.Locus
	maximised bool
	// scalable functions have any number of variables.
	scalable bool
	// written is the right-hand side.
	written string
}

func (s surface) Space() evolve.Space { return evolve.Space{Loci: s.loci} }

func (s surface) Cost(point []float64) float64 {
	if s.maximised {
		return -s.value(point)
	}
	return s.value(point)
}

func landscapeNames() (names []string) {
	for _, l := range landscapes() {
		names = append(names, l.name)
	}
	return append(names, formulaKey)
}

func (s *settings) typed() bool { return s.landscape == len(landscapes()) }

func (s *settings) chosen() (surface, error) {
	if s.typed() {
		return parse(s.formula)
	}
	return landscapes()[s.landscape].surface(s.dimensions), nil
}

// parse reads a formula, which may run over several lines.
func parse(text string) (surface, error) {
	if utf8.RuneCountInString(text) > longestFormula {
		return surface{}, &setting.Error{Key: formulaKey, Err: fmt.Errorf("it is limited to %d characters", longestFormula)}
	}
	line := strings.NewReplacer("\r", " ", "\n", " ").Replace(text)
	parsed, err := formula.Parse(line, variables)
	var fault *formula.Error
	if errors.As(err, &fault) {
		before := []rune(text)
		lines := strings.Split(string(before[:max(0, min(len(before), fault.Column-1))]), "\n")
		return surface{}, &setting.Error{Key: formulaKey, Err: errors.New(fault.Cause), Line: len(lines), Column: utf8.RuneCountInString(lines[len(lines)-1]) + 1}
	}
	if err != nil {
		return surface{}, &setting.Error{Key: formulaKey, Err: err}
	}
	count := 1
	if parsed.Uses(1) {
		count = 2
	}
	return surface{value: parsed.Eval, loci: slices.Repeat([]evolve.Locus{{Min: -2, Max: 2}}, count), maximised: true, written: line}, nil
}
