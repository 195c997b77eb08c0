package treelayout

// Rooms widens each node about its centre, as far as its neighbours on the level leave it space to.
// The widths are those that were placed, and each level's nodes must have been listed from left to right.
func (l Layout) Rooms(widths []float64) []float64 {
	rooms, last := make([]float64, len(widths)), make([]int, l.Levels)
	for i, width := range widths {
		rooms[i] = max(width, l.Width)
		if left := last[l.Depth[i]] - 1; left >= 0 {
			free := max(0, l.X[i]-l.X[left]-(width+widths[left])/2)
			rooms[i], rooms[left] = width+free, min(rooms[left], widths[left]+free)
		}
		last[l.Depth[i]] = i + 1
	}
	return rooms
}
