package evolve

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

const (
	MaxLoci       = 100_000
	MaxPopulation = 10_000
	// MaxGenes bounds a number of chromosomes times their length.
	MaxGenes = 5_000_000
	// MaxBound bounds the size of a real gene.
	MaxBound = 1e100
	// MaxWhole bounds the size of a whole gene.
	MaxWhole = 1e9
)

// Uniform is the space of n genes of the same range.
func Uniform(n int, locus Locus) Space { return Space{Loci: slices.Repeat([]Locus{locus}, n)} }

// Bits is the space of n bits.
func Bits(n int) Space { return Uniform(n, Locus{Max: 1, Whole: true}) }

// Orders is the space of the permutations of 0 to n-1.
func Orders(n int) Space {
	s := Uniform(n, Locus{Max: float64(n - 1), Whole: true})
	s.Permutation = true
	return s
}

// SpaceOf returns a problem's space, validated.
func SpaceOf(p Problem) (Space, error) {
	if p == nil {
		return Space{}, errors.New("there is no problem to solve")
	}
	s := p.Space()
	return s, s.Validate()
}

// Validate says what, if anything, is wrong with the space.
func (s Space) Validate() error {
	if err := Within(Limit{"number of genes", len(s.Loci), 1, MaxLoci}, Limit{"length of the problem's segments", s.Segment, 0, len(s.Loci)}); err != nil || s.Permutation {
		return err
	}
	for i, l := range s.Loci {
		bound := MaxBound
		if l.Whole {
			bound = MaxWhole
		}
		switch {
		case !(math.Abs(l.Min) <= bound && math.Abs(l.Max) <= bound):
			return fmt.Errorf("gene %d ranges from %g to %g, but must stay within ±%g", i+1, l.Min, l.Max, bound)
		case l.Min > l.Max:
			return fmt.Errorf("gene %d ranges from %g to %g, but the lower bound must come first", i+1, l.Min, l.Max)
		case l.Whole && (l.Min != math.Round(l.Min) || l.Max != math.Round(l.Max)):
			return fmt.Errorf("gene %d is whole, but its bounds %g and %g are not", i+1, l.Min, l.Max)
		}
	}
	return nil
}

// Check says why, if at all, the chromosome is not in the space.
func (s Space) Check(genes []float64) error {
	if len(genes) != len(s.Loci) {
		return fmt.Errorf("it has %d genes, but needs %d", len(genes), len(s.Loci))
	}
	seen := make([]bool, len(genes))
	for i, gene := range genes {
		l := s.Loci[i]
		if s.Permutation {
			l = Locus{Max: float64(len(genes) - 1), Whole: true}
		}
		switch {
		case !(gene >= l.Min && gene <= l.Max):
			return fmt.Errorf("gene %d is %g, but must be from %g to %g", i+1, gene, l.Min, l.Max)
		case l.Whole && gene != math.Round(gene):
			return fmt.Errorf("gene %d is %g, but must be whole", i+1, gene)
		case s.Permutation && seen[int(gene)]:
			return fmt.Errorf("gene %d repeats %g, but an order has each number once", i+1, gene)
		case s.Permutation:
			seen[int(gene)] = true
		}
	}
	return nil
}

// Draw returns a chromosome, any being as likely as any other.
func (s Space) Draw(random *Source) []float64 {
	genes := make([]float64, len(s.Loci))
	if s.Permutation {
		for i, gene := range Permutation(random, len(genes)) {
			genes[i] = float64(gene)
		}
		return genes
	}
	for i, l := range s.Loci {
		genes[i] = l.Draw(random)
	}
	return genes
}

func (l Locus) Width() float64 { return l.Max - l.Min }

// Draw returns a value, any being as likely as any other.
func (l Locus) Draw(random *Source) float64 {
	if l.Whole {
		return l.Min + float64(random.IntN(int(l.Width())+1))
	}
	return l.Clamp(l.Min + random.Float64()*l.Width())
}

// Clamp returns the valid value nearest to x.
func (l Locus) Clamp(x float64) float64 {
	if l.Whole {
		x = math.Floor(x + 0.5)
	}
	return max(l.Min, min(l.Max, x))
}

// Limit is a whole-number setting with its range.
type Limit struct {
	Name             string
	Value, Low, High int
}

// Within names the first setting that is out of its range.
func Within(limits ...Limit) error {
	for _, l := range limits {
		if l.Value < l.Low || l.Value > l.High {
			return fmt.Errorf("the %s is %d, but must be from %d to %d", l.Name, l.Value, l.Low, l.High)
		}
	}
	return nil
}

// CheckShare names a setting that is not from 0 to 1.
func CheckShare(name string, value float64) error {
	if value >= 0 && value <= 1 {
		return nil
	}
	return fmt.Errorf("the %s is %g, but must be from 0 to 1", name, value)
}
