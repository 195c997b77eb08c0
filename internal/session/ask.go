package session

import (
	"strings"

	"aiviz/internal/lab"
	"aiviz/plotting"
)

// ToggleAsking turns "ask the class" on or off. While it is on, a step
// forwards first poses the next step as a question, and the one after reveals it.
func (s *Session) ToggleAsking() {
	s.command(func(t *tab) {
		s.asking, t.posing, t.playing, t.redraw = !s.asking, false, false, true
		if s.asking {
			s.step(t, 1)
		}
	})
}

// answers takes a key that belongs to an open question: forwards reveals the answer, and back withdraws it.
func (s *Session) answers(t *tab, by int) bool {
	playback := t.playback()
	if !t.posing || playback == nil {
		return false
	}
	if t.posing, t.redraw = false, true; by > 0 {
		t.wanted = playback.Index().Move(t.step(playback.Index()), t.grain, 1)
	}
	return true
}

// screenAt is a step's screen or, while the class is asked, that with the next step's question as its working.
func (t *tab) screenAt(playback lab.Playback, step int) lab.Screen {
	if !t.posing {
		return playback.Screen(step)
	}
	next := playback.Index().Move(step, t.grain, 1)
	question := questionOf(playback.Screen(next).Working, next == step+1)
	screen := playback.Screen(step)
	screen.Working = question
	return screen
}

// questionOf keeps what is given, and the first calculation without its result. Later lines would tell it.
func questionOf(w plotting.Working, single bool) plotting.Working {
	q := plotting.Working{Title: "What comes next?", Code: w.Code}
	if single && !w.Secret {
		q.Lines = []plotting.Line{{Text: w.Title, Bold: true}}
		for _, line := range w.Lines {
			equals := strings.Count(line.Text, " = ")
			if equals >= 2 && !line.Bold {
				line.Text = line.Text[:strings.LastIndex(line.Text, " = ")] + " = ?"
				q.Lines = append(q.Lines, line)
				break
			}
			if given := strings.HasPrefix(line.Text, "x = ") || line.Ink == plotting.Muted; !given {
				break
			}
			q.Lines = append(q.Lines, line)
		}
	}
	q.Lines = append(q.Lines, plotting.Line{}, plotting.Line{Text: "Step forwards to reveal it.", Ink: plotting.Accent})
	return q
}
