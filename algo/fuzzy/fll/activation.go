package fll

import (
	"fmt"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

func parseActivation(words []string) (a fuzzy.Activation, err error) {
	if a.Selection, err = selections.Read("activation", words[0]); err != nil {
		return a, err
	}
	counted := a.Selection >= fuzzy.FirstRules && a.Selection <= fuzzy.LowestRules
	if counted {
		a.Count = 1
	}
	want := len(strings.Fields(formatActivation(a)))
	if len(words) == 1 {
		return a, nil
	}
	if len(words) != want {
		return a, fmt.Errorf("the activation %s takes %d parameters, not %d", words[0], want-1, len(words)-1)
	}
	if counted {
		a.Count, err = exchange.Count(words[1])
	} else {
		err = a.Comparison.UnmarshalText([]byte(words[1]))
	}
	if err == nil && want == 3 {
		a.Threshold, err = exchange.Number(words[2])
	}
	return a, err
}

func formatActivation(a fuzzy.Activation) string {
	name := selections.Spell(a.Selection)
	switch a.Selection {
	case fuzzy.FirstRules, fuzzy.LastRules:
		return fmt.Sprintf("%s %d %v", name, a.Count, a.Threshold)
	case fuzzy.HighestRules, fuzzy.LowestRules:
		return fmt.Sprintf("%s %d", name, a.Count)
	case fuzzy.ByThreshold:
		return fmt.Sprintf("%s %s %v", name, a.Comparison, a.Threshold)
	}
	return name
}
