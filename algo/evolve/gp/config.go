package gp

import (
	"errors"
	"fmt"
	"slices"
)

// The limits of a Config and its Cases.
const (
	MaxPopulation  = 5000
	MaxGenerations = 1000
	MaxTournament  = 100
	MaxDepth       = 17
	MaxStartDepth  = 5
	MaxConstant    = 1_000_000
	MaxDecimals    = 4
	MaxCases       = 10_000
	MaxParsimony   = 1e12
)

// Selection is a way to choose a parent by its cost.
type Selection uint8

// The selections.
const (
	Tournament Selection = iota
	Rank
	// Roulette gives each program a share in proportion to 1/(1 + cost).
	Roulette
)

// Config is everything that decides a run, but for the cases.
type Config struct {
	// Functions are drawn from with equal chances.
	Functions []Op
	// Constants lie from −Constants to Constants, with that many Decimals. With 0 there are none.
	Constants, Decimals int
	// StartDepth bounds the first generation's random trees, and MaxDepth all trees.
	StartDepth, MaxDepth int
	// The Elite best programs of a Population pass on unchanged.
	Population, Elite int
	Selection         Selection
	TournamentSize    int
	// Crossover is the chance of that operator. Otherwise Mutation is the chance of a mutation, and the rest are copies.
	Crossover, Mutation float64
	Loss                Loss
	// Parsimony is what each node adds to a program's error to make its cost, which selection goes by.
	Parsimony float64
	// The run ends with a generation that has an error of 0 or under Tolerance, or that is the last of Generations.
	Tolerance   float64
	Generations int
	// Evaluations, unless 0, is never exceeded: a generation starts only if it is sure to fit.
	Evaluations int
	// First begins generation 0, and Script breeds from those programs to begin generation 1, after its elite.
	First  []Program
	Script []Move
	Seed   uint64
}

// Operator is a way to make children.
type Operator uint8

// The operators. Keep is elitism, and a Script cannot use it.
const (
	Keep Operator = iota
	Reproduce
	Mutate
	Cross
)

// Arity is the number of parents, and of children.
func (o Operator) Arity() int {
	if o == Cross {
		return 2
	}
	return 1
}

// Move is one use of an operator, with all its choices made.
type Move struct {
	Operator Operator
	// Parents are places in the population, and Cuts are nodes of those programs.
	Parents, Cuts [2]int
	// Graft is the subtree that a mutation puts in.
	Graft Program
}

// Check reports what keeps the configuration from running on that many inputs.
func (c *Config) Check(inputs int) error {
	err := errors.Join(
		within("the number of functions", len(c.Functions), 1, len(Functions())),
		within("the largest constant", c.Constants, 0, MaxConstant), within("the constants' decimals", c.Decimals, 0, MaxDecimals),
		within("the start depth", c.StartDepth, 1, MaxStartDepth), within("the depth limit", c.MaxDepth, 1, MaxDepth),
		within("the population", c.Population, max(2, len(c.First)), MaxPopulation), within("the elite", c.Elite, 0, max(c.Population-1, 0)),
		within("the selection", c.Selection, Tournament, Roulette), within("the tournament size", c.TournamentSize, 1, MaxTournament),
		within("the chance of crossover", c.Crossover, 0, 1), within("the chance of mutation", c.Mutation, 0, 1),
		within("the loss", c.Loss, Absolute, Squared), within("the parsimony", c.Parsimony, 0, MaxParsimony),
		within("the number of generations", c.Generations, 0, MaxGenerations),
	)
	switch {
	case err != nil:
		return err
	case !(c.Tolerance >= 0):
		return fmt.Errorf("the tolerance is %g, and must be 0 or more", c.Tolerance)
	case c.Evaluations != 0 && c.Evaluations < c.Population:
		return fmt.Errorf("the limit of %d evaluations is less than the %d of the first generation", c.Evaluations, c.Population)
	case slices.ContainsFunc(c.Functions, func(op Op) bool { return !slices.Contains(Functions(), op) }):
		return errors.New("a function is not one that evolution can build with")
	}
	for i, p := range c.First {
		if err := c.checkTree(p, inputs); err != nil {
			return fmt.Errorf("first program %d: %w", i+1, err)
		}
	}
	return c.checkScript(inputs)
}

func within[T ~int | ~uint8 | ~float64](name string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s is %v, and must be from %v to %v", name, value, least, most)
}

func (c *Config) checkTree(p Program, inputs int) error {
	if !p.valid(inputs) {
		return fmt.Errorf("its nodes do not make a tree over %d inputs", inputs)
	}
	if !c.allows(p) {
		return fmt.Errorf("it has depth %d and %d nodes, and the limits are %d and %d", p.Depth(), len(p), c.MaxDepth, MaxSize)
	}
	return nil
}

func (c *Config) allows(p Program) bool { return len(p) <= MaxSize && p.Depth() <= c.MaxDepth }

// checkScript counts programs and nodes from 1 in its messages, as people do.
func (c *Config) checkScript(inputs int) error {
	children := c.Elite
	for i, move := range c.Script {
		if err := c.checkMove(move, inputs); err != nil {
			return fmt.Errorf("move %d of the script: %w", i+1, err)
		}
		children += move.Operator.Arity()
	}
	if children > c.Population {
		return fmt.Errorf("the elite and the script make %d programs, and the population is %d", children, c.Population)
	}
	return nil
}

func (c *Config) checkMove(move Move, inputs int) error {
	if err := within("the operator", move.Operator, Reproduce, Cross); err != nil {
		return err
	}
	for k, parent := range move.Parents[:move.Operator.Arity()] {
		if parent < 0 || parent >= len(c.First) {
			return fmt.Errorf("there is no program %d among the %d first programs given", parent+1, len(c.First))
		}
		if cut, size := move.Cuts[k], len(c.First[parent]); cut < 0 || cut >= size {
			return fmt.Errorf("there is no node %d among the %d of program %d", cut+1, size, parent+1)
		}
	}
	if move.Operator == Mutate {
		return c.checkTree(move.Graft, inputs)
	}
	return nil
}
