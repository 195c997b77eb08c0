package lesson

import (
	"errors"
	"fmt"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/setting"
)

// Locate adds to an error the line of a lesson's text that it is about, where that can be told.
func Locate(text string, err error) error {
	line := 0
	if invalid, ok := errors.AsType[*fuzzy.InvalidError](err); ok {
		line = lineInSystem(text, invalid.Place)
	} else if about, ok := errors.AsType[*setting.Error](err); ok {
		line = lineOfKey(text, about.Key)
	}
	if line == 0 {
		return err
	}
	return fmt.Errorf("line %d: %w", line, err)
}

// eachKey visits the key, or the table's name, that each line starts with.
func eachKey(text string, found func(key string) bool) (line int) {
	for each := range strings.Lines(text) {
		line++
		key, _, _ := strings.Cut(each[:min(len(each), 200)], "=")
		if found(strings.ToLower(strings.Trim(key, " \t\n[]\"'"))) {
			return line
		}
	}
	return 0
}

func lineOfKey(text, wanted string) int {
	return eachKey(text, func(key string) bool { return strings.EqualFold(key, wanted) })
}

// lineInSystem counts tables, which works for files laid out as Write lays them out.
func lineInSystem(text string, wanted fuzzy.Place) int {
	var at fuzzy.Place
	wanted.Rule = 0 // The message names the rule; this finds its block.
	return eachKey(text, func(key string) bool {
		switch key {
		case "system.inputs", "system.outputs":
			at = fuzzy.Place{Variable: at.Variable + 1}
		case "system.inputs.terms", "system.outputs.terms":
			at.Term++
		case "system.blocks":
			at = fuzzy.Place{Block: at.Block + 1}
		}
		return strings.HasPrefix(key, "system") && at == wanted
	})
}
