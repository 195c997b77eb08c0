package tsp

import "math"

// Metric says how distances follow from coordinates. The capitals are TSPLIB's names.
type Metric uint8

const (
	// Euclidean is the straight line, unrounded.
	Euclidean Metric = iota
	// GreatCircle is the unrounded distance in km between places in decimal degrees.
	GreatCircle
	// RoundedEuclidean is EUC_2D.
	RoundedEuclidean
	// CeilEuclidean is CEIL_2D.
	CeilEuclidean
	// PseudoEuclidean is ATT.
	PseudoEuclidean
	// Manhattan is MAN_2D.
	Manhattan
	// Maximum is MAX_2D.
	Maximum
	// Geo is GEO: whole km between places written as degrees.minutes.
	Geo
	// Explicit takes the distances from a matrix.
	Explicit
)

const (
	meanEarthRadius = 6371.0088
	// The published optima depend on TSPLIB's own radius and its short π.
	geoEarthRadius = 6378.388
	geoPi          = 3.141592
)

// OnGlobe reports whether coordinates are longitudes and latitudes.
func (m Metric) OnGlobe() bool { return m == GreatCircle || m == Geo }

func (m Metric) between(a, b Point) float64 {
	if !m.OnGlobe() {
		return m.across(a.X-b.X, a.Y-b.Y)
	}
	a, b = m.radians(a), m.radians(b)
	if m == Geo {
		q1, q2, q3 := math.Cos(a.X-b.X), math.Cos(a.Y-b.Y), math.Cos(a.Y+b.Y)
		cosine := 0.5 * ((1+q1)*q2 - (1-q1)*q3)
		return math.Floor(geoEarthRadius*math.Acos(max(-1, min(cosine, 1))) + 1)
	}
	north, east := math.Sin((a.Y-b.Y)/2), math.Sin((a.X-b.X)/2)
	haversine := north*north + math.Cos(a.Y)*math.Cos(b.Y)*(east*east)
	return meanEarthRadius * arc(2*math.Sqrt(haversine))
}

// across is the distance in the plane. It never falls as |dx| or |dy| grows.
func (m Metric) across(dx, dy float64) float64 {
	squared := squaredGap(dx, dy)
	switch m {
	case RoundedEuclidean:
		return nearestInteger(math.Sqrt(squared))
	case CeilEuclidean:
		return math.Ceil(math.Sqrt(squared))
	case PseudoEuclidean:
		return math.Ceil(math.Sqrt(squared / 10))
	case Manhattan:
		return nearestInteger(math.Abs(dx) + math.Abs(dy))
	case Maximum:
		return nearestInteger(max(math.Abs(dx), math.Abs(dy)))
	}
	return math.Sqrt(squared)
}

// squaredGap's conversions forbid a fused multiply-add, which would round differently on some processors.
func squaredGap(dx, dy float64) float64 { return float64(dx*dx) + float64(dy*dy) }

func nearestInteger(v float64) float64 { return math.Floor(v + 0.5) }

// arc is the angle under a chord of the unit sphere.
func arc(chord float64) float64 { return 2 * math.Asin(min(chord/2, 1)) }

func (m Metric) radians(at Point) Point {
	if m == Geo {
		return Point{geoPi * decimalDegrees(at.X) / 180, geoPi * decimalDegrees(at.Y) / 180}
	}
	return Point{math.Pi * at.X / 180, math.Pi * at.Y / 180}
}

func decimalDegrees(degreesAndMinutes float64) float64 {
	degrees, minutes := math.Modf(degreesAndMinutes)
	return degrees + 5*minutes/3
}

// vector is a city's place in the space that the k-d tree divides: the plane, or the unit sphere.
type vector [3]float64

func (m Metric) embed(at Point) vector {
	if !m.OnGlobe() {
		return vector{at.X, at.Y}
	}
	at = m.radians(at)
	return vector{math.Cos(at.Y) * math.Cos(at.X), math.Cos(at.Y) * math.Sin(at.X), math.Sin(at.Y)}
}

// atLeast bounds from below the distance between cities whose vectors differ by at least dx, dy and dz.
func (m Metric) atLeast(dx, dy, dz float64) float64 {
	if !m.OnGlobe() {
		return m.across(dx, dy)
	}
	// The margins cover the rounding of the two different formulas.
	angle := arc(math.Sqrt(dx*dx + dy*dy + dz*dz))
	if m == Geo {
		return math.Floor(geoEarthRadius*max(angle-1e-7, 0) + 1)
	}
	return meanEarthRadius * max(angle*(1-1e-7)-1e-14, 0)
}
