package trees

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"aiviz/algo/evolve/gp"
)

const moveExamples = "copy 1; mutate 3 at 2 with x / x; cross 1 at 2 with 2 at 4"

var (
	// An item ends at a semicolon or a line's end, unless that is in a quoted name.
	itemPattern  = regexp.MustCompile(`(?:"(?:[^"\\\n]|\\.)*"|[^;\r\n])+`)
	movePatterns = [...]*regexp.Regexp{
		gp.Reproduce: regexp.MustCompile(`(?i)^copy\s+(\d{1,9})$`),
		gp.Mutate:    regexp.MustCompile(`(?i)^mutate\s+(\d{1,9})\s+at\s+(\d{1,9})\s+with\s+(.+)$`),
		gp.Cross:     regexp.MustCompile(`(?i)^cross\s+(\d{1,9})\s+at\s+(\d{1,9})\s+with\s+(\d{1,9})\s+at\s+(\d{1,9})$`),
	}
)

func parseItems[T any](text, kind string, parse func(string) (T, error)) (items []T, err error) {
	const mostBytes = 100_000
	if len(text) > mostBytes {
		return nil, fmt.Errorf("the text is past the limit of %d bytes", mostBytes)
	}
	for _, each := range itemPattern.FindAllString(text, -1) {
		if each = strings.TrimSpace(each); each == "" {
			continue
		}
		item, err := parse(each)
		if err != nil {
			return nil, fmt.Errorf("%s %d: %w", kind, len(items)+1, err)
		}
		items = append(items, item)
	}
	return items, nil
}

func parseFirst(text string, notation gp.Notation) ([]gp.Program, error) {
	return parseItems(text, "program", notation.Parse)
}

func parseScript(text string, notation gp.Notation) ([]gp.Move, error) {
	return parseItems(text, "move", func(text string) (gp.Move, error) { return parseMove(text, notation) })
}

func parseMove(text string, notation gp.Notation) (move gp.Move, err error) {
	for move.Operator = gp.Reproduce; move.Operator <= gp.Cross; move.Operator++ {
		parts := movePatterns[move.Operator].FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		places := []*int{&move.Parents[0], &move.Cuts[0], &move.Parents[1], &move.Cuts[1]}
		for i, part := range parts[1:] {
			if move.Operator == gp.Mutate && i == 2 {
				move.Graft, err = notation.Parse(part)
			} else {
				*places[i], err = strconv.Atoi(part)
				*places[i]--
			}
		}
		return move, err
	}
	return move, fmt.Errorf("write it like one of these: %s", moveExamples)
}
