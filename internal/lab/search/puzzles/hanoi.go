package puzzles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/search"
	"aiviz/algo/search/hanoi"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Hanoi is the Towers of Hanoi.
func Hanoi() subject.Problem {
	return subject.Problem{Choice: choice.Hanoi, New: func() subject.Settings { return new(hanoiSettings) }}
}

type hanoiSettings struct {
	discs    int
	from, to hanoi.Pegs
}

// optional lets a setting be left empty.
func optional[T any](parse func(string) (T, error)) func(string) (T, error) {
	return func(text string) (none T, _ error) {
		if strings.TrimSpace(text) == "" {
			return none, nil
		}
		return parse(text)
	}
}

func (s *hanoiSettings) Fields() setting.Fields {
	pegs := func(variable *hanoi.Pegs, key, label, peg string) setting.Field {
		return setting.Custom(variable, key, nil, hanoi.Pegs.String, optional(hanoi.Parse)).In(setting.More).
			Doc(label, "Each disc's peg, the smallest disc first, such as 312. Empty for a tower on peg "+peg+".")
	}
	return setting.Fields{
		setting.Integer(&s.discs, "discs", 3, 1, hanoi.MaxDiscs).Slide(1, 8, 1).Doc("Discs", "n discs have 3ⁿ states."),
		pegs(&s.from, startKey, "Start", "3"), pegs(&s.to, goalKey, "Goal", "1"),
	}
}

func (s *hanoiSettings) Open(l lesson.Lesson, _ subject.Kind) (subject.Subject, error) {
	ends := []hanoi.Pegs{hanoi.Tower(s.discs, 3), hanoi.Tower(s.discs, 1)}
	for i, pegs := range []hanoi.Pegs{s.from, s.to} {
		if pegs != nil && len(pegs) != s.discs {
			return nil, lab.Refuse((startEnd + end(i)).key(), "it gives %d pegs, but discs is %d", len(pegs), s.discs)
		}
		copy(ends[i], pegs)
	}
	p, err := hanoi.New(ends[0], ends[1])
	return towers{p, l}, err
}

type towers struct {
	p      *hanoi.Problem
	lesson lesson.Lesson
}

func (t towers) Problem() search.Problem    { return t.p }
func (t towers) Name(s search.State) string { return t.p.Pegs(s).String() }
func (t towers) Hint() string {
	return "Drag a disc to another peg, to change the start or the goal."
}

func (t towers) Controls(own lab.Controls) lab.Controls {
	own.Resets(startKey, "discs")
	own.Resets(goalKey, "discs")
	return own
}

func (t towers) MoveName(_ search.State, m search.Move) string {
	from, to := hanoi.Transfer(m.Operator)
	return fmt.Sprintf("%d→%d", from, to)
}

func (t towers) Place(s search.State) plotting.XY {
	x, y := t.p.Pegs(s).Place()
	return plotting.XY{X: x, Y: y}
}

func (t towers) Arithmetic(heuristic string, s search.State) string {
	m, pegs := measure(t.p, heuristic), t.p.Pegs(s)
	if m < 0 {
		return ""
	}
	return sum(len(pegs), func(disc int) int { return hanoi.Measure(m).Term(disc, pegs[disc], t.p.To[disc]) })
}

// level is how many discs lie under one.
func level(pegs hanoi.Pegs, disc int) (under int) {
	for _, peg := range pegs[disc+1:] {
		if peg == pegs[disc] {
			under++
		}
	}
	return under
}

func (t towers) Picture(s search.State) plotting.Board {
	pegs := t.p.Pegs(s)
	if len(pegs) > 4 {
		return plotting.Board{}
	}
	b := blank(3, len(pegs))
	for disc, peg := range pegs {
		b.Squares[3*(len(pegs)-1-level(pegs, disc))+peg-1] = plotting.BoardSquare{Text: strconv.Itoa(disc + 1), Ink: plotting.Class(disc), Shade: 0.3}
	}
	return b
}

// pegRoom is the width that a peg has, in heights of a disc.
func (t towers) pegRoom() float64 { return 2.4 + 0.5*float64(len(t.p.From)) }

func (t towers) plot(title string, e end, pegs, before hanoi.Pegs) plotting.Plot {
	const base = 1.1
	room, height := t.pegRoom(), float64(len(pegs))+0.6
	var marks []plotting.Mark
	for peg := range 3 {
		left := room * float64(peg)
		marks = append(marks,
			plotting.Piece{Box: box(left+room/2-0.12, base, 0.24, height), Ink: plotting.Muted, Shade: 0.6},
			plotting.Piece{Box: box(left+0.05, 0, room-0.1, base), Ink: plotting.Muted, Shade: 0.2, Text: "peg " + strconv.Itoa(peg+1)})
	}
	for disc, peg := range pegs {
		width, ink := 1.1+(room-1.5)*float64(disc+1)/float64(len(pegs)), plotting.Class(disc)
		marks = append(marks, plotting.Piece{
			Box: box(room*(float64(peg)-0.5)-width/2, base+float64(level(pegs, disc))+0.04, width, 0.92), Ink: ink, Shade: 0.45,
			Rim: rim(ink, before[disc] != peg), Text: strconv.Itoa(disc + 1), Largest: 1.5, Grip: e.grip(disc), Ease: plotting.Ease(disc + 1),
		})
	}
	return stage(title, plotting.XY{X: 3 * room, Y: base + height}, marks)
}

func (t towers) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	before, _, _ := lastMove(scene)
	return withGoal(room, t.plot(title(scene, t.p), startEnd, t.p.Pegs(scene.Current), t.p.Pegs(before)), t.plot("Goal", goalEnd, t.p.To, t.p.To), "")
}

func (t towers) Gesture(scene subject.Scene, g lab.Gesture) lab.Edit {
	pegs, key, ok := pick(g.Grip, t.p.Pegs(scene.Current), slices.Clone(t.p.To))
	if !ok || g.Secondary || !g.Moved() {
		return lab.Edit{}
	}
	pegs[g.Grip.Of] = 1 + within(g.Pointer().X/t.pegRoom(), 3)
	return lab.Restart(t.lesson.With(key, pegs.String()))
}
