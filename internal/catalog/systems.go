package catalog

import (
	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fis"
)

// exchangeFormat is another program's file for a fuzzy system.
type exchangeFormat struct {
	parse func(text string) (*fuzzy.System, []string, error)
}

func systemFormat(extension string) (exchangeFormat, bool) {
	if extension == ".fis" {
		return exchangeFormat{parse: fis.Parse}, true
	}
	return exchangeFormat{}, false
}
