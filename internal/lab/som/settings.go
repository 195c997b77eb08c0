package som

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

type topology int

const (
	square topology = iota
	hexagonal
	chain
	ring
)

// view is what is shown beside the map.
type view int

const (
	uMatrixView view = iota
	stepView
	componentsView
	hitsView
	labelsView
	coloursView
	weightsView
	networkView
	distancesView
)

// lower is what is shown under the map.
type lower int

const (
	errorCurves lower = iota
	stepTable
	schedules
)

type settings struct {
	grid               som.Grid
	topology           topology
	batch              bool
	rule               som.Rule
	neighbourhood      som.Neighbourhood
	init               som.Init
	weights            [][]float64
	epochs             int
	rate, radius       span
	decay, radiusDecay som.Decay
	factor             float64
	order              som.Order
	beside             view
	lower              lower
	tool               scatter.Tool
	probing            bool
	// unit is the selected one, counted from 1, and point a new one, in the table's units.
	unit   int
	point  []float64
	space  scatter.Settings
	export results.Settings
}

func (s *settings) fields() setting.Fields {
	standard := som.Defaults(som.Grid{Width: 20, Height: 20})
	linear, exponential := setting.Named("linear", som.Linear), setting.Named("exponential", som.Exponential)
	return slices.Concat(setting.Fields{
		setting.Custom(&s.grid, "grid", standard.Grid, gridText, parseGrid).Doc("Grid", "Units across by units up, like 20x20."),
		setting.Listed(&s.topology, "topology", "square", "hex", "chain", "ring").
			Doc("Topology", "A unit has four nearest neighbours or six. A chain or a ring puts all the grid's units in one row."),
		setting.OneOf(&s.init, "init", setting.Named("pca", som.PCA), setting.Named("random", som.Random),
			setting.Named("samples", som.RandomRows), setting.Named("first", som.FirstRows),
		).Doc("Start", "The first weights: along the principal axes, anywhere in the data's box, on random rows or on the first rows."),
		setting.Rows(&s.weights, "weights").Doc("Weights", "Start from these weights, in the scaled units, instead.").In(setting.Hidden),
		setting.Integer(&s.epochs, "epochs", standard.Epochs, 0, som.MaxEpochs).Doc("Epochs", "How many times every sample is presented."),
		spanField(&s.rate, "rate", span{from: standard.Rate.From, to: standard.Rate.To}, 1).Doc("Rate η", "FROM:TO. The learning rate at the start and at the end."),
		spanField(&s.radius, "radius", span{auto: true}, som.MaxRadius).Doc("Radius", "FROM:TO, in grid units. auto falls from half the way across the grid to 1."),
		setting.Listed(&s.beside, "beside", "U-matrix", "step", "components", "hits", "labels", "colours", "weights", "network", "distances").
			Doc("Beside", "What to show beside the map.").OnlyView(),
		setting.OneOf(&s.probing, "click", setting.Named("edits points", false), setting.Named("maps a point", true)).
			Doc("A click", "Whether a click in the data uses the tool, or shows where a new point maps.").OnlyView(),
		s.tool.Field(),
		setting.OneOf(&s.batch, "training", setting.Named("online", false), setting.Named("batch", true)).
			Doc("Training", "Learn from one sample at a time, or move each unit to a weighted mean of them all.").In(setting.More),
		setting.OneOf(&s.rule, "rule", setting.Named("distance", som.Nearest), setting.Named("dot-product", som.DotProduct)).
			Doc("Rule", "The nearest unit wins, or the one with the largest dot product, with weights of length 1.").In(setting.More),
		setting.OneOf(&s.neighbourhood, "neighbourhood", setting.Named("gaussian", som.Gaussian), setting.Named("bubble", som.Bubble), setting.Named("winner", som.WinnerOnly)).
			Doc("Neighbours", "Who learns with the winner: all by a Gaussian with σ = radius, all within the radius, or none.").In(setting.More),
		setting.OneOf(&s.decay, "decay", linear, setting.Named("geometric", som.Geometric), exponential).
			Doc("Rate decay", "The rate falls to its end value in a line or exponentially; geometric multiplies it by a factor after each epoch.").In(setting.More),
		setting.Number(&s.factor, "factor", 0.5, 0, 1).Doc("Factor", "What a geometric decay multiplies the rate by.").In(setting.More),
		setting.OneOf(&s.radiusDecay, "radius-decay", linear, exponential).Doc("Radius decay", "How the radius falls to its end value.").In(setting.More),
		setting.OneOf(&s.order, "order", setting.Named("shuffled", som.Shuffled), setting.Named("given", som.AsGiven)).
			Doc("Order", "The order of the samples in an epoch.").In(setting.More),
		lab.Below(&s.lower, "curve", "step table", "schedules").In(setting.More),
		setting.Integer(&s.unit, "unit", 0, 0, som.MaxUnits).Doc("Selected unit", "Mark the samples that this unit wins; 0 for none.").In(setting.More).OnlyView(),
		setting.List(&s.point, "point").Doc("New point", "Show where this point maps: a number for each column, in the table's units.").In(setting.More).OnlyView(),
	}, s.space.Fields(), s.export.Fields("rows", "weights"))
}

func (s *settings) layout() som.Grid {
	switch s.topology {
	case hexagonal:
		return som.Grid{Width: s.grid.Width, Height: s.grid.Height, Topology: som.Hex}
	case chain:
		return som.Grid{Width: s.grid.Units(), Height: 1}
	case ring:
		return som.Grid{Width: s.grid.Units(), Height: 1, Topology: som.Ring}
	default:
		return s.grid
	}
}

func (s *settings) config(seed uint64) som.Config {
	c := som.Defaults(s.layout())
	c.Rule, c.Neighbourhood, c.Epochs, c.Order, c.Init, c.Seed = s.rule, s.neighbourhood, s.epochs, s.order, s.init, seed
	if len(s.weights) > 0 {
		c.Init = som.Given
	}
	if !s.rate.auto {
		c.Rate.From, c.Rate.To = s.rate.from, s.rate.to
	}
	if !s.radius.auto {
		c.Radius.From, c.Radius.To = s.radius.from, s.radius.to
	}
	// A decay that the form hides must not be a reason to refuse the lesson.
	if !s.batch {
		c.Rate.Decay, c.Rate.Factor = s.decay, s.factor
	}
	if s.neighbourhood != som.WinnerOnly {
		c.Radius.Decay = s.radiusDecay
	}
	return c
}

func gridText(g som.Grid) string { return fmt.Sprintf("%dx%d", g.Width, g.Height) }

func parseGrid(text string) (som.Grid, error) {
	if units, err := setting.ParseInteger(text, 1, som.MaxUnits); err == nil {
		return som.Grid{Width: units, Height: 1}, nil
	}
	width, height, err := setting.ParseSize(text, som.MaxUnits)
	if err == nil && width*height > som.MaxUnits {
		err = fmt.Errorf("%s has %d units, past the limit of %d", text, width*height, som.MaxUnits)
	}
	return som.Grid{Width: width, Height: height}, err
}

// span is a value at the start of a run and at its end.
type span struct {
	from, to float64
	auto     bool
}

func (s span) String() string {
	switch {
	case s.auto:
		return "auto"
	case s.from == s.to:
		return number.Exact(s.from)
	}
	return number.Exact(s.from) + ":" + number.Exact(s.to)
}

func spanField(variable *span, key string, standard span, most float64) setting.Field {
	return setting.Custom(variable, key, standard, span.String, func(text string) (span, error) {
		if strings.EqualFold(text, "auto") {
			return span{auto: true}, nil
		}
		first, last, changes := strings.Cut(text, ":")
		if !changes {
			last = first
		}
		from, errFrom := number.Parse(first)
		to, errTo := number.Parse(last)
		if errors.Join(errFrom, errTo) != nil {
			return span{}, fmt.Errorf("write FROM:TO, like 0.5:0, not %q", text)
		}
		if min(from, to) < 0 || max(from, to) > most {
			return span{}, fmt.Errorf("%s is outside the limits of 0 to %s", text, number.Exact(most))
		}
		return span{from: from, to: to}, nil
	})
}
