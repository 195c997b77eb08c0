// Package search holds search methods that do not depend on the problem.
//
// A [Problem] packs its states into numbers, and may have further abilities: [Reversible], [Dense], [Informed] and
// [Pruner]. Each method is a run with Step, Clone, Bytes, Solution and an [Outcome]:
//
//   - [NewGraphSearch] is depth-first, breadth-first, uniform-cost, greedy, A or A*, by its [Strategy].
//   - [NewBackward] and [NewBidirectional] run it from the goals, and from both ends.
//   - [NewBacktracking] keeps one path, and is also iterative deepening and IDA*.
//   - [NewHillClimbing], [NewTabuSearch] and [NewSimulatedAnnealing] keep one state.
//
// [NewAudit] finds the true remaining costs of a finite problem, and holds a heuristic to them.
//
// Costs that agree to 10 digits count as equal, so that rounding never reopens a node or faults a heuristic.
// A run and its clones may be used on different goroutines, and a run that is not being stepped may be read and
// cloned from several.
package search
