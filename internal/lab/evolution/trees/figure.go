package trees

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/evolve/gp"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

var (
	graftInk = plotting.Class(2)
	// sideInks belong to the first parent and its child, and to the second.
	sideInks = [2]plotting.Ink{plotting.Class(0), plotting.Class(1)}
)

func (m *model) figure(r *gp.Run) lab.Panel {
	return func(room plotting.Room) plotting.Figure {
		switch m.view {
		case viewData:
			return plotting.Single(m.dataPlot(r, room))
		case viewTrees:
			return m.trees(r, room)
		case viewPopulation:
			return m.population(r, max(4, int(room.Width/15)*int(room.Height/12)), room)
		}
		const dataShare = 0.42
		return lab.Beside(room, m.dataPlot(r, room), func(room plotting.Room) plotting.Figure { return m.trees(r, room) }, dataShare)
	}
}

func (m *model) trees(r *gp.Run, room plotting.Room) plotting.Figure {
	switch {
	case breeding(r):
		// Parents go above their children or, if there is only one, before it.
		return m.forest(family(r), 2, room)
	case r.Population <= fewPrograms:
		return m.population(r, fewPrograms, room)
	}
	title := fmt.Sprintf("Best: error %s, %s", errorText(r.Champion.Error), number.Count(len(r.Champion.Program), "node", "nodes"))
	return m.forest([]drawing{{title: title, program: r.Champion.Program}}, 1, room)
}

// population draws all the programs in their order if they fit, and else the best different ones.
func (m *model) population(r *gp.Run, most int, room plotting.Room) plotting.Figure {
	var drawings []drawing
	for _, i := range shown(r.Current, most) {
		member := r.Current.Members[i]
		drawings = append(drawings, drawing{title: fmt.Sprintf("#%d: error %s", i+1, errorText(member.Error)), program: member.Program})
	}
	rows := max(1, int(math.Round(math.Sqrt(float64(len(drawings))*room.Height/room.Width))))
	return m.forest(drawings, (len(drawings)+rows-1)/rows, room)
}

func shown(g *gp.Generation, most int) (members []int) {
	if len(g.Members) <= most {
		return slices.Sorted(slices.Values(g.Order))
	}
	for _, i := range g.Order {
		if !slices.ContainsFunc(members, func(j int) bool { return slices.Equal(g.Members[i].Program, g.Members[j].Program) }) {
			if members = append(members, i); len(members) == most {
				break
			}
		}
	}
	return members
}

// family is the parents with their cuts marked, and then the children with what they received, in the ink of where it came from.
func family(r *gp.Run) []drawing {
	var parents, children []drawing
	for k := range r.Last.Operator.Arity() {
		cut, received := r.Last.Cuts[k], r.Received(k)
		parent := drawing{title: fmt.Sprintf("Parent #%d", r.Last.Parents[k]+1), program: r.Parent(k).Program, cut: cut, markInk: sideInks[k]}
		if received != nil {
			parent.marked = len(parent.program.Subtree(cut))
		}
		parents = append(parents, parent)
		if k == r.Last.Born {
			break
		}
		child := drawing{title: fmt.Sprintf("Child #%d", childNumber(r, k)), program: r.Child(k).Program, cut: cut, marked: len(received), markInk: sideInks[1-k]}
		if r.Last.Operator == gp.Mutate {
			child.markInk = graftInk
		}
		if refused := r.Last.Refused[k]; refused != nil {
			child.title, child.program = "Past the limit", refused
		}
		children = append(children, child)
	}
	return append(parents, children...)
}

func childNumber(r *gp.Run, k int) int { return len(r.Children) - r.Last.Born + k + 1 }

// traced is a program whose outputs are drawn and tabled.
type traced struct {
	name string
	gp.Individual
	ink plotting.Ink
}

// inFocus is the step's children, or else the best program.
func inFocus(r *gp.Run) (programs []traced) {
	for k := range r.Last.Born {
		programs = append(programs, traced{fmt.Sprintf("child #%d", childNumber(r, k)), r.Child(k), sideInks[k]})
	}
	if programs == nil {
		return []traced{{"best", r.Champion, plotting.Accent}}
	}
	return programs
}
