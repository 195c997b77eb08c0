package parts

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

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

// place gives each card its place and size in ems. A row is ordered by where its nodes' parents are.
func (d diagram) place(area plotting.XY) (cards []plotting.TreeNode, sizes []plotting.XY) {
	const longestPitch, cardShare = 7, 0.8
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

// route leads from one box to another, and bends aside to go up or to miss the other boxes.
func route(boxes []plotting.Window, from, to int) (points []plotting.XY) {
	const samples = 64
	centre := func(box plotting.Window) plotting.XY { return r2.Scale(0.5, r2.Add(box.Min, box.Max)) }
	a, b := centre(boxes[from]), centre(boxes[to])
	if from == to {
		side := boxes[from].Max.X
		return []plotting.XY{{X: side, Y: a.Y - 0.4}, {X: side + 1.3, Y: a.Y - 0.7}, {X: side + 1.3, Y: a.Y + 0.7}, {X: side, Y: a.Y + 0.4}}
	}
	bends, along := []float64{0, 3, -3, 6, -6, 3}, r2.Unit(r2.Sub(b, a))
	if b.Y >= a.Y {
		bends = bends[1:]
	}
	for _, bend := range bends {
		points = nil
		blocked := false
		for i := range samples + 1 {
			t := float64(i) / samples
			p := r2.Add(r2.Add(a, r2.Scale(t, r2.Sub(b, a))), r2.Scale(2*bend*t*(1-t), plotting.XY{X: along.Y, Y: -along.X}))
			if !boxes[from].Contains(p) && !boxes[to].Contains(p) {
				points, blocked = append(points, p), blocked || slices.ContainsFunc(boxes, func(box plotting.Window) bool { return box.Contains(p) })
			}
		}
		if !blocked {
			break
		}
	}
	if len(points) < 2 {
		return []plotting.XY{a, b}
	}
	return points
}

func arrowhead(route []plotting.XY, stroke plotting.Stroke) plotting.Mark {
	tip := route[len(route)-1]
	along := r2.Unit(r2.Sub(tip, route[len(route)-2]))
	base, side := r2.Sub(tip, r2.Scale(0.55, along)), r2.Scale(0.2, plotting.XY{X: along.Y, Y: -along.X})
	return plotting.Polygon{Corners: []plotting.XY{tip, r2.Add(base, side), r2.Sub(base, side)}, Stroke: plotting.Stroke{Ink: stroke.Ink, Weight: 0.4}, Fill: 1}
}

// andArc joins routes where they are about a radius from their origin, with a dot on each.
func andArc(origin plotting.XY, routes [][]plotting.XY, radius float64, stroke plotting.Stroke) []plotting.Mark {
	const samples = 16
	var dots, arc []plotting.XY
	least, most := math.Inf(1), math.Inf(-1)
	at := func(angle float64) plotting.XY {
		return r2.Add(origin, plotting.XY{X: radius * math.Sin(angle), Y: -radius * math.Cos(angle)})
	}
	for _, points := range routes {
		away := r2.Sub(points[max(0, slices.IndexFunc(points, func(p plotting.XY) bool { return r2.Norm(r2.Sub(p, origin)) >= radius }))], origin)
		angle := math.Atan2(away.X, -away.Y)
		least, most, dots = min(least, angle), max(most, angle), append(dots, at(angle))
	}
	for i := range samples + 1 {
		arc = append(arc, at(least+(most-least)*float64(i)/samples))
	}
	return []plotting.Mark{plotting.Curve{Points: arc, Stroke: stroke}, plotting.Dots{At: dots, Ink: stroke.Ink, Size: 0.5}}
}

func (d diagram) plot(room plotting.Room) plotting.Plot {
	const titleHeight, rim = 1.65, 0.5
	area := plotting.XY{X: max(1, room.Width-2*rim), Y: max(1, room.Height-titleHeight-2*rim)}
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
				points := route(boxes, from, to)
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
		Bare: true, Roams: true, Title: d.title, Marks: append(marks, plotting.Tree{Nodes: cards}),
		X: plotting.Axis{Min: -rim, Max: area.X + rim}, Y: plotting.Axis{Min: -area.Y - rim, Max: rim},
	}
}
