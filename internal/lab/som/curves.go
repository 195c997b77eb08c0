package som

import (
	"cmp"

	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// byStep plots a curve up to a step, on axes that span the whole run.
func (s *scene) byStep(title string, curve []plotting.XY, upTo int, ink plotting.Ink) plotting.Plot {
	_, total := s.r.progress()
	highest := 0.0
	for _, p := range curve {
		highest = max(highest, p.Y)
	}
	const mostDots = 40
	series := lab.Series{Points: curve, Stroke: plotting.Stroke{Ink: ink}}
	return plotting.Plot{
		Title: title, X: plotting.Axis{Max: float64(max(1, total)), Whole: true}, Y: plotting.Axis{Max: 1.1 * cmp.Or(highest, 1)},
		Marks: append([]plotting.Mark{lab.Present(s.at.Step)}, series.Marks(series.Until(upTo), "step", 0.9, len(curve) > mostDots)...),
	}
}

func (m *model) quantizationTitle() string {
	return "Quantization error" + m.among(m.affordable(curveWork))
}

func (s *scene) errorCurves(plotting.Room) plotting.Figure {
	quantization, topographic, _ := s.r.record.read()
	return tiled([]plotting.Plot{
		s.byStep(s.quantizationTitle(), quantization, s.at.Step, plotting.Accent),
		s.byStep("Topographic error"+s.among(s.affordable(curveWork)), topographic, s.at.Step, plotting.Class(1)),
	}, 2)
}

// rateAt and radiusAt are those of a step, counted from 1.
func (s *scene) rateAt(step int) float64 { return s.config.Rate.At(step-1, s.Len(), s.epochs) }

func (s *scene) radiusAt(step int) float64 {
	if _, total := s.r.progress(); s.batch {
		return s.config.BatchRadius(1 + (step-1)*s.epochs/max(1, total))
	}
	return s.config.Radius.At(step-1, s.Len(), s.epochs)
}

func (s *scene) schedules(plotting.Room) plotting.Figure {
	const mostPoints = 300
	_, total := s.r.progress()
	now := max(1, s.at.Step)
	schedule := func(name string, at func(step int) float64) plotting.Plot {
		curve := make([]plotting.XY, min(total, mostPoints))
		for i := range curve {
			step := 1 + i*(total-1)/max(1, len(curve)-1)
			curve[i] = plotting.XY{X: float64(step), Y: at(step)}
		}
		return s.byStep(name+" = "+number.ShowDigits(at(now), 3), curve, total, plotting.Accent)
	}
	var plots []plotting.Plot
	if !s.batch {
		plots = append(plots, schedule("Rate η", s.rateAt))
	}
	if s.neighbourhood != som.WinnerOnly {
		plots = append(plots, schedule("Radius", s.radiusAt))
	}
	plots = append(plots, s.profile(s.radiusAt(now)))
	return tiled(plots, len(plots))
}

// profile is h along a row of units that starts at the winner.
func (s *scene) profile(radius float64) plotting.Plot {
	reach := max(2, s.r.Grid.Width, s.r.Grid.Height)
	row := som.Grid{Width: reach, Height: 1}
	if s.topology == ring {
		reach = reach/2 + 1
	}
	var h []plotting.XY
	for d := 0; d < reach; d += 1 + reach/200 {
		h = append(h, plotting.XY{X: float64(d), Y: s.neighbourhood.H(row, 0, d, radius)})
	}
	return plotting.Plot{
		Title: "h by distance", X: plotting.Axis{Max: float64(reach - 1), Whole: true}, Y: plotting.Axis{Max: 1.1},
		Marks: []plotting.Mark{plotting.Curve{Points: h, Stroke: plotting.Stroke{Ink: sampleInk, Weight: 0.6}}, plotting.Dots{At: h, Ink: sampleInk, Size: 0.8}},
	}
}
