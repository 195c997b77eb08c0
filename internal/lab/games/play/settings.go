package play

import (
	"errors"
	"fmt"

	"aiviz/algo/game"
	"aiviz/algo/game/grundy"
	"aiviz/algo/game/nim"
	"aiviz/algo/game/tree"
	"aiviz/internal/lab"
	"aiviz/internal/lab/games/choice"
	"aiviz/internal/lab/games/play/kit"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

type method int

const (
	minimax method = iota
	negamax
	alphaBeta
	negamaxAlphaBeta
	averaging
	solving
)

func (m method) String() string {
	return [...]string{"minimax", "negamax", "alpha-beta", "negamax-alpha-beta", "averaging", "solve"}[m]
}

// seat is the side that the program plays.
type seat int

const (
	noSeat seat = iota
	secondSeat
	firstSeat
)

// below is the choice of lower panel.
type below int

const (
	tableBelow below = iota
	curveBelow
	nothingBelow
)

func (b below) choose(table, curve lab.Panel) lab.Panel {
	return [...]lab.Panel{tableBelow: table, curveBelow: curve, nothingBelow: nil}[b]
}

const (
	standardTree  = "((-2 7 2) (-4 8 -1)) ((-2 6 5 6) (12 23 10))"
	standardLimit = 5_000_000
)

type settings struct {
	game   choice.Game
	method method
	// config lacks what the method and the seed decide.
	config              game.Config
	treeText            string
	rootPlayer          game.Player
	branching, levels   int
	valueInner, editing bool
	heaps               []int
	misere              bool
	seat                seat
	moves               string
	hint                bool
	asGraph, onlyWinner bool
	folds               treeview.Folds
	below               below
}

// fields declares the settings, with the defaults that suit a game.
func (s *settings) fields(g choice.Game) setting.Fields {
	standard, depth, heaps := alphaBeta, 0, []int{2, 3, 4}
	switch g {
	case choice.Grundy:
		standard, heaps = solving, []int{7}
	case choice.Nim:
		standard = solving
	case choice.TicTacToe:
		depth = 2
	case choice.ConnectFour:
		depth = 4
	default:
	}
	c := &s.config
	return setting.Fields{
		choice.Field(&s.game, g),
		setting.Enum(&s.method, "method", standard, []method{minimax, negamax, alphaBeta, negamaxAlphaBeta, averaging, solving}).
			Doc("Method", "How the move is found. Solve labels every position as won, lost or drawn, and marks a strategy."),
		setting.OneOf(&s.asGraph, "show", setting.Named("tree", false), setting.Named("graph", true)).
			Doc("Show", "The solved game as a tree, or as a graph in which equal positions are merged.").OnlyView(),
		setting.Flag(&s.onlyWinner, "only-strategy", false).Doc("Only the strategy", "Leave the rest of the tree out once the strategy is marked.").OnlyView(),
		setting.Integer(&c.M, "m", 2, 1, tree.MaxChildren).Doc("m, for MAX", "A MAX node takes the mean of its m largest children.").Slide(1, 5, 1),
		setting.Integer(&c.N, "n", 2, 1, tree.MaxChildren).Doc("n, for MIN", "A MIN node takes the mean of its n smallest children.").Slide(1, 5, 1),
		setting.ZeroIs("to the end", &c.Depth, setting.Integer(&c.Depth, "depth", depth, 0, game.MaxDepth)).Doc("Depth", "How many plies to look ahead."),
		setting.OneOf(&c.Order, "order", setting.Named("as-given", game.AsGiven), setting.Named("reversed", game.Reversed), setting.Named("best-first", game.BestFirst),
			setting.Named("perfect", game.Perfect), setting.Named("worst", game.Worst), setting.Named("shuffled", game.Shuffled)).
			Doc("Move order", "Best-first goes by each move's static value. Perfect and worst go by its true value, found beforehand."),
		setting.Text(&s.treeText, "tree", standardTree).Doc("Tree", "Brackets hold a node's children. 5:(4 7) gives an inner node the static value 5."),
		setting.Flag(&s.editing, "editor", false).Doc("Edit it below", "Give the tree's text the room under the figure.").OnlyView(),
		setting.Custom(&s.heaps, "heaps", heaps, heapsText, parseHeaps).Doc("Heaps", "The sizes of the heaps at the start."),
		setting.Flag(&s.misere, "misere", false).Doc("Last coin loses", "Misère play: whoever takes the last coin loses.").In(setting.More),
		setting.Listed(&s.seat, "program", "off", "second", "first").Doc("Program plays", "Play against the program, which moves second or first. Off lets you move for both sides."),
		setting.Flag(&s.hint, "hint", false).Doc("Hint", "Search for your move, and mark it on the board."),
		setting.Text(&s.moves, "moves", "").Doc("Moves", "The moves so far, of both sides, with spaces between them.").In(setting.More),
		setting.ZeroIs("off", &c.Quiet, setting.Number(&c.Quiet, "quiet", 0, 0, tree.MaxValue)).
			Doc("Quiet below K", "Variable depth: past the depth, go on until |f(parent) − f(child)| < K. Type a number, or off."),
		setting.Integer(&c.Extra, "extra", 4, 0, game.MaxDepth).Doc("Extra plies", "The most plies that variable depth may add.").In(setting.More),
		setting.ZeroIs("all", &c.Keep, setting.Integer(&c.Keep, "keep", 0, 0, tree.MaxChildren)).
			Doc("Moves tried", "Selective search: try only this many moves at each node, the best by static value."),
		setting.Flag(&c.Tactical, "tactical", false).Doc("Wins and blocks only", "Selective search: take a win at once, and leave out moves that allow one.").In(setting.More),
		setting.Flag(&c.AnyWin, "any-win", false).Doc("All wins are equal", "Otherwise a win loses a point for each ply, so that a quicker one is better.").In(setting.More),
		setting.Integer(&c.Limit, "limit", standardLimit, 1, game.MaxNodes).Doc("Node limit", "The search stops after this many nodes, and can be continued.").In(setting.More),
		setting.OneOf(&s.rootPlayer, "root", setting.Named("max", game.Max), setting.Named("min", game.Min)).Doc("Root", "Who moves at the root of the tree.").In(setting.More),
		setting.Integer(&s.branching, "branching", 3, 1, tree.MaxChildren).Doc("Random: branching", "The children of each inner node of a random tree.").In(setting.More),
		setting.Integer(&s.levels, "levels", 3, 1, tree.MaxDepth).Doc("Random: levels", "The plies of a random tree.").In(setting.More),
		setting.Flag(&s.valueInner, "inner-values", false).Doc("Random: inner values", "Give a random tree's inner nodes static values, which a limited depth needs.").In(setting.More),
		lab.Below(&s.below, "step table", "curve", "nothing").In(setting.More),
		s.folds.Field(),
	}
}

func heapsText(heaps []int) string {
	sizes := make([]float64, len(heaps))
	for i, heap := range heaps {
		sizes[i] = float64(heap)
	}
	return number.Spaced(sizes)
}

func parseHeaps(text string) ([]int, error) {
	sizes, err := number.ParseList(text)
	if err != nil {
		return nil, err
	}
	heaps := make([]int, len(sizes))
	for i, size := range sizes {
		if heaps[i], err = setting.ParseInteger(number.Exact(size), 0, grundy.MaxCoins); err != nil {
			return nil, fmt.Errorf("heap %d: %w", i+1, err)
		}
	}
	return heaps, nil
}

func (s *settings) hasHeaps() bool { return s.game == choice.Grundy || s.game == choice.Nim }

// newKit sets up the chosen game.
func (s *settings) newKit(written lesson.Lesson) (kit.Kit, error) {
	switch s.game {
	case choice.Tree:
		t, err := tree.Parse(lab.AsTyped(written, "tree", s.treeText))
		if fault, ok := errors.AsType[*tree.Fault](err); ok {
			return nil, &setting.Error{Key: "tree", Err: fault, Line: fault.Line, Column: fault.Column}
		}
		if err != nil {
			return nil, lab.About("tree", err)
		}
		return kit.NewTree(t), nil
	case choice.Grundy:
		g, err := grundy.New(s.heaps...)
		return kit.Grundy{Game: g}, lab.About("heaps", err)
	case choice.Nim:
		g, err := nim.New(s.heaps, s.misere)
		return kit.Nim{Game: g}, lab.About("heaps", err)
	case choice.TicTacToe:
		return kit.TicTacToe{}, nil
	case choice.ConnectFour:
		return kit.ConnectFour{}, nil
	default:
		return nil, lab.Refuse(choice.Key, "%v has no moves to search", s.game)
	}
}

func (s *settings) negates() bool { return s.method == negamax || s.method == negamaxAlphaBeta }

// reorders reports whether a node's children may be drawn in another order than they are given in.
func (s *settings) reorders() bool {
	return s.method != solving && (s.config.Order != game.AsGiven || s.config.Keep > 0)
}

// searchConfig completes the config with the method.
func (s *settings) searchConfig(seed uint64) game.Config {
	c := s.config
	c.Seed = seed
	c.Negamax = s.negates()
	c.Prune = s.method == alphaBeta || s.method == negamaxAlphaBeta
	if s.method != averaging {
		c.M, c.N = 1, 1
	}
	return c
}
