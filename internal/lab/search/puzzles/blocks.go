package puzzles

import (
	"slices"
	"strings"

	"aiviz/algo/search"
	"aiviz/algo/search/blocks"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Blocks is the blocks world.
func Blocks() subject.Problem {
	return subject.Problem{Choice: choice.Blocks, New: func() subject.Settings { return new(blocksSettings) }}
}

type blocksSettings struct{ from, to blocks.World }

func (s *blocksSettings) Fields() setting.Fields {
	const help = "Stacks of letters, each from the bottom up: AC B has C on A, and B beside them."
	return setting.Fields{
		setting.Custom(&s.from, startKey, blocks.World{"AC", "B"}, blocks.World.String, blocks.Parse).Doc("Start", help),
		setting.Custom(&s.to, goalKey, blocks.World{"CBA"}, blocks.World.String, blocks.Parse).Doc("Goal", help),
	}
}

func (s *blocksSettings) Open(l lesson.Lesson, _ subject.Kind) (subject.Subject, error) {
	p, err := blocks.New(s.from, s.to)
	if err != nil {
		return nil, &setting.Error{Key: goalKey, Err: err}
	}
	return stacks{p, l}, nil
}

type stacks struct {
	p      *blocks.Problem
	lesson lesson.Lesson
}

func (b stacks) Problem() search.Problem    { return b.p }
func (b stacks) Name(s search.State) string { return strings.Join(b.p.World(s), "/") }
func (b stacks) goal() search.State         { return b.p.Goals()[0] }
func (b stacks) Hint() string {
	return "Drag a block onto a stack or a free part of the table, in the start or the goal."
}

// Controls gives the goal the blocks that are typed into the start, as no edit could change both at once.
func (b stacks) Controls(own lab.Controls) lab.Controls {
	own.At(startKey).Then(func(l lesson.Lesson) lesson.Lesson {
		from := stored(l, startKey, blocks.Parse)
		if _, err := blocks.New(from, b.p.World(b.goal())); err == nil {
			return l
		}
		tower := []byte(strings.Join(from, ""))
		slices.Sort(tower)
		slices.Reverse(tower)
		return l.With(goalKey, string(tower))
	})
	return own
}

func (b stacks) MoveName(_ search.State, m search.Move) string {
	block, onto := blocks.Transfer(m.Operator)
	if onto == blocks.Table {
		return b.letter(block) + "↓"
	}
	return b.letter(block) + "→" + b.letter(onto)
}

func (b stacks) letter(block int) string { return b.p.Letters[block : block+1] }

func (b stacks) Arithmetic(heuristic string, s search.State) string {
	m := measure(b.p, heuristic)
	if m < 0 {
		return ""
	}
	return sum(len(b.p.Letters), func(block int) int {
		if blocks.Measure(m).Counts(s, b.goal(), block) {
			return 1
		}
		return 0
	})
}

// spot gives each stack the column of its bottom block, so that a move shifts no other block.
func spot(s search.State, block int) (column, level int) {
	for blocks.Under(s, block) != blocks.Table {
		block, level = blocks.Under(s, block), level+1
	}
	return block, level
}

func (b stacks) Picture(s search.State) plotting.Board {
	n := len(b.p.Letters)
	if n > 4 {
		return plotting.Board{}
	}
	picture := blank(n, n)
	for block := range n {
		column, level := spot(s, block)
		picture.Squares[n*(n-1-level)+column] = plotting.BoardSquare{Text: b.letter(block), Ink: plotting.Class(block), Shade: 0.3}
	}
	return picture
}

const columnWidth = 1.2

func (b stacks) plot(title string, e end, s, before search.State) plotting.Plot {
	const top = 0.15
	n := float64(len(b.p.Letters))
	marks := []plotting.Mark{plotting.Piece{Box: box(0, 0, n*columnWidth, top), Ink: plotting.Muted, Shade: 0.6}}
	for block := range b.p.Letters {
		column, level := spot(s, block)
		marks = append(marks, plotting.Piece{
			Box: box(columnWidth*float64(column)+0.12, top+float64(level)+0.02, 0.96, 0.96), Ink: plotting.Class(block), Shade: 0.4,
			Rim:  rim(plotting.Class(block), blocks.Under(s, block) != blocks.Under(before, block)),
			Text: b.letter(block), Largest: 2.4, Grip: e.grip(block), Ease: plotting.Ease(block + 1),
		})
	}
	return stage(title, plotting.XY{X: n * columnWidth, Y: n + top}, marks)
}

func (b stacks) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	before, _, _ := lastMove(scene)
	return withGoal(room, b.plot(title(scene, b.p), startEnd, scene.Current, before), b.plot("Goal", goalEnd, b.goal(), b.goal()), "")
}

// Gesture pulls a block out of its stack, and puts it on top of the one under the pointer.
func (b stacks) Gesture(scene subject.Scene, g lab.Gesture) lab.Edit {
	s, key, ok := pick(g.Grip, scene.Current, b.goal())
	if !ok || g.Secondary || !g.Moved() {
		return lab.Edit{}
	}
	world, letter := b.p.World(s), b.letter(g.Grip.Of)
	bottom := b.letter(within(g.Pointer().X/columnWidth, len(b.p.Letters)))
	target := slices.IndexFunc(world, func(stack string) bool { return stack[:1] == bottom })
	if target < 0 {
		target, world = len(world), append(world, "")
	}
	if !strings.Contains(world[target], letter) {
		for i := range world {
			world[i] = strings.ReplaceAll(world[i], letter, "")
		}
		world[target] += letter
	}
	return lab.Restart(b.lesson.With(key, slices.DeleteFunc(world, func(stack string) bool { return stack == "" }).String()))
}
