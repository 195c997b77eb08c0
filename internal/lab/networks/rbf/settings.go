package rbf

import (
	"aiviz/algo/rbf"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

type settings struct {
	name                 int
	delta, randomRows    bool
	units, epochs        int
	overlap, rate, ridge float64
	centres              [][]float64
	widths               []float64
	tool                 scatter.Tool
	adds                 string
	lower                lab.Lower
	space                scatter.Settings
	export               results.Settings
}

func (s *settings) fields() setting.Fields {
	fields := setting.Fields{
		setting.Listed(&s.name, "model", "rbf").Doc("Model", "The kind of network.").In(setting.Hidden),
		setting.OneOf(&s.delta, "training", setting.Named("least-squares", false), setting.Named("delta-rule", true)).
			Doc("Training", "Solve for the output weights, or learn them a point at a time."),
		setting.Integer(&s.units, "units", 6, 1, rbf.MaxUnits).Doc("Units", "The number of Gaussian units.").Slide(1, 30, 1),
		setting.OneOf(&s.randomRows, "placement", setting.Named("k-means", false), setting.Named("random-rows", true)).
			Doc("Centres", "Where the centres go, until one is dragged."),
		setting.Number(&s.overlap, "overlap", 1, 0.01, 100).Doc("Overlap", "Each width σ, as a multiple of the distance to the nearest other centre.").Slide(0.1, 3, 0.05),
		setting.Number(&s.rate, "rate", 0.1, 1e-6, rbf.MaxRate).Doc("Rate η", "The delta rule's learning rate.").Slide(0.01, 1, 0.01),
		setting.Integer(&s.epochs, "epochs", 30, 1, rbf.MaxEpochs).Doc("Epochs", "How often the delta rule sees each point.").In(setting.More),
		setting.Number(&s.ridge, "ridge", 0, 0, rbf.MaxRidge).Doc("Ridge λ", "Least squares also pays λ·Σw², which keeps the weights small.").Slide(0, 1, 0.01),
		setting.Rows(&s.centres, "centres").Doc("Placed centres", "A row for each unit, instead of the placement.").In(setting.Hidden),
		setting.List(&s.widths, "widths").Doc("Placed widths", "A σ for each unit, instead of the overlap.").In(setting.Hidden),
		s.tool.Field(),
		setting.Text(&s.adds, "adds", "").Doc("Paint class", "The class of the points that are painted.").OnlyView(),
		s.lower.Field(lab.LowerCurve),
	}
	return append(append(fields, s.space.Fields()...), s.export.Fields("rows", "units")...)
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	m.Adapt(controls)
	controls.Resets("centres", "units", "placement", "scale")
	controls.Resets("widths", "units", "placement", "scale", "overlap")
	if len(m.centres) > 0 {
		controls.At("placement").Overridden("by hand")
	}
	if m.delta {
		controls.Hide("ridge")
	} else {
		controls.Hide("rate", "epochs")
	}
	if m.task == classes && m.Flat() {
		controls.At("adds").Among(m.Data.Classes, m.paintedClass())
	} else {
		controls.Hide("adds")
	}
	if !m.paints() {
		controls.Hide("tool")
	}
	if len(m.widths) > 0 {
		controls = append(controls, lab.Button("automatic", "Reset the units", func() (lesson.Lesson, error) {
			return m.lesson.Without("centres").Without("widths"), nil
		}))
	}
	data := m.DataControls("centres", "widths", results.LeftOutKey)
	if m.task != classes {
		data.At("generate").Place = setting.More
	}
	return append(append(controls, data...), lab.Seed(m.lesson))
}

func (m *model) paintedClass() int {
	class, _ := setting.IndexOf(m.Data.Classes, m.adds)
	return class
}
