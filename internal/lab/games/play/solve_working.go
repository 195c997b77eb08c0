package play

import (
	"fmt"
	"strings"

	"aiviz/algo/game"
	"aiviz/internal/lab"
	"aiviz/internal/lab/games/play/kit"
	"aiviz/internal/number"
	"aiviz/plotting"
)

var solveCode = []string{
	"label positions, children first:",
	"  an end: by the rules",
	"  one of its moves wins: won",
	"  else a move draws: drawn",
	"  else: lost",
	"mark the winner's strategy:",
	"  one of its own moves (OR)",
	"  all of the other's (AND)",
}

func (s solver) working(r *solution) plotting.Working {
	if s.task == wait {
		return s.waiting()
	}
	var n lab.Notebook
	switch n.Code = solveCode; {
	case r.At == 0:
		root := r.Vertices[0]
		n.Head(1, "Who wins with the best play?")
		n.Line(fmt.Sprintf("Positions in the game graph: %s.", grouped(len(r.Vertices))))
		n.Line(fmt.Sprintf("Nodes in its tree: %s. Different games: %s.", number.Show(root.Nodes), number.Show(root.Games)))
		n.Aside("The tree has a position once for each way to reach it, and each copy gets the same label.")
	case r.finished():
		s.noteStrategy(&n, r)
	default:
		s.noteLabel(&n, r)
	}
	return n.Working
}

func (s solver) noteLabel(n *lab.Notebook, r *solution) {
	v := r.Vertices[r.current()]
	mover := v.Position.Turn
	line, reason := 5, "Every move loses"
	switch {
	case len(v.Arcs) == 0 && s.board == nil:
		line, reason = 2, "A leaf goes by the sign of its value, "+show(s.rules.Evaluate(v.Position))
	case len(v.Arcs) == 0:
		line, reason = 2, "The game is over"
	case v.Result == mover.Wins():
		line, reason = 3, "One winning move is enough"
	case v.Result == game.Draw:
		line, reason = 4, "No move wins, but not all lose"
	}
	n.Head(line, fmt.Sprintf("Label %s, with %s to move", s.vertexName(r, r.current()), side(mover)))
	for _, result := range []game.Outcome{mover.Wins(), game.Draw, mover.Other().Wins()} {
		if names := s.movesTo(r, v, result); len(names) > 0 {
			n.Inked(resultInk(result), fmt.Sprintf("After %s: %s.", strings.Join(names, ", "), verdict(result)))
		}
	}
	n.Result(reason + ": " + verdict(v.Result) + ".")
	s.noteNimSum(n, v.Position)
}

func (s solver) noteStrategy(n *lab.Notebook, r *solution) {
	root, player := r.Vertices[0], r.strategy.Player
	n.Head(6, "A winning strategy for "+side(player))
	if root.Result == game.Draw {
		n.Title = "A strategy that never loses, for " + side(player)
	}
	if chosen := r.moment().chosen; chosen != nil {
		s.noteMove(n, *chosen)
	}
	n.Inked(resultInk(root.Result), fmt.Sprintf("With the best play it is over in %s: %s.", number.Count(root.Plies, "ply", "plies"), verdict(root.Result)))
	if winning := s.movesTo(r, root, root.Position.Turn.Wins()); len(winning) > 0 {
		n.Line("The moves that win: " + strings.Join(winning, ", "))
	}
	if player != root.Position.Turn && root.Best >= 0 {
		n.Line(fmt.Sprintf("Every move of %s loses, and that one holds out longest.", side(player.Other())))
	}
	n.Aside(fmt.Sprintf("The strategy is an AND/OR subtree. It needs one move where %s moves, and an answer to every move of %s.", side(player), side(player.Other())))
	s.noteNimSum(n, root.Position)
}

func resultInk(result game.Outcome) plotting.Ink {
	if result == game.Draw {
		return plotting.Class(2)
	}
	return kit.Ink(game.Player(result - game.MaxWins))
}
