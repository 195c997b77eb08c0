package fuzzy

// tie is the relative difference below which two heights or areas are equal.
const tie = 1e-12

// infer sweeps as little as a defuzzifier needs, and applies it.
func (s *sweep) infer(d Defuzzifier) float64 {
	if s.profiles != nil {
		return s.profileCentroid()
	}
	if s.maximaOnly && s.aggregation == Maximum && s.implications&(1<<DrasticProduct|1<<NilpotentMinimum) == 0 {
		s.keepHighest()
	}
	s.run()
	return s.defuzzify(d)
}

// keepHighest drops the layers that do not reach the aggregate's height.
func (s *sweep) keepHighest() {
	height, kept := 0.0, s.fired[:0]
	for _, l := range s.fired {
		height = higher(height, l.implied(l.top))
	}
	for _, l := range s.fired {
		if l.implied(l.top) >= height*(1-tie) {
			kept = append(kept, l)
		} else {
			l.clear()
		}
	}
	s.fired = kept
}

// defuzzify reads a finished sweep. It gives NaN if there is nothing to read.
func (s *sweep) defuzzify(d Defuzzifier) float64 {
	switch d {
	case Centroid, CentreOfSums:
		return s.total.centroid()
	case Bisector:
		return s.bisector()
	}
	s.findMaxima()
	return ofMaxima(d, s.plateaus)
}
