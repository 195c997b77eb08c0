package eliza

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/game/eliza"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

// Sizes in ems.
const (
	lineHeight  = 1.35
	padding     = 0.45
	margin      = 1
	matchHeight = 6
)

// bubble is something said, broken into lines.
type bubble struct {
	lines []plotting.Line
	ink   plotting.Ink
	// yours stand on the right.
	yours bool
}

func (b bubble) height() float64 { return lineHeight*float64(len(b.lines)) + 2*padding }

// figure is the conversation, above the match that made its last reply.
func (m *model) figure(shown []*eliza.Run) lab.Panel {
	return func(room plotting.Room) plotting.Figure {
		share := max(0.5, 1-matchHeight/room.Height)
		room.Height *= share
		hidden := max(0, len(shown)-1)
		chat := m.chat(shown[:len(shown)-min(room.Scroll, hidden)], room)
		match := plotting.Plot{Bare: true}
		if len(shown) > 0 {
			match.Marks = []plotting.Mark{matchTable(shown[len(shown)-1].Last.Reply, room.Width)}
		}
		figure := lab.Stack(chat, match, share)
		figure.MaxScroll, figure.ScrollsUp = hidden, true
		return figure
	}
}

// chat shows as much of the conversation's end as fits. Its axes are in ems.
func (m *model) chat(shown []*eliza.Run, room plotting.Room) plotting.Plot {
	var gauge plotting.Gauge
	var bubbles []bubble
	used := padding
	add := func(b bubble, lines ...plotting.Line) bool {
		for _, line := range lines {
			for _, text := range gauge.Wrap(line, max(4, 0.88*room.Width-2*margin), "") {
				b.lines = append(b.lines, plotting.Line{Text: text, Ink: line.Ink, Bold: line.Bold})
			}
		}
		if len(bubbles) == 0 {
			b.lines = b.lines[:min(len(b.lines), max(1, int((room.Height-4*padding)/lineHeight)))]
		} else if used+b.height()+padding > room.Height {
			return false
		}
		bubbles, used = append(bubbles, b), used+b.height()+padding
		return true
	}
	fits := true
	for i := len(shown) - 1; i >= 0 && fits; i-- {
		e := shown[i].Last
		ink := sourceInks[e.Source]
		rule := plotting.Line{Text: fmt.Sprintf("%d · %s rule, script line %d", i+1, sourceNames[e.Source], template(e.Reply).Line), Ink: ink}
		fits = add(bubble{ink: ink}, plotting.Line{Text: e.Reply.Text, Bold: i == len(shown)-1}, rule) && add(bubble{ink: plotting.Muted, yours: true}, plotting.Line{Text: e.Heard})
	}
	if fits && m.greeting != "" {
		add(bubble{ink: plotting.Muted}, plotting.Line{Text: m.greeting})
	}
	plot, top := plotting.Plot{Bare: true, X: plotting.Axis{Max: room.Width}, Y: plotting.Axis{Min: -room.Height}}, -padding
	if !fits {
		top -= room.Height - used
	}
	for _, b := range slices.Backward(bubbles) {
		plot.Marks = append(plot.Marks, b.marks(&gauge, top, room.Width)...)
		top -= b.height() + padding
	}
	return plot
}

func (b bubble) marks(gauge *plotting.Gauge, top, across float64) []plotting.Mark {
	left, width, bottom := float64(margin), 0.0, top-b.height()
	for _, line := range b.lines {
		width = max(width, gauge.Width(line)+3*padding)
	}
	if b.yours {
		left = across - margin - width
	}
	marks := []plotting.Mark{plotting.Polygon{
		Corners: []plotting.XY{{X: left, Y: top}, {X: left + width, Y: top}, {X: left + width, Y: bottom}, {X: left, Y: bottom}},
		Stroke:  plotting.Stroke{Ink: b.ink, Weight: 0.5, Fade: 0.5}, Fill: 0.09,
	}}
	for i, line := range b.lines {
		marks = append(marks, plotting.Words{At: plotting.XY{X: left + 1.5*padding, Y: top - padding - lineHeight*(float64(i)+0.5)}, Line: line})
	}
	return marks
}

// matchTable sets the words under the items of the pattern that took them.
func matchTable(r eliza.Reply, width float64) plotting.Mark {
	if r.Rule.Pattern == nil {
		return plotting.Caption{Text: "A continuation has no pattern: it suits any line.", Ink: plotting.Muted}
	}
	header, heard, swapped, slots := []string{"pattern"}, []string{fmt.Sprint("your line ", r.Exchange)}, []string{"swapped"}, 0
	for i, item := range r.Rule.Pattern {
		name, words := item.Text, ""
		if item.Captures() {
			name, words, slots = fmt.Sprintf("%s ($%d)", name, slots+1), strings.Join(r.Slots[slots], " "), slots+1
		}
		header, heard, swapped = append(header, name), append(heard, strings.Join(r.Parts[i], " ")), append(swapped, words)
	}
	if table := (plotting.Table{Header: header, Rows: [][]string{heard, swapped}}); table.Width() <= width {
		return table
	}
	// The words matter more than the names of the rows.
	return plotting.Table{Header: header[1:], Rows: [][]string{heard[1:], swapped[1:]}}
}
