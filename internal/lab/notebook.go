package lab

import (
	"fmt"

	"aiviz/plotting"
)

// Notebook collects the lines of a step's working.
type Notebook struct{ plotting.Working }

// Head sets the title, and marks a line of the pseudocode, counted from 1.
func (n *Notebook) Head(codeLine int, title string) { n.Title, n.Current = title, codeLine }

// Line adds a line of arithmetic.
func (n *Notebook) Line(text string) { n.Inked(plotting.Foreground, text) }

// Inked adds a line in the ink of the thing that it is about.
func (n *Notebook) Inked(ink plotting.Ink, text string) {
	n.Lines = append(n.Lines, plotting.Line{Text: text, Ink: ink})
}

// Aside adds a remark, or a formula without its numbers.
func (n *Notebook) Aside(text string) { n.Inked(plotting.Muted, text) }

// Result adds the line that the others lead to.
func (n *Notebook) Result(text string) {
	n.Lines = append(n.Lines, plotting.Line{Text: text, Bold: true})
}

// Gap leaves a little space.
func (n *Notebook) Gap() { n.Lines = append(n.Lines, plotting.Line{}) }

// Each works through n like items, or through the first few when there are many.
func (n *Notebook) Each(count, most int, work func(i int)) {
	if count <= most+1 {
		most = count
	}
	for i := range most {
		work(i)
	}
	if most < count {
		n.Aside(fmt.Sprintf("… and %d more.", count-most))
	}
}
