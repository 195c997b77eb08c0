// Package blocks is the blocks world: a move takes a block with nothing on it to the table, or onto another such block.
package blocks

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"aiviz/algo/search"
)

// MaxBlocks is the most blocks.
const MaxBlocks = 12

// Table stands where a block's number could. Blocks are numbered from 0 in the order of their letters.
const Table = 15

// World is the stacks, each written as its blocks' capital letters from the bottom up.
type World []string

// Parse reads stacks written like "AC B", in either case. Spaces, commas or slashes part them.
func Parse(text string) (World, error) {
	w := World(strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;/|", r) }))
	_, err := w.letters()
	return w, err
}

func (w World) String() string { return strings.Join(w, " ") }

// letters are the blocks' names, in order.
func (w World) letters() (string, error) {
	var all []rune
	for i, stack := range w {
		for _, r := range stack {
			switch {
			case r < 'A' || r > 'Z':
				return "", fmt.Errorf("stack %d: a block is a letter from A to Z, not %q", i+1, r)
			case slices.Contains(all, r):
				return "", fmt.Errorf("stack %d: there is already a block %c", i+1, r)
			case len(all) == MaxBlocks:
				return "", fmt.Errorf("there are more than the limit of %d blocks", MaxBlocks)
			}
			all = append(all, r)
		}
	}
	if len(all) == 0 {
		return "", errors.New("there are no blocks: write stacks from the bottom up, like AC B")
	}
	slices.Sort(all)
	return string(all), nil
}

// Problem leads from one world to another. The order of the stacks on the table does not matter.
type Problem struct {
	// Letters name the blocks.
	Letters     string
	start, goal search.State
}

// New checks a problem.
func New(from, to World) (*Problem, error) {
	letters, err := from.letters()
	if err != nil {
		return nil, fmt.Errorf("the start: %w", err)
	}
	wanted, err := to.letters()
	if err != nil {
		return nil, fmt.Errorf("the goal: %w", err)
	}
	if letters != wanted {
		return nil, fmt.Errorf("the start has the blocks %s, but the goal has %s", letters, wanted)
	}
	p := &Problem{Letters: letters}
	p.start, p.goal = p.state(from), p.state(to)
	return p, nil
}

func (p *Problem) state(w World) (s search.State) {
	for _, stack := range w {
		under := Table
		for _, letter := range stack {
			block := strings.IndexRune(p.Letters, letter)
			s, under = Put(s, block, under), block
		}
	}
	return s
}

// Under is what a block stands on.
func Under(s search.State, block int) int { return int(s >> (4 * block) & 15) }

// Put stands a block on something else, without asking whether that is allowed.
func Put(s search.State, block, under int) search.State {
	return s&^(15<<(4*block)) | search.State(under)<<(4*block)
}

// World unpacks a state, with the stacks in the order of their bottom blocks.
func (p *Problem) World(s search.State) (w World) {
	var above [Table + 1]byte
	for block := range p.Letters {
		above[Under(s, block)] = p.Letters[block]
	}
	for block := range p.Letters {
		if Under(s, block) != Table {
			continue
		}
		var stack []byte
		for letter := p.Letters[block]; letter != 0; letter = above[strings.IndexByte(p.Letters, letter)] {
			stack = append(stack, letter)
		}
		w = append(w, string(stack))
	}
	return w
}

// Transfer tells which block an Operator moves, and onto what.
func Transfer(operator int32) (block, onto int) { return int(operator / 16), int(operator % 16) }

func (p *Problem) Start() search.State        { return p.start }
func (p *Problem) IsGoal(s search.State) bool { return s == p.goal }
func (p *Problem) Goals() []search.State      { return []search.State{p.goal} }

func (p *Problem) Successors(from search.State, moves []search.Move) []search.Move {
	var covered [Table + 1]bool
	for block := range p.Letters {
		covered[Under(from, block)] = true
	}
	move := func(block, onto int) {
		if !covered[block] && onto != block && onto != Under(from, block) {
			moves = append(moves, search.Move{To: Put(from, block, onto), Cost: 1, Operator: int32(16*block + onto)})
		}
	}
	for block := range p.Letters {
		move(block, Table)
		for onto := range p.Letters {
			if !covered[onto] {
				move(block, onto)
			}
		}
	}
	return moves
}

func (p *Problem) Predecessors(to search.State, moves []search.Move) []search.Move {
	first := len(moves)
	moves = p.Successors(to, moves)
	for i := first; i < len(moves); i++ {
		block, _ := Transfer(moves[i].Operator)
		moves[i].Operator = int32(16*block + Under(to, block))
	}
	return moves
}

// Measure is a heuristic that counts blocks which must still move. Both are consistent.
type Measure uint8

const (
	// Unsettled counts the blocks that stand on the wrong thing, or anywhere above such a block.
	Unsettled Measure = iota
	// Misplaced counts the blocks that stand on the wrong thing.
	Misplaced
)

// Counts reports whether a block is counted on the way from a state to another.
func (m Measure) Counts(s, end search.State, block int) bool {
	for ; block != Table; block = Under(s, block) {
		if wrong := Under(s, block) != Under(end, block); wrong || m == Misplaced {
			return wrong
		}
	}
	return false
}

// Heuristics lists the Measures in order.
func (p *Problem) Heuristics() (list []search.Heuristic) {
	towards := func(m Measure, end search.State) search.Estimate {
		return func(s search.State) (count float64) {
			for block := range p.Letters {
				if m.Counts(s, end, block) {
					count++
				}
			}
			return count
		}
	}
	for m, name := range []string{"unsettled", "misplaced"} {
		list = append(list, search.Heuristic{Name: name, ToGoal: towards(Measure(m), p.goal), FromStart: towards(Measure(m), p.start)})
	}
	return list
}
