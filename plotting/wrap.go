package plotting

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

// wrap breaks text into lines where that harms a formula least. Later lines
// keep the indent, and hang by the given spaces. Text that does not hang is a sentence.
func (r *ruler) wrap(l lettering, text string, width vg.Length, hang string) []string {
	if r.width(l, text) <= width {
		return []string{text}
	}
	body := []rune(strings.TrimLeft(text, " "))
	indent := text[:len(text)-len(strings.TrimLeft(text, " "))]
	margin := r.width(l, indent+hang)
	var lines []string
	line, used, empty := indent, r.width(l, indent), true
	for _, piece := range r.pieces(l, body, harms(body, hang == ""), width-margin) {
		if !empty && used+r.width(l, piece) > width {
			lines = append(lines, line)
			line, used, piece = indent+hang, margin, strings.TrimLeft(piece, spaces)
		}
		line, used, empty = line+piece, used+r.width(l, piece), false
	}
	return append(lines, line)
}

// pieces cuts text at its least harmful places until each piece fits a line. A piece keeps the space before it.
func (r *ruler) pieces(l lettering, text []rune, harm []int, width vg.Length) (pieces []string) {
	if len(text) < 2 || r.width(l, strings.TrimLeft(string(text), spaces)) <= width {
		return []string{string(text)}
	}
	least, start := slices.Min(harm[1:]), 0
	for i := 1; i <= len(text); i++ {
		if i == len(text) || harm[i] == least {
			pieces, start = append(pieces, r.pieces(l, text[start:i], harm[start:i], width)...), i
		}
	}
	return pieces
}
