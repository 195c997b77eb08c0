package digits

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/lab/networks/pad"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

const (
	columns, rows = 6, 7
	pixels        = columns * rows
	classes       = 10
	mostHidden    = 30
	mostExamples  = 100
)

// glyphs are the digits 0 to 9 that a lesson starts with.
const glyphs = `
	.####. #....# #....# #....# #....# #....# .####.,
	...#.. ..##.. .#.#.. ...#.. ...#.. ...#.. ...#..,
	.####. #....# .....# ...##. .##... #..... ######,
	.####. #....# .....# ..###. .....# #....# .####.,
	....#. ...##. ..#.#. .#..#. ###### ....#. ....#.,
	###### #..... #####. .....# .....# #....# .####.,
	..###. .#.... #..... #####. #....# #....# .####.,
	###### .....# ....#. ...#.. ..#... ..#... ..#...,
	.####. #....# #....# .####. #....# #....# .####.,
	.####. #....# #....# .##### .....# ....#. .###..`

type settings struct {
	config            neural.Config
	hidden            int
	spread            float64
	copies, copyNoise int
	// examples are what the network learns, and labels the digits that they show.
	examples                []pad.Picture
	labels                  []float64
	drawing                 pad.Picture
	noise, noiseDraw, teach int
	below                   lab.Lower
}

func digitNames() (names []string) {
	for digit := range classes {
		names = append(names, strconv.Itoa(digit))
	}
	return names
}

func (s *settings) fields() setting.Fields {
	standard, _ := pad.ParseList(glyphs)
	return setting.Fields{
		setting.OneOf(new(bool), "model", setting.Named("digits", true)).Doc("Model", "The kind of network.").In(setting.Hidden),
		setting.Integer(&s.hidden, "hidden-units", 11, 1, mostHidden).Slide(1, mostHidden, 1).Doc("Hidden units", "The units between the 42 pixels and the 10 outputs."),
		setting.Number(&s.config.Rate, "rate", 0.35, 1e-6, 1000).Slide(0.05, 2, 0.05).Doc("Rate η", "How far an error moves the weights."),
		setting.Integer(&s.noise, "noise", 0, 0, pixels).Slide(0, pixels/2, 1).Doc("Noise", "How many pixels of the pad to turn over.").OnlyView(),
		setting.Listed(&s.teach, "teach-as", digitNames()...).Doc("Teach as", "The digit that the button below says the pad shows.").OnlyView(),
		setting.Integer(&s.copies, "noisy-copies", 0, 0, 20).Doc("Noisy copies", "Train on this many noisy copies of each example as well.").In(setting.More),
		setting.Integer(&s.copyNoise, "copy-noise", 4, 1, pixels/2).Doc("Noise of a copy", "How many pixels are turned over in each copy.").In(setting.More),
		setting.Number(&s.spread, "spread", 0.1, 0, 100).Doc("Weights from ±", "The first weights are drawn from this range.").In(setting.More),
		setting.Number(&s.config.Tolerance, "tolerance", 0.1, 0, 1).Doc("Tolerance", "Stop once every output is this near its target.").In(setting.More),
		setting.Integer(&s.config.Epochs, "epochs", 3000, 1, 100_000).Doc("Epoch limit", "Stop after this many passes over the examples.").In(setting.More),
		s.below.Field(lab.LowerCurve),
		pad.ListField(&s.examples, "examples", standard...).Doc("Examples", "The pictures to learn, with commas between them."),
		setting.List(&s.labels, "labels", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9).Doc("Labels", "The digit that each example shows.").In(setting.Hidden),
		pad.Field(&s.drawing, "drawing").Doc("Drawing", "What is on the pad: 7 rows of 6 pixels, # or ., with / between them.").OnlyView(),
		setting.Integer(&s.noiseDraw, "noise-draw", 0, 0, math.MaxInt32).Doc("Noise draw", "Each number gives other noise.").In(setting.Hidden).OnlyView(),
	}
}

func (s *settings) check() error {
	misfit := func(p pad.Picture) bool { return p.Columns != columns || p.Rows != rows }
	size := fmt.Errorf("a picture has %d rows of %d pixels", rows, columns)
	switch {
	case len(s.examples) == 0 || len(s.examples) > mostExamples:
		return lab.Refuse("examples", "there are %d, and there can be 1 to %d", len(s.examples), mostExamples)
	case misfit(s.examples[0]):
		return &setting.Error{Key: "examples", Err: size}
	case misfit(s.drawing):
		return &setting.Error{Key: "drawing", Err: size}
	case len(s.labels) != len(s.examples):
		return lab.Refuse("labels", "there are %d, for %d examples", len(s.labels), len(s.examples))
	case slices.ContainsFunc(s.labels, func(x float64) bool { return x != math.Floor(x) || x < 0 || x >= classes }):
		return lab.Refuse("labels", "each is a digit from 0 to 9")
	}
	return nil
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	if m.copies == 0 {
		controls.Hide("copy-noise")
	}
	button := func(key, label string, l lesson.Lesson) lab.Control {
		return lab.Button(key, label, func() (lesson.Lesson, error) { return l, nil })
	}
	renoise := button("other-noise", "Other noise", m.lesson.With("noise-draw", strconv.Itoa((m.noiseDraw+1)%math.MaxInt32)).With("noise", strconv.Itoa(max(m.noise, 1))))
	wipe := button("clear", "Clear the pad", m.showing(pad.Blank(columns, rows)))
	renoise.Reach, wipe.Reach = lab.ViewChanged, lab.LiveChanged
	teach := button("teach", "Add the pad to the examples",
		m.lesson.With("examples", pad.ListText(append(slices.Clip(m.examples), m.seen))).With("labels", number.List(append(slices.Clip(m.labels), float64(m.teach)))))
	at := slices.IndexFunc(controls, func(c lab.Control) bool { return c.Key == "teach-as" })
	return slices.Concat(controls[:at], lab.Controls{renoise, wipe, controls[at], teach}, controls[at+1:], lab.Controls{lab.Seed(m.lesson)})
}

// showing returns the lesson with exactly this on the pad.
func (m *model) showing(p pad.Picture) lesson.Lesson {
	return m.lesson.With("drawing", p.String()).With("noise", "0")
}
