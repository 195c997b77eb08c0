package hopfield

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"aiviz/algo/hopfield"
	"aiviz/internal/lab"
	"aiviz/internal/lab/networks/pad"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// The limits keep the weight matrix quick to draw.
const (
	maxSide     = 20
	maxPatterns = 150
)

// source is what the cue is made of, before the noise.
type source int

const (
	fromPattern source = iota
	fromInverse
	fromMixture
	fromNothing
)

type settings struct {
	name                    int
	size                    image.Point
	pictures                []pad.Picture
	drawn                   pad.Picture
	random, chosen          int
	source                  source
	noise                   float64
	order                   hopfield.Order
	capacity, exportWeights bool
	lower                   lab.Lower
}

func (s *settings) fields() setting.Fields {
	return setting.Fields{
		setting.Listed(&s.name, "model", "hopfield").Doc("Model", "The kind of network.").In(setting.Hidden),
		setting.Listed(&s.source, "cue", "pattern", "inverse", "mixture", "random").
			Doc("Cue", "Start from a pattern, its inverse, the majority of it and the next two, or coin tosses."),
		setting.Integer(&s.chosen, "pattern", 1, 1, maxPatterns).Doc("Pattern", "The pattern that the cue is made of."),
		setting.Number(&s.noise, "noise", 0.2, 0, 1).Doc("Noise", "The share of the cue's pixels that are flipped.").Slide(0, 0.5, 0.01),
		setting.Integer(&s.random, "random", 0, 0, maxPatterns).Doc("Random patterns", "How many patterns of coin tosses to store after the drawn ones.").Slide(0, 40, 1),
		setting.OneOf(&s.capacity, "show", setting.Named("weights", false), setting.Named("capacity", true)).
			Doc("Show", "The weight matrix, or how recall fares as random patterns are added.").OnlyView(),
		setting.OneOf(&s.order, "order", setting.Named("shuffled", hopfield.Shuffled), setting.Named("in-turn", hopfield.InTurn)).
			Doc("Order", "The order in which a sweep visits the units.").In(setting.More),
		sizeField(&s.size).Doc("Size", "The pixels across and down. Each is a unit.").In(setting.More),
		pad.ListField(&s.pictures, "patterns").Doc("Patterns", "The drawn patterns, like #./.#, ##/.. with # for +1."),
		pad.Field(&s.drawn, "drawn").Doc("Drawn cue", "A picture to start from, instead of the cue and its noise."),
		s.lower.Field(lab.LowerCurve),
		setting.OneOf(&s.exportWeights, "export", setting.Named("units", false), setting.Named("weights", true)).
			Doc("Export", "What the result's file lists.").In(setting.More).OnlyView(),
	}
}

func sizeField(size *image.Point) setting.Field {
	format := func(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }
	return setting.Custom(size, "size", image.Pt(8, 8), format, func(text string) (size image.Point, err error) {
		if size.X, size.Y, err = setting.ParseSize(text, maxSide); err == nil && size.X*size.Y < 2 {
			err = errors.New("a network needs at least two units")
		}
		return size, err
	})
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	controls.Resets("drawn", "cue", "pattern", "noise")
	pattern := controls.At("pattern")
	pattern.Spec = pattern.WithSlider(1, float64(max(2, m.count())), 1)
	if m.drawn.Rows > 0 {
		controls.At("cue").Overridden("drawn")
	}
	controls.At("random").Then(func(l lesson.Lesson) lesson.Lesson {
		text, _ := l.Settings.Get("random")
		if random, err := setting.ParseInteger(text, 0, maxPatterns); err == nil {
			return m.choosing(l, min(m.chosen, len(m.pictures)+random))
		}
		return l
	})
	var size image.Point
	controls.At("size").Apply = lab.Editing(sizeField(&size), func() (lesson.Lesson, error) { return m.resized(size), nil }).Apply
	add := func(p pad.Picture) (lesson.Lesson, error) {
		return m.choosing(m.withPictures(append(slices.Clone(m.pictures), p)), len(m.pictures)+1), nil
	}
	controls = append(controls,
		lab.Button("add", "Add a pattern", func() (lesson.Lesson, error) { return add(m.blank()) }),
		lab.Button("wipe", "Clear the cue", func() (lesson.Lesson, error) { return m.lesson.With("drawn", m.blank().String()), nil }),
		lab.Button("store", "Store the cue", func() (lesson.Lesson, error) { return add(m.picture(m.cue())) }),
	)
	if m.chosen <= len(m.pictures) {
		controls = append(controls, lab.Button("remove", "Remove pattern "+strconv.Itoa(m.chosen), func() (lesson.Lesson, error) {
			return m.choosing(m.withPictures(slices.Delete(slices.Clone(m.pictures), m.chosen-1, m.chosen)), min(m.chosen, m.count()-1)), nil
		}))
	}
	return append(controls, lab.Seed(m.lesson))
}

func (m *model) choosing(l lesson.Lesson, pattern int) lesson.Lesson {
	return l.With("pattern", strconv.Itoa(max(1, pattern)))
}

func (m *model) withPictures(pictures []pad.Picture) lesson.Lesson {
	return m.lesson.With("patterns", pad.ListText(pictures))
}

// resized stretches the drawn patterns to another size.
func (m *model) resized(size image.Point) lesson.Lesson {
	pictures := make([]pad.Picture, len(m.pictures))
	for p, old := range m.pictures {
		pictures[p] = pad.Blank(size.X, size.Y)
		for i := range pictures[p].On {
			row, column := (2*(i/size.X)+1)*old.Rows/(2*size.Y), (2*(i%size.X)+1)*old.Columns/(2*size.X)
			pictures[p].On[i] = old.On[row*old.Columns+column]
		}
	}
	return m.withPictures(pictures).Without("drawn").With("size", fmt.Sprintf("%dx%d", size.X, size.Y))
}
