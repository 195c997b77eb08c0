package roads

// Triangle is a triangular fuzzy number: at least Low, most likely Mode, at most High.
type Triangle struct{ Low, Mode, High float64 }

// Crisp is the triangle of a number that is certain.
func Crisp(x float64) Triangle { return Triangle{x, x, x} }

// Plus is the fuzzy sum.
func (t Triangle) Plus(u Triangle) Triangle {
	return Triangle{t.Low + u.Low, t.Mode + u.Mode, t.High + u.High}
}

// Times scales by a factor that is not negative.
func (t Triangle) Times(factor float64) Triangle {
	return Triangle{factor * t.Low, factor * t.Mode, factor * t.High}
}

// Centre is the centre of gravity.
func (t Triangle) Centre() float64 { return (t.Low + t.Mode + t.High) / 3 }

// Rank is centre + aversion·(High − centre), the number by which triangles are compared. An
// aversion of 0 judges by the centre of gravity, and 1 by the worst case.
func (t Triangle) Rank(aversion float64) float64 {
	centre := t.Centre()
	return centre + aversion*(t.High-centre)
}
