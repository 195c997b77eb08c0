package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/xuri/excelize/v2"

	"aiviz/algo/fuzzy/fll"
	"aiviz/internal/catalog"
	"aiviz/internal/lesson"
)

// sample is a row of three overlapping classes in four columns.
func sample(random *rand.Rand) (values [4]float64, class string) {
	c := random.IntN(3)
	for i := range values {
		values[i] = math.Round(1000*(random.NormFloat64()+float64(2*((c+i)%3)))) / 1000
	}
	return values, string(rune('p' + c))
}

func writeTable(path string, rows int, random *rand.Rand) error {
	text := []byte("a,b,c,d,kind\n")
	for range rows {
		v, class := sample(random)
		text = fmt.Appendf(text, "%g,%g,%g,%g,%s\n", v[0], v[1], v[2], v[3], class)
	}
	return os.WriteFile(path, text, 0o600)
}

func writeWorkbook(path string, rows int, random *rand.Rand) error {
	book := excelize.NewFile()
	defer book.Close()
	err := book.SetSheetRow("Sheet1", "A1", &[]string{"a", "b", "c", "d"})
	for row := 2; err == nil && row < rows+2; row++ {
		values, _ := sample(random)
		err = book.SetSheetRow("Sheet1", fmt.Sprint("A", row), new(values[:]))
	}
	if err != nil {
		return err
	}
	return book.SaveAs(path)
}

func writeCities(path string, cities int, random *rand.Rand) error {
	text := fmt.Appendf(nil, "NAME: scattered\nTYPE: TSP\nDIMENSION: %d\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n", cities)
	for i := range cities {
		text = fmt.Appendf(text, "%d %d %d\n", i+1, random.IntN(1e6), random.IntN(1e6))
	}
	return os.WriteFile(path, text, 0o600)
}

// writeSystem makes a full grid of about so many rules on two inputs.
func writeSystem(path string, rules int, random *rand.Rand) error {
	const outputTerms = 7
	var text strings.Builder
	variable := func(header string, terms int) {
		fmt.Fprintf(&text, "%s\n range: 0 %d\n", header, terms-1)
		for i := range terms {
			fmt.Fprintf(&text, " term: t%d Triangle %d %d %d\n", i, i-1, i, i+1)
		}
	}
	side := int(math.Round(math.Sqrt(float64(rules))))
	text.WriteString("Engine: grid\n")
	variable("InputVariable: x", side)
	variable("InputVariable: y", side)
	variable("OutputVariable: z", outputTerms)
	text.WriteString(" aggregation: Maximum\n defuzzifier: Centroid\nRuleBlock:\n conjunction: Minimum\n implication: Minimum\n")
	for i := range side * side {
		fmt.Fprintf(&text, " rule: if x is t%d and y is t%d then z is t%d\n", i/side, i%side, random.IntN(outputTerms))
	}
	system, _, err := fll.Parse(text.String())
	if err == nil {
		_, err = catalog.Destination{Path: path}.Write(lesson.Lesson{System: system})
	}
	return err
}
