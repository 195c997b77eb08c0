package cluster

import "aiviz/algo/points"

// Coding is a table with each point replaced by the number of a vector in a codebook.
type Coding struct {
	Codes []uint16
	// Counts is the number of points that have each code.
	Counts []int
	// SquaredError sums the squared distances from the points to what stands for them.
	SquaredError float64
}

// Distortion is the mean squared error.
func (c Coding) Distortion() float64 { return c.SquaredError / float64(len(c.Codes)) }

// Unused lists the codes that no point has: a network's dead units.
func (c Coding) Unused() (codes []int) {
	for code, count := range c.Counts {
		if count == 0 {
			codes = append(codes, code)
		}
	}
	return codes
}

// Quantise codes each point as the nearest of at most MaxClusters vectors, the first among equals.
func Quantise(data, codebook points.Set) Coding {
	bank := points.NewBank(codebook)
	return encode(data, codebook.Len(), func(x, squares []float64) (int, float64) {
		bank.Measure(squares, x)
		code := points.Least(squares)
		return code, squares[code]
	}, bank.Buffer)
}

// Fields codes each sample as the unit that would win it now, which gives the
// units' receptive fields. Under the Hebbian rules a unit is only a direction,
// so (w·x)·w stands for the sample.
func (r *Competitive) Fields() Coding {
	if r.Rule == Nearest {
		return Quantise(r.Data, r.Units)
	}
	return encode(r.Data, len(r.Wins), func(x, shadow []float64) (int, float64) {
		code := r.winner(x)
		y := Activity(r.Units.At(code), x)
		for j, w := range r.Units.At(code) {
			shadow[j] = y * w
		}
		return code, points.SquaredDistance(x, shadow)
	}, func() []float64 { return make([]float64, r.Data.Dim) })
}

func encode(data points.Set, k int, codeOf func(x, scratch []float64) (int, float64), newScratch func() []float64) Coding {
	coding := Coding{Codes: make([]uint16, data.Len()), Counts: make([]int, k)}
	for _, sum := range points.MapChunks(data.Len(), chunkRows, func(start, end int) (sum float64) {
		scratch := newScratch()
		for i := start; i < end; i++ {
			code, square := codeOf(data.At(i), scratch)
			coding.Codes[i] = uint16(code)
			sum += square
		}
		return sum
	}) {
		coding.SquaredError += sum
	}
	for _, code := range coding.Codes {
		coding.Counts[code]++
	}
	return coding
}
