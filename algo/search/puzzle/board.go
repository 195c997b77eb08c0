package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"aiviz/algo/search"
)

// Board holds the tiles row by row from the top left. The blank is 0.
type Board [9]uint8

// Parse reads a board written like 283/164/7_5. The blank may also be 0 or a dot, and all else that parts the tiles is optional.
func Parse(text string) (b Board, err error) {
	count := 0
	for _, r := range text {
		switch {
		case unicode.IsSpace(r) || strings.ContainsRune("/,;|[]()", r):
			continue
		case r == '_' || r == '.':
			r = '0'
		case r < '0' || r > '8':
			return b, fmt.Errorf("place %d: %q is neither a tile from 1 to 8 nor _ for the blank", count+1, r)
		}
		if count < len(b) {
			b[count] = uint8(r - '0')
		}
		count++
	}
	if count != len(b) {
		return b, fmt.Errorf("a board has 9 places, not %d: write it like 283/164/7_5", count)
	}
	return b, b.check()
}

func (b Board) check() error {
	for place, tile := range b {
		if tile > 8 {
			return fmt.Errorf("place %d: there is no tile %d", place+1, tile)
		}
		if first := b.Find(tile); first < place {
			return fmt.Errorf("places %d and %d hold the same tile", first+1, place+1)
		}
	}
	return nil
}

// String writes what Parse reads.
func (b Board) String() string {
	text := []byte("___/___/___")
	for place, tile := range b {
		text[place+place/3] = "_12345678"[tile]
	}
	return string(text)
}

// Find is a tile's place.
func (b Board) Find(tile uint8) int { return slices.Index(b[:], tile) }

const blankShift = 36

// State packs a tile into each 4 bits, and the blank's place above them.
func (b Board) State() search.State {
	s := search.State(b.Find(0)) << blankShift
	for place, tile := range b {
		s |= search.State(tile) << (4 * place)
	}
	return s
}

// BoardOf is the inverse of Board.State.
func BoardOf(s search.State) (b Board) {
	for place := range b {
		b[place] = uint8(s >> (4 * place) & 15)
	}
	return b
}

// Inversions counts the pairs of tiles in which the larger is read first. No move turns it from even to odd.
func (b Board) Inversions() (count int) {
	for place, tile := range b {
		for _, later := range b[place+1:] {
			if later != 0 && later < tile {
				count++
			}
		}
	}
	return count
}

// Reaches reports whether moves lead from one board to the other.
func (b Board) Reaches(other Board) bool { return (b.Inversions()+other.Inversions())%2 == 0 }

// Shuffled is any of the boards that b reaches, each as likely as the others.
func (b Board) Shuffled(seed uint64) Board {
	random := rand.New(rand.NewPCG(seed, uint64(b.State())))
	for other := b; ; {
		random.Shuffle(len(other), func(i, j int) { other[i], other[j] = other[j], other[i] })
		if b.Reaches(other) {
			return other
		}
	}
}

// Apart is the number of rows and columns between two places.
func Apart(a, b int) int { return max(a/3-b/3, b/3-a/3) + max(a%3-b%3, b%3-a%3) }
