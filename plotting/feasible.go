package plotting

// PositiveSides returns the part of a window that is on the positive side of every boundary, or on its line.
func PositiveSides(w Window, boundaries []Boundary) []XY {
	region := w.corners()
	for _, b := range boundaries {
		region = halfPlane{b.A, b.B, b.C}.clip(region)
	}
	return region
}
