package play

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"aiviz/algo/game"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// task is what the run is for.
type task int

const (
	// analyse finds the best move for whoever is to move, when the program has no seat.
	analyse task = iota
	// answer finds the program's next move, which the lesson does not hold yet.
	answer
	// review goes over the program's last move, which it does.
	review
	// advise finds the user's best move.
	advise
	// wait has no steps: the program has not moved, and it is not its turn.
	wait
)

// reply holds the program's answer once it has been shown. A run shares one with its clones.
type reply struct{ atomic.Pointer[game.Move] }

// replay reads the moves of the lesson.
func (m *model) replay() error {
	start := m.rules.Start()
	if m.board == nil {
		start.Turn = m.rootPlayer
		m.played = []game.Move{{To: start}}
		return nil
	}
	m.played = []game.Move{{To: start}}
	for i, name := range strings.FieldsFunc(m.moves, func(r rune) bool { return strings.ContainsRune(" \t\r\n,;[]", r) }) {
		legal := game.Legal(m.rules, m.played[i].To)
		if len(legal) == 0 {
			return fmt.Errorf("move %d, %q, comes after the end of the game", i+1, name)
		}
		at, err := setting.IndexOf(m.moveNames(legal), name)
		if err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
		m.played = append(m.played, legal[at])
	}
	return nil
}

func (m *model) moveNames(moves []game.Move) []string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = m.kit.MoveName(move.Code)
	}
	return names
}

// isProgram reports whether the program plays a side.
func (m *model) isProgram(p game.Player) bool {
	return m.board != nil && m.seat == [...]seat{game.Max: firstSeat, game.Min: secondSeat}[p]
}

func (m *model) chooseTask() (_ task, root int) {
	last := len(m.played) - 1
	now := m.played[last].To
	switch inPlay := m.rules.Outcome(now) == game.InPlay; {
	case m.board == nil || m.seat == noSeat:
		return analyse, last
	case inPlay && m.isProgram(now.Turn):
		return answer, last
	case inPlay && m.hint:
		return advise, last
	}
	for i := last - 1; i >= 0; i-- {
		if m.isProgram(m.played[i].To.Turn) {
			return review, i
		}
	}
	return wait, last
}

// withAnswer is the game so far, with the run's choice if that is the program's next move.
func (m *model) withAnswer(chosen *game.Move) []game.Move {
	if m.task == answer && chosen != nil {
		return append(slices.Clip(m.played), *chosen)
	}
	return m.played
}

// show notes what a run has on the screen.
func (m *model) show(r *reply, chosen *game.Move) {
	if m.onShow.Store(r); chosen != nil {
		r.Store(chosen)
	}
}

// seen is the game as the user has seen it. An edit stores it, so that other settings cannot undo a move that was made.
func (m *model) seen() []game.Move {
	if r := m.onShow.Load(); r != nil {
		return m.withAnswer(r.Load())
	}
	return m.played
}

func (m *model) withMoves(l lesson.Lesson, played []game.Move) lesson.Lesson {
	return l.With("moves", strings.Join(m.moveNames(played[1:]), " "))
}

// movedTo is the lesson at another position, to which the hint and the folds do not apply.
func (m *model) movedTo(played []game.Move) lesson.Lesson {
	return m.withMoves(m.lesson, played).Without("hint").Without(treeview.FoldsKey)
}

// takenBack goes back to before the user's last move, if there is one.
func (m *model) takenBack() []game.Move {
	played := m.seen()
	for i := len(played) - 2; i >= 0; i-- {
		if !m.isProgram(played[i].To.Turn) {
			return played[:i+1]
		}
	}
	return played
}
