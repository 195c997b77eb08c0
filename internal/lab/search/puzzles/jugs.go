package puzzles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/search"
	"aiviz/algo/search/jugs"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Jugs is the measuring of water.
func Jugs() subject.Problem {
	return subject.Problem{Choice: choice.Jugs, New: func() subject.Settings { return new(jugsSettings) }}
}

const capacitiesKey = "capacities"

type jugsSettings struct {
	capacities, from, to jugs.Amounts
	tap                  bool
}

func (s *jugsSettings) Fields() setting.Fields {
	amounts := func(variable *jugs.Amounts, key string, standard ...int) setting.Field {
		return setting.Custom(variable, key, standard, jugs.Amounts.String, jugs.Parse)
	}
	return setting.Fields{
		amounts(&s.capacities, capacitiesKey, 5, 3, 2).Doc("Jugs", "How many litres each jug holds."),
		amounts(&s.from, startKey, 5, 0, 0).Doc("Start", "The litres in each jug.").In(setting.More),
		amounts(&s.to, goalKey, jugs.Any, jugs.Any, 1).Doc("Goal", "The litres in each jug, or ? where any amount will do."),
		setting.Flag(&s.tap, "tap", false).Doc("Tap and drain", "Lets a jug also be filled, and emptied.").In(setting.More),
	}
}

func (s *jugsSettings) Open(l lesson.Lesson, _ subject.Kind) (subject.Subject, error) {
	for i, err := range []error{jugs.CheckCapacities(s.capacities), s.from.FitIn(s.capacities, false), s.to.FitIn(s.capacities, true)} {
		if err != nil {
			return nil, &setting.Error{Key: [...]string{capacitiesKey, startKey, goalKey}[i], Err: err}
		}
	}
	p, err := jugs.New(s.capacities, s.from, s.to, s.tap)
	return water{p, l}, err
}

type water struct {
	p      *jugs.Problem
	lesson lesson.Lesson
}

func (w water) Problem() search.Problem             { return w.p }
func (w water) Name(s search.State) string          { return w.p.Amounts(s).String() }
func (w water) Picture(search.State) plotting.Board { return plotting.Board{} }
func (w water) Hint() string {
	return "Drag the water up or down, in the start or the goal. The right button lets a goal's jug hold any amount."
}

// Controls makes the start and the goal follow the jugs, as no edit could change all three at once.
func (w water) Controls(own lab.Controls) lab.Controls {
	own.At(capacitiesKey).Then(func(l lesson.Lesson) lesson.Lesson {
		capacities := stored(l, capacitiesKey, jugs.Parse)
		from, to := make(jugs.Amounts, len(capacities)), slices.Repeat(jugs.Amounts{jugs.Any}, len(capacities))
		for jug, room := range capacities[:min(len(capacities), len(w.p.From))] {
			if from[jug], to[jug] = min(w.p.From[jug], room), min(w.p.To[jug], room); w.p.From[jug] == w.p.Capacities[jug] {
				from[jug] = room
			}
		}
		return l.With(startKey, from.String()).With(goalKey, to.String())
	})
	return own
}

func jugName(jug int) string { return string(rune('A' + jug)) }

func (w water) MoveName(_ search.State, m search.Move) string {
	switch from, to := jugs.Pour(m.Operator); jugs.Outside {
	case from:
		return "fill " + jugName(to)
	case to:
		return "empty " + jugName(from)
	default:
		return jugName(from) + "→" + jugName(to)
	}
}

func (w water) Arithmetic(heuristic string, s search.State) string {
	var wrong, differences []string
	for jug, litres := range w.p.Amounts(s) {
		if wanted := w.p.To[jug]; wanted != jugs.Any {
			wrong = append(wrong, strconv.Itoa(min(1, max(litres-wanted, wanted-litres))))
			differences = append(differences, fmt.Sprintf("|%d − %d|", litres, wanted))
		}
	}
	switch {
	case heuristic == "litres":
		return strings.Join(differences, " + ")
	case heuristic != "wrong-jugs" || len(wrong) == 0:
		return ""
	case len(wrong) == 1:
		return "⌈" + wrong[0] + " / 2⌉"
	}
	return "⌈(" + strings.Join(wrong, " + ") + ") / 2⌉"
}

// The sizes of the picture: the tallest jug, the room for each, and the strip under them.
const jugHeight, jugRoom, shelf = 5, 2.6, 1.3

func (w water) litre() float64 { return jugHeight / float64(slices.Max(w.p.Capacities)) }

func (w water) plot(title string, e end, amounts, before jugs.Amounts) plotting.Plot {
	const width, mostTicks = 2, 20
	var marks []plotting.Mark
	for jug, litres := range amounts {
		left, room := jugRoom*float64(jug)+(jugRoom-width)/2, w.p.Capacities[jug]
		glass, held := box(left, shelf, width, w.litre()*float64(room)), jugs.Amounts{litres}.String()
		var ticks []plotting.XY
		for mark := 1; mark < room && w.litre() >= float64(jugHeight)/mostTicks; mark++ {
			y := shelf + w.litre()*float64(mark)
			ticks = append(ticks, plotting.XY{X: left, Y: y}, plotting.XY{X: left + 0.3, Y: y})
		}
		outline := rim(plotting.Foreground, before[jug] != litres)
		outline.Weight = max(outline.Weight, 1)
		corners := glass.Corners()
		marks = append(marks,
			plotting.Piece{Box: box(left, shelf, width, w.litre()*float64(max(litres, 0))), Ink: plotting.Class(5), Shade: 0.5, Ease: plotting.Ease(jug + 1)},
			plotting.Segments{Ends: ticks, Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.5}},
			plotting.Curve{Points: append(corners[3:], corners[:3]...), Stroke: outline},
			plotting.Piece{Box: box(jugRoom*float64(jug), glass.Max.Y, jugRoom, shelf), Text: fmt.Sprint(held, "/", room), Largest: 1.2},
			plotting.Piece{Box: box(jugRoom*float64(jug), 0, jugRoom, shelf), Text: jugName(jug)},
			plotting.Piece{Box: box(left, shelf/2, width, glass.Span().Y+shelf), Grip: e.grip(jug), Name: fmt.Sprintf("%s: %s of %d litres", jugName(jug), held, room)})
	}
	return stage(title, plotting.XY{X: jugRoom * float64(len(amounts)), Y: jugHeight + 2*shelf}, marks)
}

func (w water) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	note, total := "", w.p.From.Total()
	most := w.p.To.Total()
	for jug, wanted := range w.p.To {
		if wanted == jugs.Any {
			most += w.p.Capacities[jug]
		}
	}
	if !w.p.Tap && (total < w.p.To.Total() || total > most) {
		note = fmt.Sprintf("There is no solution: pouring keeps the total of %d, which this goal cannot have.", total)
	}
	before, _, _ := lastMove(scene)
	return withGoal(room, w.plot(title(scene, w.p), startEnd, w.p.Amounts(scene.Current), w.p.Amounts(before)), w.plot("Goal", goalEnd, w.p.To, w.p.To), note)
}

func (w water) Gesture(scene subject.Scene, g lab.Gesture) lab.Edit {
	amounts, key, ok := pick(g.Grip, w.p.Amounts(scene.Current), slices.Clone(w.p.To))
	switch jug := g.Grip.Of; {
	case !ok || g.Secondary && key == startKey:
		return lab.Edit{}
	case g.Secondary:
		amounts[jug] = jugs.Any
	default:
		amounts[jug] = within((g.Pointer().Y-shelf)/w.litre()+0.5, w.p.Capacities[jug]+1)
	}
	return lab.Restart(w.lesson.With(key, amounts.String()))
}
