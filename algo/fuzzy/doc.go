// Package fuzzy models and evaluates Mamdani, Sugeno and Tsukamoto systems.
//
// A [System] is plain data. [Compile] turns it into an [Engine], whose Evaluate
// gives the outputs and whose Explain gives every number on the way to them.
// Piecewise-linear output sets are defuzzified in closed form, and smooth ones
// to 1e-6 of the output's range.
//
// The packages fis, fll and fcl read and write other programs' files.
package fuzzy
