// Package fll reads and writes the FuzzyLite Language.
package fll

import (
	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

var tNorms = exchange.Vocabulary[fuzzy.TNorm]{
	{Text: "Minimum", Meaning: fuzzy.Minimum},
	{Text: "AlgebraicProduct", Meaning: fuzzy.Product},
	{Text: "BoundedDifference", Meaning: fuzzy.BoundedDifference},
	{Text: "DrasticProduct", Meaning: fuzzy.DrasticProduct},
	{Text: "EinsteinProduct", Meaning: fuzzy.EinsteinProduct},
	{Text: "HamacherProduct", Meaning: fuzzy.HamacherProduct},
	{Text: "NilpotentMinimum", Meaning: fuzzy.NilpotentMinimum},
}

// NormalizedSum is (a + b)/max(1, a + b), which is the bounded sum.
var sNorms = exchange.Vocabulary[fuzzy.SNorm]{
	{Text: "Maximum", Meaning: fuzzy.Maximum},
	{Text: "AlgebraicSum", Meaning: fuzzy.AlgebraicSum},
	{Text: "BoundedSum", Meaning: fuzzy.BoundedSum},
	{Text: "NormalizedSum", Meaning: fuzzy.BoundedSum},
	{Text: "DrasticSum", Meaning: fuzzy.DrasticSum},
	{Text: "EinsteinSum", Meaning: fuzzy.EinsteinSum},
	{Text: "HamacherSum", Meaning: fuzzy.HamacherSum},
	{Text: "NilpotentMaximum", Meaning: fuzzy.NilpotentMaximum},
	{Text: "UnboundedSum", Meaning: fuzzy.Sum},
}

var defuzzifiers = exchange.Vocabulary[fuzzy.Defuzzifier]{
	{Text: "Centroid", Meaning: fuzzy.Centroid},
	{Text: "Bisector", Meaning: fuzzy.Bisector},
	{Text: "MeanOfMaximum", Meaning: fuzzy.MeanOfMaxima},
	{Text: "SmallestOfMaximum", Meaning: fuzzy.SmallestOfMaxima},
	{Text: "LargestOfMaximum", Meaning: fuzzy.LargestOfMaxima},
	{Text: "WeightedAverage", Meaning: fuzzy.WeightedAverage},
	{Text: "WeightedSum", Meaning: fuzzy.WeightedSum},
}

// sugenoOnly says of each type of weighted defuzzifier whether it rules out
// Tsukamoto's method.
var sugenoOnly = exchange.Vocabulary[bool]{
	{Text: "TakagiSugeno", Meaning: true},
	{Text: "Tsukamoto", Meaning: false},
	{Text: "Automatic", Meaning: false},
}

var selections = exchange.Vocabulary[fuzzy.Selection]{
	{Text: "General", Meaning: fuzzy.AllRules},
	{Text: "First", Meaning: fuzzy.FirstRules},
	{Text: "Last", Meaning: fuzzy.LastRules},
	{Text: "Highest", Meaning: fuzzy.HighestRules},
	{Text: "Lowest", Meaning: fuzzy.LowestRules},
	{Text: "Threshold", Meaning: fuzzy.ByThreshold},
	{Text: "Proportional", Meaning: fuzzy.Proportional},
}

var booleans = exchange.Vocabulary[bool]{
	{Text: "true", Meaning: true},
	{Text: "false", Meaning: false},
}
