package parts

import (
	"cmp"
	"slices"

	"aiviz/plotting"
)

// diagram is a directed graph, drawn in rows. It may have cycles, and its start, from which all can be reached, comes first.
type diagram struct {
	title string
	nodes []vertex
}

type vertex struct {
	plotting.TreeNode
	fans []fan
}

// fan is the arrows of one reduction, which an arc joins.
type fan struct {
	to     []int
	marked bool
}

// rows puts each node below all that lead to it, but for the arrows that close a cycle.
func (d diagram) rows() (rows [][]int, parents [][]int) {
	rowOf, entered, left := make([]int, len(d.nodes)), make([]bool, len(d.nodes)), make([]bool, len(d.nodes))
	parents = make([][]int, len(d.nodes))
	var found, finished []int
	var walk func(int)
	walk = func(node int) {
		entered[node], found = true, append(found, node)
		for _, f := range d.nodes[node].fans {
			for _, to := range f.to {
				if !entered[to] {
					walk(to)
				}
				if left[to] {
					parents[to] = append(parents[to], node)
				}
			}
		}
		left[node], finished = true, append(finished, node)
	}
	walk(0)
	for _, node := range slices.Backward(finished) {
		for _, parent := range parents[node] {
			rowOf[node] = max(rowOf[node], rowOf[parent]+1)
		}
	}
	rows = make([][]int, slices.Max(rowOf)+1)
	for _, node := range found {
		rows[rowOf[node]] = append(rows[rowOf[node]], node)
	}
	return rows, parents
}

// cardShare is the part of the distance between rows that a card may take.
const cardShare = 0.8

// place gives each card its place and size in ems. A row is ordered by where its nodes' parents are.
func (d diagram) place(area plotting.XY) (cards []plotting.TreeNode, sizes []plotting.XY) {
	const longestPitch = 7
	rows, parents := d.rows()
	cards, sizes = make([]plotting.TreeNode, len(d.nodes)), make([]plotting.XY, len(d.nodes))
	pitch, pull, gauge := min(longestPitch, area.Y/(float64(len(rows))-1+cardShare)), make([]float64, len(d.nodes)), new(plotting.Gauge)
	for depth, row := range rows {
		needed := 0.0
		for _, node := range row {
			for _, parent := range parents[node] {
				pull[node] += cards[parent].At.X / float64(len(parents[node]))
			}
			cards[node] = d.nodes[node].TreeNode
			sizes[node] = cards[node].Size(gauge, plotting.InFull)
			needed += sizes[node].X + 1
		}
		slices.SortStableFunc(row, func(a, b int) int { return cmp.Compare(pull[a], pull[b]) })
		left := 0.0
		for _, node := range row {
			card, width := &cards[node], area.X*(sizes[node].X+1)/needed
			card.Parent, card.At, card.Room = -1, plotting.XY{X: left + width/2, Y: -pitch * float64(depth)}, plotting.XY{X: width, Y: cardShare * pitch}
			left, sizes[node] = left+width, plotting.XY{X: min(sizes[node].X, width), Y: min(sizes[node].Y, card.Room.Y)}
		}
	}
	return cards, sizes
}

// rim is the ems left free round a diagram.
const rim = 0.5

func areaOf(room plotting.Room) plotting.XY {
	const titleHeight = 1.65
	return plotting.XY{X: max(1, room.Width-2*rim), Y: max(1, room.Height-titleHeight-2*rim)}
}

// readable reports whether every card has room for its text, and the arrows for their heads.
func (d diagram) readable(room plotting.Room) bool {
	const shortestArrow = 0.6
	var gauge plotting.Gauge
	cards, _ := d.place(areaOf(room))
	return !slices.ContainsFunc(cards, func(card plotting.TreeNode) bool {
		size := card.Size(&gauge, plotting.InFull)
		return size.X > card.Room.X || size.Y+shortestArrow > card.Room.Y/cardShare
	})
}

func (d diagram) plot(room plotting.Room) plotting.Plot {
	// A small diagram is laid out in less room than it has, and so drawn larger.
	const growth, roomy = 1.32, 1.6
	grows := d.readable(plotting.Room{Width: room.Width / roomy, Height: room.Height / roomy})
	area := areaOf(room)
	if grows {
		area = plotting.XY{X: (area.X+2*rim)/growth - 2*rim, Y: (area.Y+2*rim)/growth - 2*rim}
	}
	frame := plotting.Window{Min: plotting.XY{X: -rim, Y: -area.Y - rim}, Max: plotting.XY{X: area.X + rim, Y: rim}}
	cards, sizes := d.place(area)
	boxes := make([]plotting.Window, len(cards))
	for i, card := range cards {
		boxes[i] = plotting.Window{Min: plotting.XY{X: card.At.X - sizes[i].X/2, Y: card.At.Y - sizes[i].Y}, Max: plotting.XY{X: card.At.X + sizes[i].X/2, Y: card.At.Y}}
	}
	var marks []plotting.Mark
	for from, node := range d.nodes {
		radius := 1.7
		for _, f := range node.fans {
			stroke := plotting.Stroke{Ink: plotting.Muted, Weight: 0.55}
			if f.marked {
				stroke = plotting.Stroke{Ink: plotting.Accent, Weight: 1.3}
			}
			var routes [][]plotting.XY
			for _, to := range f.to {
				points := route(boxes, frame, from, to)
				routes = append(routes, points)
				marks = append(marks, plotting.Curve{Points: points, Stroke: stroke},
					arrowhead(points, stroke))
			}
			if len(routes) > 1 {
				radius += 0.5
				marks = append(marks, andArc(plotting.XY{X: cards[from].At.X, Y: cards[from].At.Y - sizes[from].Y/2}, routes, radius, stroke)...)
			}
		}
	}
	return plotting.Plot{
		Bare: true, Roams: true, Title: d.title, Marks: append(marks, plotting.Tree{Nodes: cards, Grows: grows}),
		X: plotting.Axis{Min: frame.Min.X, Max: frame.Max.X}, Y: plotting.Axis{Min: frame.Min.Y, Max: frame.Max.Y},
	}
}
