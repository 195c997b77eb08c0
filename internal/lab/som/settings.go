package som

import (
	"errors"
	"fmt"
	"strings"

	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

type settings struct {
	grid          som.Grid
	topology      som.Topology
	neighbourhood som.Neighbourhood
	init          som.Init
	weights       [][]float64
	epochs        int
	rate, radius  span
	decay         som.Decay
	factor        float64
	order         som.Order
	showWeights   bool
	tool          scatter.Tool
	lower         lab.Lower
	space         scatter.Settings
}

func (s *settings) fields() setting.Fields {
	standard := som.Defaults(som.Grid{Width: 20, Height: 20})
	return append(setting.Fields{
		setting.Custom(&s.grid, "grid", standard.Grid, gridText, parseGrid).Doc("Grid", "Units across by units up, like 20x20. A single row is a chain."),
		setting.OneOf(&s.topology, "topology", setting.Named("square", som.Square), setting.Named("hex", som.Hex)).
			Doc("Topology", "Whether a unit has four nearest neighbours or six."),
		setting.OneOf(&s.init, "init", setting.Named("pca", som.PCA), setting.Named("random", som.Random),
			setting.Named("samples", som.RandomRows), setting.Named("first", som.FirstRows),
		).Doc("Start", "The first weights: along the principal axes, anywhere in the data's box, on random rows or on the first rows."),
		setting.Rows(&s.weights, "weights").Doc("Weights", "Start from these weights, in the scaled units, instead.").In(setting.Hidden),
		setting.Integer(&s.epochs, "epochs", standard.Epochs, 0, som.MaxEpochs).Doc("Epochs", "How many times every sample is presented."),
		spanField(&s.rate, "rate", span{from: standard.Rate.From, to: standard.Rate.To}, 1).Doc("Rate η", "FROM:TO. The learning rate at the start and at the end."),
		spanField(&s.radius, "radius", span{auto: true}, som.MaxRadius).Doc("Radius", "FROM:TO, in grid units. auto falls from half the grid's longer side to 1."),
		s.tool.Field(),
		setting.OneOf(&s.neighbourhood, "neighbourhood", setting.Named("gaussian", som.Gaussian), setting.Named("bubble", som.Bubble), setting.Named("winner", som.WinnerOnly)).
			Doc("Neighbours", "Who learns with the winner: all by a Gaussian with σ = radius, all within the radius, or none.").In(setting.More),
		setting.OneOf(&s.decay, "decay", setting.Named("linear", som.Linear), setting.Named("geometric", som.Geometric)).
			Doc("Rate decay", "The rate falls in a line to its end value, or is multiplied by a factor after each epoch.").In(setting.More),
		setting.Number(&s.factor, "factor", 0.5, 0, 1).Doc("Factor", "What a geometric decay multiplies the rate by.").In(setting.More),
		setting.OneOf(&s.order, "order", setting.Named("shuffled", som.Shuffled), setting.Named("given", som.AsGiven)).
			Doc("Order", "The order of the samples in an epoch.").In(setting.More),
		setting.OneOf(&s.showWeights, "beside", setting.Named("U-matrix", false), setting.Named("weights", true)).
			Doc("Beside", "What to show beside the map.").In(setting.More).OnlyView(),
		s.lower.Field(lab.LowerCurve),
	}, s.space.Fields()...)
}

func (s *settings) config(seed uint64) som.Config {
	grid := s.grid
	grid.Topology = s.topology
	c := som.Defaults(grid)
	c.Neighbourhood, c.Epochs, c.Order, c.Init, c.Seed = s.neighbourhood, s.epochs, s.order, s.init, seed
	if len(s.weights) > 0 {
		c.Init = som.Given
	}
	if !s.rate.auto {
		c.Rate.From, c.Rate.To = s.rate.from, s.rate.to
	}
	if !s.radius.auto {
		c.Radius.From, c.Radius.To = s.radius.from, s.radius.to
	}
	c.Rate.Decay, c.Rate.Factor = s.decay, s.factor
	return c
}

func gridText(g som.Grid) string { return fmt.Sprintf("%dx%d", g.Width, g.Height) }

func parseGrid(text string) (som.Grid, error) {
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
