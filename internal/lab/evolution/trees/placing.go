package trees

import (
	"aiviz/internal/lab/treelayout"
	"aiviz/plotting"
)

func layOut(nodes []plotting.TreeNode, parents []int, detail plotting.Detail, gap float64, gauge *plotting.Gauge) (treelayout.Layout, []float64) {
	widths := make([]float64, len(nodes))
	for i := range nodes {
		widths[i] = nodes[i].Size(gauge, detail).X + gap
	}
	return treelayout.Place(parents, widths), widths
}

// placeInFull gives every node room for its outline, in ems from the root's top. It returns how far the axes should stretch that to fill a size.
func placeInFull(nodes []plotting.TreeNode, parents []int, size plotting.XY, gauge *plotting.Gauge) (stretch plotting.XY, fits bool) {
	const gap, levelHeight, widestStretch, flattest = 0.3, 2.7, 1.6, 0.75
	layout, widths := layOut(nodes, parents, plotting.InFull, gap, gauge)
	for i, width := range widths {
		nodes[i].At = plotting.XY{X: layout.X[i] - layout.Width/2, Y: -levelHeight * float64(layout.Depth[i])}
		nodes[i].Room = plotting.XY{X: width, Y: 0.8 * levelHeight}
	}
	stretch = plotting.XY{X: min(size.X/layout.Width, widestStretch), Y: min(size.Y/(levelHeight*float64(layout.Levels)), widestStretch)}
	return stretch, stretch.X >= 0.9 && stretch.Y >= flattest
}

// placeTightly fits bare symbols into a size, and reports whether all have room. The upper levels are served first.
func placeTightly(nodes []plotting.TreeNode, parents []int, size plotting.XY, gauge *plotting.Gauge) (legible bool) {
	const gap, widestStretch, symbolHeight = 0.1, 2, 1.3
	layout, widths := layOut(nodes, parents, plotting.TextOnly, gap, gauge)
	across, tops := min(size.X/layout.Width, widestStretch), levelTops(layout.Levels, size.Y)
	// A level's nodes come from left to right, and neighbours share the space between them.
	previous := make([]int, layout.Levels)
	for i, level := range layout.Depth {
		nodes[i].At = plotting.XY{X: across * (layout.X[i] - layout.Width/2), Y: -tops[level]}
		nodes[i].Room = plotting.XY{X: size.X, Y: min(symbolHeight, tops[level+1]-tops[level])}
		if left := previous[level]; left > 0 {
			share := 2 * (nodes[i].At.X - nodes[left].At.X) / (widths[left] + widths[i])
			nodes[left].Room.X, nodes[i].Room.X = min(nodes[left].Room.X, share*widths[left]), share*widths[i]
		}
		previous[level] = i
	}
	for i, node := range nodes {
		if node.Room.X < widths[i]-gap || node.Room.Y < symbolHeight {
			return false
		}
	}
	return true
}

// levelTops shares a height among levels, and ends with the bottom of the last. If there is
// too little for all to be read, the upper ones keep enough, and the rest make do with dots.
func levelTops(levels int, height float64) []float64 {
	const forDots, forSymbols, most = 0.5, 1.5, 3.5
	tops := make([]float64, levels+1)
	for level := range levels {
		left, below := height-tops[level], float64(levels-level-1)
		pitch := min(left/(below+1), most)
		if pitch < forSymbols && left-forSymbols >= below*forDots {
			pitch = forSymbols
		}
		tops[level+1] = tops[level] + pitch
	}
	return tops
}
