package tsp

import "slices"

// Circuit is a closed tour under local search. It knows each city's place, and which cities are
// awake: a search passes over the others, whose don't-look bits are set.
type Circuit struct {
	order []int32
	place []int32
	// awake is searched from its end.
	awake   []int32
	isAwake []bool
}

// NewCircuit takes over a permutation of the cities. They are all asleep.
func NewCircuit(order []int32) *Circuit {
	c := &Circuit{order: order, place: make([]int32, len(order)), isAwake: make([]bool, len(order))}
	c.Reset(order)
	return c
}

func (c *Circuit) Clone() *Circuit {
	return &Circuit{slices.Clone(c.order), slices.Clone(c.place), slices.Clone(c.awake), slices.Clone(c.isAwake)}
}

func (c *Circuit) Bytes() int { return 9*len(c.order) + 4*len(c.awake) }

// Order is the tour itself, for reading.
func (c *Circuit) Order() []int32 { return c.order }

func (c *Circuit) Place(city int32) int { return int(c.place[city]) }

func (c *Circuit) Next(city int32) int32 {
	if i := int(c.place[city]) + 1; i < len(c.order) {
		return c.order[i]
	}
	return c.order[0]
}

func (c *Circuit) Previous(city int32) int32 {
	if i := c.place[city]; i > 0 {
		return c.order[i-1]
	}
	return c.order[len(c.order)-1]
}

// Joins reports whether the tour goes straight between a and b, in either direction.
func (c *Circuit) Joins(a, b int32) bool {
	gap := int(c.place[a] - c.place[b])
	return gap == 1 || gap == -1 || gap == len(c.order)-1 || gap == 1-len(c.order)
}

// Rearrange puts the cities at the positions, which held the same cities in another order, and
// wakes them and their new neighbours.
func (c *Circuit) Rearrange(cities []int32, positions []int) {
	for i, city := range cities {
		c.order[positions[i]], c.place[city] = city, int32(positions[i])
	}
	for _, city := range cities {
		c.wake(c.Previous(city))
		c.wake(city)
		c.wake(c.Next(city))
	}
}

// Reorder is Reset, and wakes the cities that get a new neighbour.
func (c *Circuit) Reorder(order []int32) {
	previous := order[len(order)-1]
	for _, city := range order {
		if !c.Joins(previous, city) {
			c.wake(previous)
			c.wake(city)
		}
		previous = city
	}
	c.Reset(order)
}

// Reset copies another permutation, and wakes no city.
func (c *Circuit) Reset(order []int32) {
	copy(c.order, order)
	for i, city := range order {
		c.place[city] = int32(i)
	}
}

// WakeAll makes the next search look at every city.
func (c *Circuit) WakeAll() {
	for _, city := range slices.Backward(c.order) {
		c.wake(city)
	}
}

func (c *Circuit) wake(city int32) {
	if !c.isAwake[city] {
		c.awake, c.isAwake[city] = append(c.awake, city), true
	}
}

// TakeAwake returns the city that was woken last and puts it to sleep, unless all are asleep.
func (c *Circuit) TakeAwake() (city int32, found bool) {
	if len(c.awake) == 0 {
		return none, false
	}
	city = c.awake[len(c.awake)-1]
	c.awake, c.isAwake[city] = c.awake[:len(c.awake)-1], false
	return city, true
}

// stretch is the cities on the way from first to last, both included.
type stretch struct{ first, last int32 }

// steps counts the edges on the way from one city to another.
func (c *Circuit) steps(from, to int32) int {
	steps := int(c.place[to] - c.place[from])
	if steps < 0 {
		return steps + len(c.order)
	}
	return steps
}

func (c *Circuit) size(s stretch) int { return c.steps(s.first, s.last) + 1 }

func (c *Circuit) reverse(s stretch) {
	n, i, j := int32(len(c.order)), c.place[s.first], c.place[s.last]
	for range c.size(s) / 2 {
		a, b := c.order[i], c.order[j]
		c.order[i], c.order[j], c.place[a], c.place[b] = b, a, j, i
		if i++; i == n {
			i = 0
		}
		if j--; j < 0 {
			j = n - 1
		}
	}
}

// Convert copies a tour from one type of index to the other.
func Convert[To, From int | int32](tour []From) []To {
	converted := make([]To, len(tour))
	for i, city := range tour {
		converted[i] = To(city)
	}
	return converted
}
