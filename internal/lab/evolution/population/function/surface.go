package function

import (
	"strings"
	"unicode/utf8"

	"aiviz/algo/evolve/landscape"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/typed"
)

// longestFormula keeps the heat map quick.
const longestFormula = 1000

// surface is a landscape with its wording.
type surface struct {
	landscape.Landscape
	// name is empty for a formula, and written is the right-hand side.
	name, written string
	// scalable functions have any number of variables.
	scalable bool
}

func builtIn(dimensions int) []surface {
	return []surface{
		{landscape.Hills(), "hills", "five bumps, the highest near (2.5,\u00a02)", false},
		{landscape.Ripples(), "ripples", "x·sin(10πx) + 1", false},
		{landscape.Sphere(dimensions), "sphere", "Σ xᵢ²", true},
		{landscape.Rastrigin(dimensions), "rastrigin", "Σ (xᵢ² + 10 − 10·cos 2πxᵢ)", true},
		{landscape.Ackley(dimensions), "ackley", "20 + e − 20·exp(−0.2·√mean xᵢ²) − exp(mean cos 2πxᵢ)", true},
		{landscape.Rosenbrock(), "rosenbrock", "100·(y − x²)² + (1 − x)²", false},
		{landscape.Himmelblau(), "himmelblau", "(x² + y − 11)² + (x + y² − 7)²", false},
	}
}

func landscapeNames() (names []string) {
	for _, s := range builtIn(1) {
		names = append(names, s.name)
	}
	return append(names, formulaKey)
}

func (s surface) typed() bool { return s.name == "" }

func (s *settings) chosen() (surface, error) {
	if all := builtIn(s.dimensions); s.landscape < len(all) {
		return all[s.landscape], nil
	}
	return parse(s.formula)
}

func parse(text string) (surface, error) {
	if utf8.RuneCountInString(text) > longestFormula {
		return surface{}, lab.Refuse(formulaKey, "it is limited to %d characters", longestFormula)
	}
	parsed, err := typed.Parse(formulaKey, text, variables)
	if err != nil {
		return surface{}, err
	}
	count := 1
	if parsed.Uses(1) {
		count = 2
	}
	return surface{
		Landscape: landscape.Landscape{Value: parsed.Eval, Loci: landscape.Box(count, -2, 2), Maximised: true},
		written:   strings.Join(strings.Fields(text), " "),
	}, nil
}
