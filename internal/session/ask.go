package session

import (
	"slices"
	"strings"

	"aiviz/internal/lab"
	"aiviz/plotting"
)

// ToggleAsking turns "ask the class" on or off. While it is on, a step
// forwards first poses the next step as a question, and the one after reveals it.
func (s *Session) ToggleAsking() {
	s.command(func(t *tab) {
		s.asking, t.asked, t.playing, t.redraw = !s.asking, 0, false, true
		if s.asking {
			s.step(t, 1)
		}
	})
}

// answers takes a key that belongs to an open question: forwards reveals the answer, and back withdraws it.
func (s *Session) answers(t *tab, by int) bool {
	if t.asked == 0 {
		return false
	}
	if by > 0 {
		t.wanted = t.asked
	}
	t.asked, t.redraw = 0, true
	return true
}

// peek is the working of the step that is asked about. It is kept, as coming back from that step may be a long replay.
type peek struct {
	of      lab.Experiment
	step    int
	working plotting.Working
}

func (t *tab) peeked() bool { return t.peek.of == t.experiment && t.peek.step == t.asked }

// approach replays towards a step for a while, by way of the next if the class is asked about that.
func (t *tab) approach(playback lab.Playback, goal int) int {
	step := playback.Approach(goal, seekTime)
	if step != goal || t.asked != goal+1 || t.peeked() {
		return step
	}
	t.peek = peek{of: t.experiment, step: t.asked, working: playback.Screen(t.asked).Working}
	return playback.Approach(goal, seekTime)
}

// screenAt is a step's screen or, while the class is asked, that with the question as its working.
func (t *tab) screenAt(playback lab.Playback, step int) lab.Screen {
	if t.asked == 0 {
		return playback.Screen(step)
	}
	// A run that explains a finished calculation has results in its figure and its asides from the start.
	finished := t.experiment.Outline().KeepsStep
	var next plotting.Working
	if t.asked == step+1 && t.peeked() {
		next = t.peek.working
	}
	screen := playback.Screen(step)
	screen.Working = questionOf(next, screen.Working.Code, finished)
	if main := screen.Main; finished {
		screen.Main = func(room plotting.Room) plotting.Figure { return withoutResults(main(room), step == 0) }
	}
	return screen
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// questionOf keeps what is given, and the first calculation without its result. Later lines would tell it.
func questionOf(w plotting.Working, code []string, asidesTell bool) plotting.Working {
	q := plotting.Working{Title: "What comes next?", Code: code}
	if w.Title != "" && !w.Secret {
		q.Lines = []plotting.Line{{Text: w.Title, Bold: true}}
		for i, line := range w.Lines {
			if line.Text == "" || strings.HasPrefix(line.Text, "x = ") || line.Ink == plotting.Muted && (!asidesTell || !hasDigit(line.Text)) {
				q.Lines = append(q.Lines, line)
				continue
			}
			if i+1 < len(w.Lines) && strings.HasPrefix(strings.TrimSpace(w.Lines[i+1].Text), "= ") {
				line.Text += " " + strings.TrimSpace(w.Lines[i+1].Text)
			}
			if strings.Count(line.Text, " = ") >= 2 && !line.Bold {
				line.Text = line.Text[:strings.LastIndex(line.Text, " = ")] + " = ?"
				q.Lines = append(q.Lines, line)
			}
			break
		}
	}
	q.Lines = append(q.Lines, plotting.Line{}, plotting.Line{Text: "Step forwards to reveal it.", Ink: plotting.Accent})
	return q
}

// withoutResults hides the numbers in labels, except the accented inputs, and in an overview the cells that cannot be edited.
func withoutResults(figure plotting.Figure, overview bool) plotting.Figure {
	figure.Plots = slices.Clone(figure.Plots)
	for i := range figure.Plots {
		marks := slices.Clone(figure.Plots[i].Marks)
		for j, mark := range marks {
			if label, ok := mark.(plotting.Label); ok && label.Ink != plotting.Accent && isResult(label.Text) {
				label.Text = "?"
				marks[j] = label
			} else if grid, ok := mark.(plotting.Grid); ok && overview {
				marks[j] = withoutComputedCells(grid)
			}
		}
		figure.Plots[i].Marks = marks
	}
	return figure
}

// isResult tells "0.25" and "height 0.8" from a name such as "mf1".
func isResult(text string) bool {
	last := text[strings.LastIndex(text, " ")+1:]
	return hasDigit(last) && strings.Trim(last, "0123456789.−") == ""
}

func withoutComputedCells(grid plotting.Grid) plotting.Grid {
	grid.Cells = slices.Clone(grid.Cells)
	for r := range grid.Cells {
		grid.Cells[r] = slices.Clone(grid.Cells[r])
		for c, tile := range grid.Cells[r] {
			if tile.Control == "" && isResult(tile.Text) {
				grid.Cells[r][c] = plotting.Tile{Text: "?"}
			}
		}
	}
	return grid
}
