// Package play is the Games tab's lab for games of two players: it searches or solves a position, and plays against the user.
package play

import (
	"sync/atomic"

	"aiviz/algo/game"
	"aiviz/internal/lab"
	"aiviz/internal/lab/games/choice"
	"aiviz/internal/lab/games/play/kit"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Lab describes the lab.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "games", Title: "Games", Preset: "game-alpha-beta", Open: open,
		Settings: func() setting.Fields { return new(settings).fields(choice.Tree) },
	}
}

// model is what searching and solving share: the game, the moves made in it, and the form.
type model struct {
	settings
	lesson lesson.Lesson
	kit    kit.Kit
	rules  game.Game
	// board is nil for a given tree.
	board kit.Board
	// played starts with a move that only holds the starting position.
	played []game.Move
	task   task
	// root is the place in played of the position that the run works on.
	root int
	// onShow is the reply of the run that is on the screen.
	onShow atomic.Pointer[reply]
}

// mostTacticalMoves keeps a node cheap enough for the tree to be drawn as it is scrubbed.
const mostTacticalMoves = 40

func open(l lesson.Lesson) (lab.Experiment, error) {
	m := new(model)
	// The other defaults depend on the game.
	err := lab.Peek(l, choice.Field(&m.game, choice.Tree))
	if err != nil {
		return nil, err
	}
	if m.lesson, err = l.Load(m.fields(m.game)); err != nil {
		return nil, err
	}
	if m.kit, err = m.newKit(l); err != nil {
		return nil, err
	}
	m.rules = m.kit.Rules()
	m.board, _ = m.kit.(kit.Board)
	if err = m.replay(); err != nil {
		return nil, lab.About("moves", err)
	}
	m.task, m.root = m.chooseTask()
	if m.method == solving {
		return lab.Bind[*solution](solver{m}), nil
	}
	s := searcher{model: m, config: m.searchConfig(l.Seed)}
	if moves := len(game.Legal(m.rules, m.rootPosition())); m.board != nil && s.config.Tactical && moves > mostTacticalMoves {
		return nil, lab.Refuse("tactical", "it tries every reply to every move, and the position has %d moves, more than the limit of %d", moves, mostTacticalMoves)
	}
	if m.board == nil {
		// A tree is small, and may lack the static values that the settings need.
		if _, err = game.NewRun(m.rules, m.rootPosition(), s.config); err != nil {
			return nil, err
		}
	}
	return lab.Bind[*search](s), nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) rootPosition() game.Position { return m.played[m.root].To }

// outline completes a method's outline with what playing needs.
func (m *model) outline(o lab.Outline) lab.Outline {
	o.Speed, o.RestsAtEnd, o.TapGrip = 2, m.task != analyse, boardGrip
	o.Hint = "Click a leaf to change its value, or an inner node to fold it. Scroll to zoom."
	if m.board != nil {
		o.Hint = m.board.Advice() + " Click a node of the tree to fold or unfold it."
	}
	return o
}

func side(p game.Player) string { return [...]string{"MAX", "MIN"}[p] }

// levelName names the player who moves at a ply of the tree. Nobody does in the last row
// of a given tree, though negamax must know whose turn it would be.
func (m *model) levelName(ply int) string {
	if given, ok := m.kit.(kit.Tree); ok && ply == given.Height && !m.negates() {
		return ""
	}
	return side(m.rootPosition().Turn ^ game.Player(ply%2))
}
