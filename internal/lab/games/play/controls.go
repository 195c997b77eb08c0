package play

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/game"
	"aiviz/algo/game/tree"
	"aiviz/internal/lab"
	"aiviz/internal/lab/games/choice"
	"aiviz/internal/lab/games/play/kit"
	"aiviz/internal/lab/limit"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// limitGrowth is how much continuing multiplies the node limit by.
const limitGrowth = 4

func (m *model) Controls() lab.Controls {
	controls := append(lab.ControlsOf(m.lesson, new(settings).fields(m.game)), m.continueButton(), lab.Seed(m.lesson))
	m.hideUnused(controls)
	given, isTree := m.kit.(kit.Tree)
	if isTree {
		text := controls.At("tree")
		// A text of one line stays in a plain field, which wraps it.
		if m.editing || strings.Contains(m.treeText, "\n") {
			text.Kind = setting.Lines
		}
		if m.editing {
			text.Place, text.Label = setting.Below, text.Help
		}
		controls = append(append(controls, lab.Button("random", "Random tree", m.randomTree)), m.leafControls(given.Tree)...)
	} else {
		controls = m.withPlay(controls)
	}
	offer(controls.At("depth"), "to the end", 12)
	offer(controls.At("keep"), "all", 6)
	for i := range controls {
		if c := &controls[i]; m.task == answer && !c.View && c.Key != choice.Key {
			c.Then(m.keepingAnswer(c.Key))
		}
	}
	return controls
}

// offer makes a count's control a list of its word for 0 and the usual counts. A lesson may hold a larger one.
func offer(c *lab.Control, word string, most int) {
	c.Kind, c.Options = setting.Choice, []string{word}
	for count := 1; count <= most; count++ {
		c.Options = append(c.Options, strconv.Itoa(count))
	}
	if !slices.Contains(c.Options, c.Text) {
		c.Options = append(c.Options, c.Text)
	}
}

func (m *model) stop() limit.Nodes {
	now, next := m.config.Limit, min(limitGrowth*m.config.Limit, game.MaxNodes)
	return limit.Nodes{Lesson: m.lesson, Now: now, Next: next, Stopped: "Stopped at " + grouped(now) + " nodes.", Offer: grouped(next)}
}

func (m *model) continueButton() lab.Control {
	button := m.stop().Button("Raise the node limit")
	button.Place = setting.More
	return button
}

// keepingAnswer stores the program's answer with the edit of any control that does not set the moves itself.
func (m *model) keepingAnswer(key string) func(lesson.Lesson) lesson.Lesson {
	return func(l lesson.Lesson) lesson.Lesson {
		switch key {
		case "moves", "heaps", "back", "restart":
			return l
		}
		return m.withMoves(l, m.seen())
	}
}

func (m *model) hideUnused(controls lab.Controls) {
	// Games of heaps have no static values to go by.
	valued := !m.hasHeaps()
	for _, group := range []struct {
		used bool
		keys []string
	}{
		{m.method == solving, []string{"show", "only-strategy"}},
		{m.method != solving, []string{"depth", "order", "quiet", "extra", "keep", "tactical", "any-win", "limit", "continue"}},
		{valued && m.config.Depth > 0, []string{"quiet", "extra"}},
		{valued || m.config.Keep > 0, []string{"keep"}},
		{m.method == averaging, []string{"m", "n"}},
		{m.board == nil, []string{"tree", "editor", "root", "branching", "levels", "inner-values"}},
		{m.board != nil, []string{"program", "moves", "tactical", "any-win"}},
		{m.task != analyse, []string{"hint"}},
		{m.hasHeaps(), []string{"heaps"}},
		{m.game == choice.Nim, []string{"misere"}},
	} {
		if !group.used {
			controls.Hide(group.keys...)
		}
	}
}

func (m *model) withPlay(controls lab.Controls) lab.Controls {
	controls.Resets("moves", "heaps")
	controls.Resets(treeview.FoldsKey, "heaps", "moves")
	return append(controls,
		lab.Button("back", "Take back", func() (lesson.Lesson, error) { return m.movedTo(m.takenBack()), nil }),
		lab.Button("restart", "New game", func() (lesson.Lesson, error) { return m.movedTo(m.played[:1]), nil }),
	)
}

// leafKey names the control of a tree's node, by its number in the order of the text.
func leafKey(node int) string { return "node." + strconv.Itoa(node) }

func (m *model) leafControls(t *tree.Tree) (controls lab.Controls) {
	for i := range t.Len() {
		if node := t.Node(i); len(node.Children) == 0 {
			var value float64
			field := setting.Number(&value, leafKey(i), node.Value, -tree.MaxValue, tree.MaxValue).Doc("Leaf", "The leaf's value, for MAX.").In(setting.Hidden)
			controls = append(controls, lab.Editing(field, func() (lesson.Lesson, error) {
				edited, err := t.With(i, value)
				if err != nil {
					return lesson.Lesson{}, err
				}
				return m.lesson.With("tree", edited.String()), nil
			}))
		}
	}
	return controls
}

// randomTree draws a uniform tree from the next seed. With inner values, each node's is near its parent's, as in a real game.
func (m *model) randomTree() (lesson.Lesson, error) {
	nodes := 0.0
	for level := range m.levels + 1 {
		nodes += math.Pow(float64(m.branching), float64(level))
	}
	if nodes > tree.MaxNodes {
		return lesson.Lesson{}, fmt.Errorf("%d levels of %d children make %s nodes, more than the limit of %d", m.levels, m.branching, number.Show(nodes), tree.MaxNodes)
	}
	l := m.lesson.Reseeded()
	random := rand.New(rand.NewPCG(l.Seed, 0))
	var grow func(level, value int) string
	grow = func(level, value int) string {
		if level == m.levels {
			return strconv.Itoa(value)
		}
		children, static := make([]string, m.branching), ""
		for i := range children {
			next := random.IntN(30) - 9
			if m.valueInner {
				next, static = value+random.IntN(11)-5, strconv.Itoa(value)+":"
			}
			children[i] = grow(level+1, next)
		}
		return static + "(" + strings.Join(children, " ") + ")"
	}
	return l.With("tree", grow(0, 0)).Without(treeview.FoldsKey), nil
}
