package play

import (
	"cmp"
	"slices"

	"aiviz/algo/game"
	"aiviz/internal/lab"
	"aiviz/internal/lab/games/choice"
	"aiviz/internal/lab/games/play/kit"
	"aiviz/plotting"
)

const (
	// boardGrip is on every board, and its Of is liveBoard on one that shows the game and not a node of the search.
	boardGrip, liveBoard = 1, 1
	// These are the board's part of the main panel, when it is played on and when it only goes with the tree.
	playShare, studyShare = 0.54, 0.3
	wideRoom              = 1.5
)

// moment is how far a run has come, as far as the board is concerned.
type moment struct {
	// atRest is set before the first step and after the last, when the board shows the game and not the current node.
	atRest bool
	// chosen is the root's best move, once the run has finished.
	chosen *game.Move
}

// withBoard places a board, and then the diagram that is drawn for the cell that is left.
// In play only a wide room is shared side by side, as the tree needs the width for the program's moves.
func (m *model) withBoard(room plotting.Room, board plotting.Plot, diagram func(plotting.Room, plotting.Cell) plotting.Plot) plotting.Figure {
	figure := lab.Stack(board, plotting.Plot{}, playShare)
	switch {
	case m.task == analyse && m.game == choice.Grundy:
		// Its heaps are tall and its trees narrow.
		figure = lab.Pair(plotting.Room{Width: 1}, board, plotting.Plot{}, studyShare)
	case m.task == analyse:
		figure = lab.Pair(room, board, plotting.Plot{}, studyShare)
	case room.Width > wideRoom*room.Height:
		figure = lab.Pair(room, board, plotting.Plot{}, min(playShare, room.Height/room.Width))
	}
	figure.Plots[1] = diagram(room, figure.Plots[1].Cell)
	return figure
}

func (m *model) boardPlot(title string, marks []plotting.Mark) plotting.Plot {
	extent := m.board.Extent()
	return plotting.Plot{
		Title: title, Bare: true, Equal: true, Marks: marks, Grip: plotting.Grip{Kind: boardGrip},
		X: plotting.Axis{Min: extent.Min.X, Max: extent.Max.X}, Y: plotting.Axis{Min: extent.Min.Y, Max: extent.Max.Y},
	}
}

// gamePlot shows the game as it stands, with the places to click.
func (m *model) gamePlot(at moment) plotting.Plot {
	played := m.withAnswer(at.chosen)
	now := played[len(played)-1].To
	plot := m.boardPlot(m.status(now), m.board.Draw(now, played[max(0, len(played)-2)].To))
	spots := m.spots(now)
	if len(spots) == 0 {
		return plot
	}
	plot.Grip.Of, plot.Grip.Cursor = liveBoard, plotting.Hand
	if at.chosen != nil && (m.task == analyse || m.task == advise) {
		best := spots[slices.IndexFunc(spots, func(s kit.Spot) bool { return s.Code == at.chosen.Code })]
		plot.Marks = append(plot.Marks, best.Outline(plotting.Stroke{Ink: plotting.Accent, Dashed: true}, 0.15))
		plot.Title = "Best: " + m.kit.MoveName(best.Code)
	}
	names := plotting.Dots{Fade: 1, Size: 2, Describe: func(i int) string { return spots[i].Does }}
	for _, spot := range spots {
		names.At = append(names.At, spot.At)
	}
	plot.Marks = append(plot.Marks, names)
	return plot
}

// spots are where the user can move in a position.
func (m *model) spots(now game.Position) []kit.Spot {
	if m.rules.Outcome(now) != game.InPlay || m.isProgram(now.Turn) {
		return nil
	}
	return m.board.Spots(now)
}

// status says whose turn it is, or how the game ended.
func (m *model) status(now game.Position) string {
	outcome, player := m.rules.Outcome(now), now.Turn
	if outcome != game.InPlay {
		player = game.Player(outcome - game.MaxWins)
	}
	var wording [2]string
	switch {
	case outcome == game.Draw:
		return "A draw"
	case m.seat == noSeat:
		wording = [...]string{side(player) + " to move", side(player) + " has won"}
	case m.isProgram(player):
		wording = [...]string{"The program's move", "The program has won"}
	default:
		wording = [...]string{"Your move, as " + side(player), "You have won"}
	}
	if outcome == game.InPlay {
		return wording[0]
	}
	return wording[1]
}

// gesture folds the tree, or makes the move that was clicked on a board that shows the game.
func (m *model) gesture(at moment, g lab.Gesture) lab.Edit {
	if edit, folded := m.folds.Gesture(m.lesson, g); folded || g.Grip.Kind != boardGrip || g.Grip.Of != liveBoard || g.Secondary {
		return edit
	}
	played := m.withAnswer(at.chosen)
	now := played[len(played)-1].To
	for _, spot := range m.spots(now) {
		if spot.Contains(g.Path[0]) {
			to, _ := game.Play(m.rules, now, spot.Code)
			return lab.Restart(m.movedTo(append(slices.Clip(played), game.Move{To: to, Code: spot.Code})))
		}
	}
	return lab.Edit{}
}

// treeTitle says whose move the tree is about.
func (m *model) treeTitle() string {
	return [...]string{answer: "Behind the program's move", review: "Behind the program's last move", advise: "Behind the hint", wait: ""}[m.task]
}

// noteMove words what the root's best move means for the game.
func (m *model) noteMove(n *lab.Notebook, chosen game.Move) {
	name := m.kit.MoveName(chosen.Code)
	switch {
	case m.board == nil && m.reorders():
		n.Result("The best move is to child " + name + ".")
		n.Aside("Children are numbered as in the tree's text, but drawn in the order tried.")
		return
	case m.board == nil:
		n.Result("The best move is to child " + name + " from the left.")
		return
	}
	spots := m.board.Spots(m.rootPosition())
	does := name + "."
	if words := spots[slices.IndexFunc(spots, func(s kit.Spot) bool { return s.Code == chosen.Code })].Does; words != "mark "+name {
		does = name + ": " + words + "."
	}
	if m.task == review && m.played[m.root+1] != chosen {
		n.Result("With these settings the program would play " + does)
		n.Line("Its move " + m.kit.MoveName(m.played[m.root+1].Code) + " stands.")
		return
	}
	n.Result(cmp.Or([...]string{answer: "The program plays ", review: "The program played ", advise: "The hint is ", wait: ""}[m.task], "The best move is ") + does)
}

// waiting is the working before the program has anything to think about.
func (m *model) waiting() plotting.Working {
	var n lab.Notebook
	n.Head(0, m.status(m.played[len(m.played)-1].To))
	n.Line(m.board.Advice())
	n.Aside("The program replies at once. Step back through the run to see how it chose.")
	return n.Working
}

// gameFacts tell of the game, after the program's move if it has made one.
func (m *model) gameFacts(at moment) []lab.Fact {
	if m.board == nil {
		return nil
	}
	played := m.withAnswer(at.chosen)
	moves, _ := m.withMoves(m.lesson, played).Settings.Get("moves")
	return []lab.Fact{lab.TextFact("moves", moves), lab.TextFact("status", m.status(played[len(played)-1].To))}
}

// moveFact is null until there is a best move.
func (m *model) moveFact(at moment) lab.Fact {
	if at.chosen == nil {
		return lab.DataFact[*string]("move", nil)
	}
	return lab.TextFact("move", m.kit.MoveName(at.chosen.Code))
}
