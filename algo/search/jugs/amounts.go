package jugs

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Any is an amount that is left open.
const Any = -1

// Amounts are whole litres, one number a jug.
type Amounts []int

// Parse reads amounts written like 5,0,0 or (? ? 1), where ?, *, _ or x stands for Any.
func Parse(text string) (amounts Amounts, err error) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[](),;", r) }) {
		litres, err := strconv.Atoi(item)
		switch {
		case len(amounts) == MaxJugs:
			return nil, fmt.Errorf("there are more than the limit of %d jugs", MaxJugs)
		case len(item) == 1 && strings.ContainsAny(item, "?*_xX"):
			litres = Any
		case err != nil || litres < 0:
			return nil, fmt.Errorf("jug %d: %q is not a whole number of litres", len(amounts)+1, item)
		}
		amounts = append(amounts, litres)
	}
	return amounts, nil
}

// String writes what Parse reads.
func (a Amounts) String() string {
	items := make([]string, len(a))
	for i, litres := range a {
		if items[i] = strconv.Itoa(litres); litres == Any {
			items[i] = "?"
		}
	}
	return strings.Join(items, ",")
}

// Total adds up the amounts that are known.
func (a Amounts) Total() (litres int) {
	for _, amount := range a {
		litres += max(amount, 0)
	}
	return litres
}

// FitIn checks that there is an amount for each jug, and that the jug can hold it. Only a partial state may have Any.
func (a Amounts) FitIn(capacities Amounts, partial bool) error {
	if len(a) != len(capacities) {
		return fmt.Errorf("there are %d amounts for %d jugs", len(a), len(capacities))
	}
	for jug, litres := range a {
		if litres < 0 && (litres != Any || !partial) {
			return fmt.Errorf("jug %d needs a number of litres", jug+1)
		}
		if litres > capacities[jug] {
			return fmt.Errorf("jug %d holds %d litres, not %d", jug+1, capacities[jug], litres)
		}
	}
	return nil
}

// CheckCapacities refuses jugs that are too few, too many or too large.
func CheckCapacities(capacities Amounts) error {
	if len(capacities) < 2 || len(capacities) > MaxJugs {
		return fmt.Errorf("there must be from 2 to %d jugs, not %d", MaxJugs, len(capacities))
	}
	states := 1
	for jug, litres := range capacities {
		if litres < 1 {
			return fmt.Errorf("jug %d must hold at least 1 litre", jug+1)
		}
		if states *= min(litres, MaxStates) + 1; states > MaxStates {
			return fmt.Errorf("these jugs can be filled in more than the limit of %d ways", MaxStates)
		}
	}
	return nil
}
