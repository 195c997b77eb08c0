package loop

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/fuzzy/control"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) Screen(at lab.Moment[*control.Loop]) lab.Screen {
	l := at.State
	inputs := slices.Clone(m.Inputs)
	copy(inputs, l.Inputs[:])
	// The working is of the tick just taken, and the handles belong to the system that takes the next.
	acted, errActed := m.At(m.systemAfter(max(0, l.Ticks-1)), inputs)
	next, errNext := m.At(m.systemAfter(l.Ticks), inputs)
	screen := lab.Screen{Lower: func(room plotting.Room) plotting.Figure {
		chart := lab.ChartOf(at, m.Outline().Measure)
		chart.Unit = m.Outline().Grains[0]
		return chart.Panel(room)
	}}
	if errActed != nil || errNext != nil {
		screen.Main, screen.Working = lab.Fixed(m.plant(l)), plotting.Working{Title: outcome(l)}
		return screen
	}
	screen.Working = m.working(l, acted)
	screen.Main = func(room plotting.Room) plotting.Figure {
		editor := terms.New(next)
		look := terms.Look{Focus: editor.Selected}
		if l.Ticks > 0 {
			look.Over = []plotting.Mark{plotting.Guide{At: editor.X(), Stroke: plotting.Stroke{Ink: plotting.Accent}}}
		}
		if l.Ticks > 0 && editor.OutputAt() < 0 {
			look.Over = append(look.Over, editor.GradeMarks(0)...)
		}
		plot := editor.Plot(look)
		plot.Grip = plotting.Grip{} // The plant sets the inputs.
		return lab.Pair(room, m.plant(l), plot, 0.45)
	}
	return screen
}

func (m *model) plant(l *control.Loop) plotting.Plot {
	state := l.State
	// A push that waits for the next tick is shown at once, under the hand that makes it.
	if i := slices.IndexFunc(m.config.Pushes, func(p control.Push) bool { return p.At == l.Ticks }); i >= 0 {
		state = m.Plant.Pushed(state, m.config.Pushes[i].To)
	}
	if m.Plant == control.Tank {
		return tank(state)
	}
	return pendulum(state, l.Action/max(math.Abs(m.System.Outputs[0].Min), math.Abs(m.System.Outputs[0].Max)))
}

func block(left, right, bottom, top float64, ink plotting.Ink, fill float64) plotting.Curve {
	corners := []plotting.XY{{X: left, Y: bottom}, {X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
	return plotting.Curve{Points: corners, Stroke: plotting.Stroke{Ink: ink}, Fill: fill}
}

// pendulum is seen from the cart. effort is the force as a share of the greatest.
func pendulum(s control.State, effort float64) plotting.Plot {
	sin, cos := math.Sincos(s.Position * math.Pi / 180)
	tip := plotting.XY{X: sin, Y: cos}
	grip := plotting.Grip{Kind: plantGrip, Cursor: plotting.Hand}
	side := math.Copysign(0.28, -effort)
	return plotting.Plot{
		Title: "Seen from the cart", Equal: true, Fixed: true,
		X: plotting.Axis{Min: -1.02, Max: 1.02, Hidden: true}, Y: plotting.Axis{Min: -0.45, Max: 1.2, Hidden: true},
		Marks: []plotting.Mark{
			plotting.Guide{At: -0.33, Horizontal: true, Stroke: plotting.Stroke{Ink: plotting.Muted}},
			plotting.Segments{Ends: []plotting.XY{{}, {Y: 1.1}}, Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.5, Dashed: true}},
			block(-0.25, 0.25, -0.22, 0, plotting.Foreground, 0.2),
			plotting.Dots{At: []plotting.XY{{X: -0.15, Y: -0.27}, {X: 0.15, Y: -0.27}}, Size: 1.5},
			plotting.Segments{Ends: []plotting.XY{{X: side - 0.75*effort, Y: -0.11}, {X: side, Y: -0.11}}, Stroke: plotting.Stroke{Ink: plotting.Removed, Weight: 2}, Arrows: true},
			plotting.Segments{Ends: []plotting.XY{{}, tip}, Stroke: plotting.Stroke{Ink: plotting.Class(0), Weight: 3}},
			plotting.Dots{At: []plotting.XY{tip}, Ink: plotting.Class(0), Finish: plotting.Knob, Size: 2.2, Grip: grip, Describe: func(int) string {
				return "pole at " + number.ShowDigits(s.Position, 3) + "°"
			}},
		},
	}
}

func tank(s control.State) plotting.Plot {
	grip := plotting.Grip{Kind: plantGrip, Cursor: plotting.UpDown}
	target := plotting.XY{X: 0.93, Y: s.Target}
	jet := 0.001 * s.Valve
	return plotting.Plot{
		Title: "Valve " + number.Round(s.Valve, 2) + "% open", Fixed: true, Grip: grip,
		X: plotting.Axis{Max: 1, Hidden: true}, Y: plotting.Axis{Label: "cm", Min: -8, Max: 115, TicksTo: control.TankDepth},
		Marks: []plotting.Mark{
			block(0.3-jet/2, 0.3+jet/2, s.Position, 115, plotting.Class(5), 0.5),
			block(0.1, 0.85, 0, s.Position, plotting.Class(0), 0.35),
			block(0.7, 0.7+0.007*math.Sqrt(s.Position), -8, 0, plotting.Class(5), 0.5),
			plotting.Curve{Points: []plotting.XY{{X: 0.1, Y: control.TankDepth}, {X: 0.1}, {X: 0.85}, {X: 0.85, Y: control.TankDepth}}, Stroke: plotting.Stroke{Weight: 2}},
			plotting.Guide{At: s.Target, Horizontal: true, Stroke: plotting.Stroke{Ink: plotting.Removed, Dashed: true}},
			plotting.Dots{At: []plotting.XY{target}, Ink: plotting.Removed, Finish: plotting.Knob, Size: 1.6, Grip: grip, Describe: func(int) string {
				return "target " + number.Show(s.Target)
			}},
			plotting.Label{At: target, Text: "target", Ink: plotting.Removed},
		},
	}
}

// reading is a signal as a meter with the given span would show it. A settled loop would otherwise flicker with powers of ten.
func reading(x, span float64) string {
	return number.ShowDigits(number.Snap(x, span/10_000), 4)
}

func (m *model) working(l *control.Loop, d *designer.Design) plotting.Working {
	w := m.words()
	n := lab.Notebook{Working: plotting.Working{Code: []string{"every 0.02 s", "   sense the error and its rate", "   infer the " + w.action, "   let the plant move"}}}
	names := d.System.Names()
	n.Head(3, fmt.Sprintf("%.2f s", float64(l.Ticks)*control.Tick))
	if l.Ticks == 0 {
		n.Current = 1
		n.Line("The input “" + names[0] + "” is the " + w.error + ".")
		if len(d.System.Inputs) > 1 {
			n.Line("The input “" + names[1] + "” is its change a second.")
		}
		n.Line("The output “" + d.System.Outputs[0].Name + "” sets the " + w.action + ".")
		return n.Working
	}
	for i, signal := range []float64{l.Sensed.Position - l.Sensed.Target, l.Sensed.Velocity}[:min(2, len(d.Inputs))] {
		text := names[i] + " = " + reading(l.Inputs[i], d.System.Inputs[i].Max-d.System.Inputs[i].Min)
		if signal != l.Inputs[i] {
			text += ", the end of its range"
		}
		n.Inked(plotting.Accent, text)
	}
	n.Result(d.System.Outputs[0].Name + " = " + reading(l.Action, d.System.Outputs[0].Max-d.System.Outputs[0].Min) + w.actionUnit)
	n.Line(w.position + " becomes " + reading(l.State.Position, 100) + w.unit)
	n.Gap()
	fired := d.Inferred.Outputs[0].Implied
	if len(fired) > 0 {
		n.Aside("The rules' strengths:")
	}
	n.Each(len(fired), 9, func(i int) {
		strength := reading(fired[i].Strength, 1)
		if strength == "0" {
			strength = "nearly 0"
		}
		n.Inked(plotting.Class(fired[i].Term), fmt.Sprintf("rule %d: %s at %s", fired[i].Rule+1, d.System.Outputs[0].Terms[fired[i].Term].Name, strength))
	})
	if !l.Fired {
		n.Inked(plotting.Removed, "No rule fires.")
	}
	if l.Disturbed {
		n.Aside("It has just been disturbed.")
	}
	if l.Outcome != control.Running {
		n.Result(outcome(l))
	}
	return n.Working
}
