package plotting

import "strings"

// Handles lists the first few dots of each mark that can be gripped.
func (f *Frame) Handles() []Hit {
	const most = 32
	var handles []Hit
	for i, p := range f.plots {
		for _, m := range p.Marks {
			if d, ok := m.(Dots); ok && d.Grip.Kind != 0 && d.Describe != nil {
				for j, at := range d.At[:min(most, len(d.At))] {
					handles = append(handles, Hit{Found: true, Plot: i, Grip: d.Grip, Index: j, Anchor: at, Text: d.Describe(j)})
				}
			}
		}
	}
	return handles
}

// Transcript is the text of the working in a frame.
func Transcript(f *Frame) string {
	for _, p := range f.plots {
		for _, m := range p.Marks {
			if w, ok := m.(Working); ok {
				return w.String()
			}
		}
	}
	return ""
}

// String is the title and the arithmetic, a line each.
func (w Working) String() string {
	lines := []string{w.Title}
	for _, line := range w.Lines {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, "\n")
}
