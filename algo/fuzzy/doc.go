// Package fuzzy models and evaluates Mamdani, Sugeno and Tsukamoto systems.
//
// A [System] is plain data. [Compile] turns it into an [Engine], whose Evaluate
// gives the outputs and whose Explain gives every number on the way to them.
// A piecewise-linear aggregate is defuzzified in closed form, and any other to
// 1e-6 of the output's range.
//
// The packages fis, fll and fcl read and write other programs' files.
package fuzzy
