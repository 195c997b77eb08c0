// Package fcl reads and writes the Fuzzy Control Language of IEC 61131-7, in the
// dialects of jFuzzyLogic and of fuzzylite.
package fcl

import (
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

// Dialect is one of the two forms of the language.
type Dialect uint8

const (
	Standard  Dialect = iota // the standard's, with jFuzzyLogic's shapes
	Fuzzylite                // fuzzylite's
)

type layout = exchange.Layout

// jFuzzyLogic's shapes. Its COSINE gives half the width.
var shapes = exchange.Vocabulary[layout]{
	{Text: "TRIAN", Meaning: layout{Shape: fuzzy.Triangle}},
	{Text: "TRAPE", Meaning: layout{Shape: fuzzy.Trapezoid}},
	{Text: "GAUSS", Meaning: layout{Shape: fuzzy.Gaussian}},
	{Text: "GAUSS2", Meaning: layout{Shape: fuzzy.TwoGaussians}},
	{Text: "GBELL", Meaning: layout{Shape: fuzzy.Bell, Order: "120"}},
	{Text: "SIGM", Meaning: layout{Shape: fuzzy.Sigmoid, Order: "10"}},
	{Text: "DSIGM", Meaning: layout{Shape: fuzzy.SigmoidExcess, Order: "1032"}},
	{Text: "COSINE", Meaning: layout{Shape: fuzzy.Cosine, Order: "10"}},
}

// The words of the standard dialect. Those of fuzzylite's come first in the
// lists below, which then go on with these.
var (
	standardAnd = exchange.Vocabulary[fuzzy.TNorm]{
		{Text: "MIN", Meaning: fuzzy.Minimum},
		{Text: "PROD", Meaning: fuzzy.Product},
		{Text: "BDIF", Meaning: fuzzy.BoundedDifference},
		{Text: "DMIN", Meaning: fuzzy.DrasticProduct},
		{Text: "NIPMIN", Meaning: fuzzy.NilpotentMinimum},
		{Text: "HAMACHER", Meaning: fuzzy.HamacherProduct},
	}
	standardOr = exchange.Vocabulary[fuzzy.SNorm]{
		{Text: "MAX", Meaning: fuzzy.Maximum},
		{Text: "ASUM", Meaning: fuzzy.AlgebraicSum},
		{Text: "BSUM", Meaning: fuzzy.BoundedSum},
		{Text: "DMAX", Meaning: fuzzy.DrasticSum},
		{Text: "NIPMAX", Meaning: fuzzy.NilpotentMaximum},
		{Text: "EINSTEIN", Meaning: fuzzy.EinsteinSum},
	}
	standardAccu = exchange.Vocabulary[fuzzy.SNorm]{
		{Text: "MAX", Meaning: fuzzy.Maximum},
		{Text: "BSUM", Meaning: fuzzy.BoundedSum},
		{Text: "PROBOR", Meaning: fuzzy.AlgebraicSum},
		{Text: "SUM", Meaning: fuzzy.Sum},
	}
)

var tNorms = append(exchange.Vocabulary[fuzzy.TNorm]{
	{Text: "MIN", Meaning: fuzzy.Minimum},
	{Text: "PROD", Meaning: fuzzy.Product},
	{Text: "BDIF", Meaning: fuzzy.BoundedDifference},
	{Text: "DPROD", Meaning: fuzzy.DrasticProduct},
	{Text: "EPROD", Meaning: fuzzy.EinsteinProduct},
	{Text: "HPROD", Meaning: fuzzy.HamacherProduct},
	{Text: "NMIN", Meaning: fuzzy.NilpotentMinimum},
}, standardAnd[3:]...)

// Both programs compute NSUM as (a + b)/max(1, a + b), which is the bounded sum.
var sNorms = append(append(exchange.Vocabulary[fuzzy.SNorm]{
	{Text: "MAX", Meaning: fuzzy.Maximum},
	{Text: "ASUM", Meaning: fuzzy.AlgebraicSum},
	{Text: "BSUM", Meaning: fuzzy.BoundedSum},
	{Text: "NSUM", Meaning: fuzzy.BoundedSum},
	{Text: "DSUM", Meaning: fuzzy.DrasticSum},
	{Text: "ESUM", Meaning: fuzzy.EinsteinSum},
	{Text: "HSUM", Meaning: fuzzy.HamacherSum},
	{Text: "NMAX", Meaning: fuzzy.NilpotentMaximum},
	{Text: "UnboundedSum", Meaning: fuzzy.Sum},
}, standardOr[3:]...), standardAccu[2:]...)

var methods = exchange.Vocabulary[fuzzy.Defuzzifier]{
	{Text: "COG", Meaning: fuzzy.Centroid},
	{Text: "COA", Meaning: fuzzy.Bisector},
	{Text: "MM", Meaning: fuzzy.MeanOfMaxima},
	{Text: "LM", Meaning: fuzzy.SmallestOfMaxima},
	{Text: "RM", Meaning: fuzzy.LargestOfMaxima},
	{Text: "COGS", Meaning: fuzzy.WeightedAverage},
	{Text: "COGF", Meaning: fuzzy.WeightedAverage},
	{Text: "COGSS", Meaning: fuzzy.WeightedSum},
}

var sectionWords = strings.Fields(`function_block end_function_block var_input var_output end_var fuzzify end_fuzzify
	defuzzify end_defuzzify ruleblock end_ruleblock term rule range method default accu act`)

// standardWords cannot be names for jFuzzyLogic, or for our rule parser.
var standardWords = append(strings.Fields(`if then is and or not with very somewhat extremely seldom any real nc
	min max prod bdif dmin dmax nipmin nipmax hamacher einstein asum bsum nsum sum probor cog cogs cogf coa lm rm mm
	trian trape gauss gauss2 gbell sigm dsigm cosine singletons function exp ln log sin cos tan abs nan inf`),
	sectionWords...)
