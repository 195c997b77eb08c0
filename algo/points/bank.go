package points

import "slices"

// lanes is the number of vectors that the kernel handles side by side.
const lanes = 16

// parallelValues is how many values make a share of a sweep worth a core.
const parallelValues = 1 << 17

// Bank holds vectors, such as centres or weights, that are compared with one
// sample after another. It gives the very bits that SquaredDistance does,
// several times faster.
type Bank struct {
	n, dim int
	// Blocks of lanes vectors, each block stored coordinate by coordinate.
	values []float64
}

// NewBank copies s into a bank.
func NewBank(s Set) Bank {
	b := Bank{n: s.Len(), dim: s.Dim}
	b.values = make([]float64, b.padded()*b.dim)
	for i := range b.n {
		for j, v := range s.At(i) {
			b.values[b.offset(i)+j*lanes] = v
		}
	}
	return b
}

func (b *Bank) padded() int { return (b.n + lanes - 1) &^ (lanes - 1) }

func (b *Bank) offset(i int) int { return i/lanes*lanes*b.dim + i%lanes }

// Read copies vector i into dst.
func (b *Bank) Read(dst []float64, i int) {
	values := b.values[b.offset(i):]
	for j := range b.dim {
		dst[j] = values[j*lanes]
	}
}

// Set returns a copy of the vectors.
func (b *Bank) Set() Set {
	s := New(b.n, b.dim)
	for i := range b.n {
		b.Read(s.At(i), i)
	}
	return s
}

// Clone returns a copy that shares nothing with b.
func (b *Bank) Clone() Bank { return Bank{b.n, b.dim, slices.Clone(b.values)} }

// Buffer returns a zero for each vector, with the spare capacity that Measure
// and Pull require of their distances and gains.
func (b *Bank) Buffer() []float64 { return make([]float64, b.n, b.padded()) }

// Measure fills distances, a Buffer, with the squared distance from x to each vector.
func (b *Bank) Measure(distances, x []float64) {
	sweep(b.values, nil, nil, x[:b.dim], distances[:b.padded()])
}

// Pull moves each vector w towards x, to w + gain·(x − w), and then measures
// the distances from next. Doing both at once reads the vectors only once.
// Gains and distances are Buffers.
func (b *Bank) Pull(gains, x, distances, next []float64) {
	n := b.padded()
	if len(b.values) < 2*parallelValues {
		sweep(b.values, gains[:n], x[:b.dim], next[:b.dim], distances[:n])
		return
	}
	EachChunk(n, lanes*max(1, parallelValues/(lanes*b.dim)), func(start, end int) {
		sweep(b.values[start*b.dim:end*b.dim], gains[start:end], x[:b.dim], next[:b.dim], distances[start:end])
	})
}

// sweepPlain is the kernel of Pull and, without gains, of Measure.
func sweepPlain(values, gains, toward, from, distances []float64) {
	clear(distances)
	for start := 0; start < len(distances); start += lanes {
		sums := (*[lanes]float64)(distances[start:])
		for j, origin := range from {
			column := (*[lanes]float64)(values[start*len(from)+j*lanes:])
			if len(gains) > 0 {
				for i, gain := range (*[lanes]float64)(gains[start:]) {
					column[i] += float64(gain * (toward[j] - column[i]))
				}
			}
			for i, w := range column {
				d := origin - w
				sums[i] += float64(d * d)
			}
		}
	}
}
