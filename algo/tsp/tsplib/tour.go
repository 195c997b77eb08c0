package tsplib

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/tsp"
)

// ParseTour reads a .tour file, or a bare list of ids, for a problem with the given number of
// cities. It returns each city's index, from 0, exactly once.
func ParseTour(text string, cities int) ([]int, error) {
	s := newScanner(text)
	if err := tsp.CheckSize(cities, tsp.Euclidean); err != nil {
		return nil, atLine(s.line, err)
	}
	if err := s.tourHeader(cities); err != nil {
		return nil, err
	}
	tour, lines := make([]int, 0, cities), make([]int, cities)
	err := s.cityList(cities, func(city int) error {
		if lines[city] != 0 {
			return s.errorf("the tour already visited city %d on line %d", city+1, lines[city])
		}
		tour, lines[city] = append(tour, city), s.line
		return nil
	})
	if err != nil {
		return nil, err
	}
	for s.more() {
		word := s.word()
		if strings.EqualFold(word, "EOF") {
			break
		}
		// A second -1 ends the section.
		if word != "-1" {
			return nil, s.errorf("%.40q is not part of the tour, and a file can hold only one tour", word)
		}
	}
	if missed := slices.Index(lines, 0); missed >= 0 {
		return nil, s.errorf("the tour visits %d of the %d cities, and misses city %d", len(tour), cities, missed+1)
	}
	return tour, nil
}

func (s *scanner) tourHeader(cities int) error {
	for s.more() && !s.moreNumbers() {
		switch keyword := s.keyword(); keyword {
		case "NAME", "COMMENT":
			s.value()
		case "TYPE":
			if kind := s.choice(); kind != "TOUR" {
				return s.errorf("TYPE is %.40q, but a tour's is TOUR", kind)
			}
		case "DIMENSION":
			dimension, err := s.dimension()
			if err != nil {
				return err
			}
			if dimension != cities {
				return s.errorf("the tour is of %d cities, but the problem has %d", dimension, cities)
			}
		case "TOUR_SECTION":
			return nil
		default:
			return s.errorf("%.40q does not belong before TOUR_SECTION", keyword)
		}
	}
	return nil
}

// FormatTour writes a tour of the problem as a .tour file, with its length in a comment.
func FormatTour(p *tsp.Problem, tour []int) string {
	var out strings.Builder
	fmt.Fprintf(&out, "NAME : %s\nCOMMENT : Length %s\nTYPE : TOUR\nDIMENSION : %d\nTOUR_SECTION\n",
		oneLine(p.Name), formatNumber(p.TourLength(tour)), len(tour))
	for _, city := range tour {
		fmt.Fprintln(&out, city+1)
	}
	out.WriteString("-1\nEOF\n")
	return out.String()
}
