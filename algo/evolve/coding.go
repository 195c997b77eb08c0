package evolve

import "errors"

// MaxBits bounds the bits of one variable.
const MaxBits = 32

// Coded is a problem on bits that stands for a problem on numbers. Each variable has Bits bits,
// the most significant first, which count even steps from its lower bound to its upper.
type Coded struct {
	Inner Problem
	Bits  int
	// Gray makes neighbouring values differ in one bit.
	Gray bool

	loci  []Locus
	space Space
}

// NewCoded wraps a problem. It keeps its segments and its repair, but not its own local search.
func NewCoded(p Problem, bits int, gray bool) (*Coded, error) {
	inner, err := SpaceOf(p)
	if err != nil {
		return nil, err
	}
	if inner.Permutation {
		return nil, errors.New("an order cannot be coded in bits")
	}
	if err := Within(Limit{"number of bits of a variable", bits, 1, min(MaxBits, MaxLoci/len(inner.Loci))}); err != nil {
		return nil, err
	}
	space := Bits(bits * len(inner.Loci))
	space.Segment = bits * inner.Segment
	return &Coded{Inner: p, Bits: bits, Gray: gray, loci: inner.Loci, space: space}, nil
}

func (c *Coded) Space() Space { return c.space }

func (c *Coded) Cost(genes []float64) float64 { return c.Inner.Cost(c.Decode(genes)) }

// Decode returns the inner problem's chromosome, repaired.
func (c *Coded) Decode(genes []float64) []float64 {
	values := make([]float64, len(c.loci))
	for i := range values {
		values[i] = c.Decoding(genes, i).Value
	}
	if repairer, ok := c.Inner.(Repairer); ok {
		repairer.Repair(values)
	}
	return values
}

// Decoding is the arithmetic of one variable: Value = Min + Count·(Max − Min)/Steps, rounded if Whole.
type Decoding struct {
	Locus
	// Code is the bits as they stand, and Count the plain binary number that they mean.
	Code, Count uint64
	// Steps is 2^Bits − 1.
	Steps uint64
	Value float64
}

func (c *Coded) steps() uint64 { return 1<<c.Bits - 1 }

// Decoding works out a variable, counted from 0, before any repair.
func (c *Coded) Decoding(genes []float64, variable int) Decoding {
	d := Decoding{Locus: c.loci[variable], Steps: c.steps()}
	for _, bit := range genes[variable*c.Bits:][:c.Bits] {
		d.Code = d.Code<<1 | uint64(int64(bit))
	}
	d.Count = d.Code
	for shift := 1; c.Gray && shift < c.Bits; shift *= 2 {
		d.Count ^= d.Count >> shift
	}
	d.Value = d.Clamp(d.Min + float64(d.Count)*d.Width()/float64(d.Steps))
	return d
}

// Encode returns the bits whose values are nearest to the given ones, one for each variable.
func (c *Coded) Encode(values []float64) []float64 {
	genes := make([]float64, 0, len(c.space.Loci))
	for i, l := range c.loci {
		var code uint64
		if above := l.Clamp(values[i]) - l.Min; above > 0 {
			code = uint64(above/l.Width()*float64(c.steps()) + 0.5)
		}
		if c.Gray {
			code ^= code >> 1
		}
		for bit := c.Bits - 1; bit >= 0; bit-- {
			genes = append(genes, float64(code>>bit&1))
		}
	}
	return genes
}
