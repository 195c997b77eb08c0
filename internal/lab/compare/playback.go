package compare

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sort"
	"strings"
	"sync/atomic"
	"time"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// playback is the runs on one timeline. A run that has ended waits for the other.
type playback struct {
	*experiment
	each    []lab.Playback
	spreads *[2]atomic.Pointer[spread]
	// lockstep is set for two Aligned runs. Others go side by side in their finest steps.
	lockstep *lockstep
}

func (p *playback) Explore(ctx context.Context) {
	// One after the other, so that a lab's fault stays on the goroutine that its caller guards.
	for _, each := range p.each {
		each.Explore(ctx)
	}
	if p.lockstep != nil {
		p.lockstep.explore(ctx)
	}
	for i, run := range p.runs() {
		if p.comparison().Seeds > 1 {
			s, _ := p.overSeeds(ctx, run)
			p.spreads[i].Store(s)
		}
	}
}

// Index is the lockstep's, or that of the run which is still being explored, or else of the longer.
func (p *playback) Index() *timeline.Index {
	if p.lockstep != nil {
		return p.lockstep.line.Index
	}
	longest, most := p.each[0].Index(), -1
	for _, each := range p.each {
		steps, complete := each.Index().Extent()
		if !complete {
			return each.Index()
		}
		if steps > most {
			longest, most = each.Index(), steps
		}
	}
	return longest
}

func (p *playback) stepOf(i, step int) int {
	if p.lockstep != nil {
		return p.lockstep.stepOf(i, step)
	}
	return p.each[i].Index().End(0, step)
}

// Approach gets as far as the slower run does.
func (p *playback) Approach(step int, patience time.Duration) int {
	for i, each := range p.each {
		own := p.stepOf(i, step)
		if reached := each.Approach(own, patience); reached != own {
			step = sort.Search(step, func(common int) bool { return p.stepOf(i, common) >= reached })
		}
	}
	return step
}

func (p *playback) Result(step int) []lab.Fact { return p.each[0].Result(p.stepOf(0, step)) }

// Outputs are those of the run whose settings the form shows.
func (p *playback) Outputs(step int) []lab.Output {
	i := slices.Index(p.runs(), p.edited())
	return p.each[i].Outputs(p.stepOf(i, step))
}

func (p *playback) Gesture(step int, g lab.Gesture) lab.Edit {
	g.Now = p.stepOf(0, g.Now)
	return p.each[0].Gesture(p.stepOf(0, step), g)
}

func ink(run int) plotting.Ink { return plotting.Class(run) }

// names say how the runs differ.
func (p *playback) names() []string {
	if len(p.each) == 1 {
		return []string{"this seed"}
	}
	var a, b []string
	ofA := p.Experiment.Controls()
	for _, change := range p.changes {
		if c := ofA.At(change.Key); c == nil {
			if own := p.b.Controls().At(change.Key); own != nil {
				b = append(b, own.Label+" "+change.Text)
			}
		} else if c.Text != change.Text && !strings.Contains(c.Text+change.Text, "\n") {
			a, b = append(a, c.Label+" "+c.Text), append(b, c.Label+" "+change.Text)
		}
	}
	return []string{strings.TrimSuffix("A: "+strings.Join(a, ", "), ": "), strings.TrimSuffix("B: "+strings.Join(b, ", "), ": ")}
}

func (p *playback) Screen(step int) lab.Screen {
	screen, names := p.each[0].Screen(p.stepOf(0, step)), p.names()
	if p.Outline().Measure != "" {
		screen.Lower = func(room plotting.Room) plotting.Figure { return p.chart(step, names).Panel(room) }
	}
	if len(p.each) == 1 {
		return screen
	}
	both := []lab.Screen{screen, p.each[1].Screen(p.stepOf(1, step))}
	screen.Main = func(room plotting.Room) plotting.Figure { return sideBySide(room, names, both[0].Main, both[1].Main) }
	if a, b := both[0].Lower, both[1].Lower; p.Outline().Measure == "" && a != nil && b != nil {
		screen.Lower = func(room plotting.Room) plotting.Figure { return sideBySide(room, []string{"A", "B"}, a, b) }
	}
	screen.Working = plotting.Working{Title: "Two runs", Secret: true}
	for i, each := range both {
		screen.Working.Lines = slices.Concat(screen.Working.Lines,
			[]plotting.Line{{Text: names[i][:1] + ": " + each.Working.Title, Ink: ink(i), Bold: true}}, each.Working.Lines, []plotting.Line{{}, {}})
	}
	return screen
}

// sideBySide keeps A's plots first, so that gestures find them at their own indices.
func sideBySide(room plotting.Room, names []string, both ...lab.Panel) (figure plotting.Figure) {
	const heading = 1.7
	top, half := heading/room.Height, room
	half.Width, half.Height = room.Width/2, room.Height-heading
	var headings []plotting.Plot
	for i, panel := range both {
		left, own := float64(i)/2, panel(half)
		for _, plot := range own.Within(plotting.Cell{Left: left, Top: top, Right: left + 0.5, Bottom: 1}) {
			if i > 0 {
				plot.Inert, plot.Marks = true, withoutHandles(plot.Marks)
			}
			figure.Plots = append(figure.Plots, plot)
		}
		figure.MaxScroll = max(figure.MaxScroll, own.MaxScroll)
		headings = append(headings, plotting.Plot{Bare: true, Cell: plotting.Cell{Left: left + 0.005, Right: left + 0.495, Bottom: top}, Marks: []plotting.Mark{
			plotting.Wash{Ink: ink(i), Opacity: 0.18}, plotting.Caption{Text: names[i], Bold: true},
		}})
	}
	figure.Plots = append(figure.Plots, headings...)
	return figure
}

// withoutHandles turns handles into plain dots, which still show their places but do not invite a drag.
func withoutHandles(marks []plotting.Mark) []plotting.Mark {
	plain := slices.Clone(marks)
	for i, mark := range plain {
		if dots, ok := mark.(plotting.Dots); ok && dots.Finish == plotting.Knob && dots.Grip.Kind != 0 {
			dots.Finish, dots.Size = plotting.Solid, 0.7*cmp.Or(dots.Size, 1)
			plain[i] = dots
		}
	}
	return plain
}

func (p *playback) chart(step int, names []string) lab.Chart {
	chart := lab.Chart{Measure: p.Outline().Measure, Unit: p.ruler(p.Experiment).Unit}
	chart.Step, chart.Steps = lab.RulerOf(p.Outline()).Span(p.Index(), step)
	if p.b != nil && p.b.Outline().Measure != chart.Measure {
		chart.Measure = chart.Measure + " (A) and " + p.b.Outline().Measure + " (B)"
	}
	for i, each := range p.each {
		ruler := p.ruler(p.runs()[i])
		series := lab.Series{Name: names[i], Points: ruler.Curve(each.Index(), 0), Stroke: plotting.Stroke{Ink: ink(i), Dashed: i > 0}}
		if s := p.spreads[i].Load(); s != nil {
			// Two medians with their bands are all that a chart can hold.
			if len(p.each) > 1 {
				s.addTo(&chart, series.Stroke, fmt.Sprintf("%c: median of %d", 'A'+i, s.seeds))
				continue
			}
			s.addTo(&chart, series.Stroke, fmt.Sprintf("median of %d seeds", s.seeds))
			series.Ink, series.Weight = ink(1), 0.7
		}
		chart.Series = append(chart.Series, series)
		if name := p.runs()[i].Outline().Companion; name != "" && len(p.each) > 1 {
			if points := ruler.Curve(each.Index(), 1); len(points) > 0 {
				stroke := plotting.Stroke{Ink: ink(i + 2), Dashed: i > 0}
				chart.Series = append(chart.Series, lab.Series{Name: names[i][:1] + ": " + name, Points: points, Stroke: stroke})
			}
		}
	}
	return chart
}
