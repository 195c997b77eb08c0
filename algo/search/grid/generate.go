package grid

import "math/rand/v2"

// Kind is a way to make up a map.
type Kind uint8

const (
	Empty Kind = iota
	// Rocks makes a quarter of the cells walls, which may cut the map in two.
	Rocks
	// Maze has exactly one way between any two cells whose column and row are both even.
	Maze
	// Terrain has smooth hills of weight, and no walls.
	Terrain
)

// Generate makes up a map. Its top left and bottom right cells are open.
func Generate(kind Kind, width, height int, seed uint64) (Map, error) {
	if err := checkSize(width, height); err != nil {
		return Map{}, err
	}
	m, random := filled(width, height, 1), rand.New(rand.NewPCG(seed, uint64(kind)))
	switch kind {
	case Rocks:
		m.strew(random)
	case Maze:
		m.carve(random)
	case Terrain:
		m.raise(random)
	}
	return m, nil
}

// strew keeps clear of the two corners, which would otherwise often be walled in.
func (m Map) strew(random *rand.Rand) {
	const clearing = 5
	for i := range m.Weights {
		fromCorner := i%m.Width + i/m.Width
		if random.IntN(4) == 0 && fromCorner >= clearing && fromCorner <= m.Width+m.Height-2-clearing {
			m.Weights[i] = Wall
		}
	}
}

// carve digs depth first from room to room, and now and then goes on from an earlier room, which makes forks.
func (m Map) carve(random *rand.Rand) {
	clear(m.Weights)
	dig := func(c Cell) { m.Weights[c.Y*m.Width+c.X] = 1 }
	rooms := []Cell{{}}
	dig(rooms[0])
	for len(rooms) > 0 {
		last := len(rooms) - 1
		if random.IntN(12) == 0 {
			other := random.IntN(len(rooms))
			rooms[last], rooms[other] = rooms[other], rooms[last]
		}
		at, ways := rooms[last], make([]Cell, 0, 4)
		for _, d := range Directions[:4] {
			if next := (Cell{at.X + 2*d.X, at.Y + 2*d.Y}); m.Contains(next) && m.At(next) == Wall {
				ways = append(ways, next)
			}
		}
		if len(ways) == 0 {
			rooms = rooms[:last]
			continue
		}
		next := ways[random.IntN(len(ways))]
		dig(next)
		dig(Cell{(at.X + next.X) / 2, (at.Y + next.Y) / 2})
		rooms = append(rooms, next)
	}
	// An even side leaves the far corner outside the rooms.
	dig(Cell{m.Width - 1, (m.Height - 1) &^ 1})
	dig(Cell{m.Width - 1, m.Height - 1})
}

// raise adds up random heights on a coarse and a fine lattice, blended smoothly between their knots.
func (m Map) raise(random *rand.Rand) {
	const coarse, fine = 5, 16
	var knots [2][fine + 1][fine + 1]float64
	for layer := range knots {
		for y := range knots[layer] {
			for x := range knots[layer][y] {
				knots[layer][y][x] = random.Float64()
			}
		}
	}
	side := float64(max(m.Width, m.Height))
	place := func(cell int, spans float64) (knot int, share float64) {
		at := float64(cell) * spans / side
		share = at - float64(int(at))
		return int(at), share * share * (3 - 2*share)
	}
	mix := func(a, b, share float64) float64 { return a + float64((b-a)*share) }
	height := func(k *[fine + 1][fine + 1]float64, c Cell, spans float64) float64 {
		x, across := place(c.X, spans)
		y, down := place(c.Y, spans)
		return mix(mix(k[y][x], k[y][x+1], across), mix(k[y+1][x], k[y+1][x+1], across), down)
	}
	for i := range m.Weights {
		c := Cell{i % m.Width, i / m.Width}
		level := mix(height(&knots[0], c, coarse), height(&knots[1], c, fine), 0.25)
		m.Weights[i] = uint8(min(max(int(20*level)-7, 1), MaxWeight))
	}
}
