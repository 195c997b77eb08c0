package search

// HillClimbing moves to the best neighbour, even a worse one, but never back to the state that it has just left.
// A longer cycle traps it until the limit.
type HillClimbing struct{ Walk }

func NewHillClimbing(p Problem, config LocalConfig) (*HillClimbing, error) {
	w, err := newWalk(p, config)
	return started(&HillClimbing{w}, err)
}

func (c *HillClimbing) Step() bool {
	parent := c.From
	return c.step(func() {
		if c.chooseBest(func(s State) bool { return s == parent }) {
			c.move()
		}
	})
}

func (c *HillClimbing) Clone() *HillClimbing { return &HillClimbing{c.clone()} }
