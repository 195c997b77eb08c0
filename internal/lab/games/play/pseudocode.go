package play

import "aiviz/internal/lab"

// pseudocode is a method's text, and the line, from 1, that each kind of step carries out.
type pseudocode struct {
	lines            []string
	leaf, enter, cut int
	// backUp is by the player who moves.
	backUp [2]int
}

func (c *pseudocode) add(line string) int {
	c.lines = append(c.lines, line)
	return len(c.lines)
}

func (s searcher) pseudocode() (c pseudocode) {
	leaf, moves, static := "a leaf", "each child", "f(node)"
	if s.config.Depth > 0 && s.config.Quiet > 0 {
		leaf = "an end, or deep and quiet"
	}
	if s.config.Keep > 0 || s.config.Tactical {
		moves = "each selected child"
	}
	if s.config.Negamax {
		static = "f for the mover"
	}
	call, head := "value(child)", "value(node):"
	var updates []string
	// A narrow panel must break the line before these, and not inside them.
	const raiseAlpha, lowerBeta = "; α\u00a0←\u00a0max(α,\u00a0v)", "; β\u00a0←\u00a0min(β,\u00a0v)"
	switch s.method {
	case negamax:
		call, updates = "−value(child)", []string{"v ← max(v, x)"}
	case negamaxAlphaBeta:
		call, head, updates = "−value(child, −β, −α)", "value(node, α, β):", []string{"v ← max(v, x)" + raiseAlpha}
	case alphaBeta:
		call, head, updates = "value(child, α, β)", "value(node, α, β):", []string{"MAX: v ← max(v, x)" + raiseAlpha, "MIN: v ← min(v, x)" + lowerBeta}
	case averaging:
		updates = []string{"MAX: v ← mean of the m\u00a0largest\u00a0x", "MIN: v ← mean of the n\u00a0smallest\u00a0x"}
	case minimax, solving:
		updates = []string{"MAX: v ← max(v, x)", "MIN: v ← min(v, x)"}
	}
	c.add(head)
	c.leaf = c.add("  if " + leaf + ": " + lab.Unbroken("return "+static))
	switch {
	case s.config.Negamax:
		c.add("  v ← −∞")
	case s.method != averaging:
		c.add("  v ← −∞ for MAX, +∞ for MIN")
	}
	c.enter = c.add("  for " + moves + ":")
	c.add("    x ← " + call)
	for i, update := range updates {
		for player, line := i, c.add("    "+update); player < len(c.backUp); player++ {
			c.backUp[player] = line
		}
	}
	if s.config.Prune {
		c.cut = c.add("    if α ≥ β: cut the rest")
	}
	c.add("  return v")
	return c
}
