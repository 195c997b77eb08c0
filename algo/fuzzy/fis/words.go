// Package fis reads and writes the .fis files of MATLAB's Fuzzy Logic Toolbox
// and Octave's fuzzy toolkit.
package fis

import (
	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

type layout = exchange.Layout

// The shapes from rampmf on are those that fuzzylite writes into a .fis. They
// are read, but never written.
var shapes = exchange.Vocabulary[layout]{
	{Text: "trimf", Meaning: layout{Shape: fuzzy.Triangle}},
	{Text: "trapmf", Meaning: layout{Shape: fuzzy.Trapezoid}},
	{Text: "gaussmf", Meaning: layout{Shape: fuzzy.Gaussian, Order: "10"}},
	{Text: "gauss2mf", Meaning: layout{Shape: fuzzy.TwoGaussians, Order: "1032"}},
	{Text: "gbellmf", Meaning: layout{Shape: fuzzy.Bell, Order: "120"}},
	{Text: "sigmf", Meaning: layout{Shape: fuzzy.Sigmoid, Order: "10"}},
	{Text: "dsigmf", Meaning: layout{Shape: fuzzy.SigmoidDifference, Order: "1032"}},
	{Text: "psigmf", Meaning: layout{Shape: fuzzy.SigmoidProduct, Order: "1032"}},
	{Text: "smf", Meaning: layout{Shape: fuzzy.SShape}},
	{Text: "zmf", Meaning: layout{Shape: fuzzy.ZShape}},
	{Text: "pimf", Meaning: layout{Shape: fuzzy.PiShape}},
	{Text: "linsmf", Meaning: layout{Shape: fuzzy.Ramp}},
	{Text: "linzmf", Meaning: layout{Shape: fuzzy.Ramp, Order: "10"}},
	{Text: "constant", Meaning: layout{Shape: fuzzy.Constant}},
	{Text: "linear", Meaning: layout{Shape: fuzzy.Linear}},
	{Text: "rampmf", Meaning: layout{Shape: fuzzy.Ramp}},
	{Text: "rectmf", Meaning: layout{Shape: fuzzy.Rectangle}},
	{Text: "discretemf", Meaning: layout{Shape: fuzzy.Points}},
	{Text: "cosinemf", Meaning: layout{Shape: fuzzy.Cosine}},
	{Text: "spikemf", Meaning: layout{Shape: fuzzy.Spike}},
	{Text: "concavemf", Meaning: layout{Shape: fuzzy.Concave}},
}

var tNorms = exchange.Vocabulary[fuzzy.TNorm]{
	{Text: "min", Meaning: fuzzy.Minimum},
	{Text: "prod", Meaning: fuzzy.Product},
	{Text: "algebraic_product", Meaning: fuzzy.Product},
	{Text: "bounded_difference", Meaning: fuzzy.BoundedDifference},
	{Text: "drastic_product", Meaning: fuzzy.DrasticProduct},
	{Text: "einstein_product", Meaning: fuzzy.EinsteinProduct},
	{Text: "hamacher_product", Meaning: fuzzy.HamacherProduct},
	{Text: "nilpotent_minimum", Meaning: fuzzy.NilpotentMinimum},
}

var sNorms = exchange.Vocabulary[fuzzy.SNorm]{
	{Text: "max", Meaning: fuzzy.Maximum},
	{Text: "probor", Meaning: fuzzy.AlgebraicSum},
	{Text: "algebraic_sum", Meaning: fuzzy.AlgebraicSum},
	{Text: "sum", Meaning: fuzzy.Sum},
	{Text: "bounded_sum", Meaning: fuzzy.BoundedSum},
	{Text: "normalized_sum", Meaning: fuzzy.BoundedSum},
	{Text: "drastic_sum", Meaning: fuzzy.DrasticSum},
	{Text: "einstein_sum", Meaning: fuzzy.EinsteinSum},
	{Text: "hamacher_sum", Meaning: fuzzy.HamacherSum},
	{Text: "nilpotent_maximum", Meaning: fuzzy.NilpotentMaximum},
}

var defuzzifiers = exchange.Vocabulary[fuzzy.Defuzzifier]{
	{Text: "centroid", Meaning: fuzzy.Centroid},
	{Text: "bisector", Meaning: fuzzy.Bisector},
	{Text: "mom", Meaning: fuzzy.MeanOfMaxima},
	{Text: "som", Meaning: fuzzy.SmallestOfMaxima},
	{Text: "lom", Meaning: fuzzy.LargestOfMaxima},
	{Text: "wtaver", Meaning: fuzzy.WeightedAverage},
	{Text: "wtsum", Meaning: fuzzy.WeightedSum},
}
