// Package tsplib reads and writes the problem and tour files of TSPLIB 95.
// The readers take decoded text, with any line ending. Every error of reading
// starts with "line N: ".
package tsplib

import (
	"slices"
	"strings"

	"aiviz/algo/tsp"
)

// metricNames holds the EDGE_WEIGHT_TYPE of each metric that has one.
var metricNames = [...]string{
	tsp.RoundedEuclidean: "EUC_2D", tsp.CeilEuclidean: "CEIL_2D", tsp.PseudoEuclidean: "ATT",
	tsp.Manhattan: "MAN_2D", tsp.Maximum: "MAX_2D", tsp.Geo: "GEO", tsp.Explicit: "EXPLICIT",
}

type parser struct {
	*scanner
	problem  tsp.Problem
	cities   int
	layout   string
	comments []string
	lineOf   map[string]int // the keywords met so far
}

// Parse reads a .tsp or .atsp file and returns a valid problem.
func Parse(text string) (*tsp.Problem, error) {
	p := parser{scanner: newScanner(text), lineOf: map[string]int{}}
	for p.more() {
		if p.moreNumbers() {
			return nil, p.errorf("the number %.40q stands outside any section, or past the size that DIMENSION gives", p.word())
		}
		keyword := p.keyword()
		if keyword == "EOF" {
			break
		}
		if first, seen := p.lineOf[keyword]; seen && keyword != "COMMENT" {
			return nil, p.errorf("%s was already given on line %d", keyword, first)
		}
		p.lineOf[keyword] = p.line
		if err := p.entry(keyword); err != nil {
			return nil, err
		}
	}
	if err := p.finish(); err != nil {
		return nil, err
	}
	problem := p.problem
	return &problem, nil
}

func (p *parser) entry(keyword string) (err error) {
	if strings.HasSuffix(keyword, "_SECTION") {
		return p.section(keyword)
	}
	switch keyword {
	case "NAME":
		p.problem.Name = p.value()
	case "COMMENT":
		p.comments = append(p.comments, p.value())
	case "TYPE":
		return p.problemType()
	case "DIMENSION":
		if p.cities, err = p.dimension(); err == nil {
			err = p.checkSize(p.problem.Metric)
		}
	case "EDGE_WEIGHT_TYPE":
		name := p.choice()
		metric := slices.Index(metricNames[:], name)
		if metric < 0 || name == "" {
			return p.errorf("EDGE_WEIGHT_TYPE %.40q is not supported: use one of %s", name, strings.Join(metricNames[tsp.RoundedEuclidean:], ", "))
		}
		p.problem.Metric = tsp.Metric(metric)
	case "EDGE_WEIGHT_FORMAT":
		p.layout = p.choice()
	case "NODE_COORD_TYPE", "DISPLAY_DATA_TYPE", "EDGE_DATA_FORMAT", "CAPACITY":
		p.value() // The sections that follow say as much.
	default:
		return p.errorf("%.40q is not a TSPLIB keyword", keyword)
	}
	return err
}

func (p *parser) problemType() error {
	switch kind := p.choice(); kind {
	case "TSP":
	case "ATSP":
		p.problem.Asymmetric = true
	case "TOUR":
		return p.errorf("this file is a tour, not a problem")
	default:
		return p.errorf("TYPE %.40q is not supported: only TSP and ATSP are", kind)
	}
	return nil
}

func (p *parser) checkSize(metric tsp.Metric) error {
	if err := tsp.CheckSize(p.cities, metric); err != nil {
		return atLine(p.lineOf["DIMENSION"], err)
	}
	return nil
}

func (p *parser) section(name string) (err error) {
	if p.cities == 0 {
		return p.errorf("DIMENSION must come before %.40s", name)
	}
	switch name {
	case "NODE_COORD_SECTION":
		p.problem.Coords, err = p.points(name)
	case "DISPLAY_DATA_SECTION":
		p.problem.Display, err = p.points(name)
	case "EDGE_WEIGHT_SECTION":
		err = p.matrix()
	case "FIXED_EDGES_SECTION":
		err = p.fixedEdges()
	default:
		err = p.errorf("%.40s is not supported in a problem", name)
	}
	return err
}

func (p *parser) points(section string) ([]tsp.Point, error) {
	points, lines := make([]tsp.Point, p.cities), make([]int, p.cities)
	for count := range p.cities {
		if !p.moreNumbers() {
			return nil, p.endedEarly(section, count, p.cities, "cities")
		}
		city, err := p.city(p.cities)
		switch {
		case err != nil:
			return nil, err
		case city == endOfList:
			return nil, p.endedEarly(section, count, p.cities, "cities")
		case lines[city] != 0:
			return nil, p.errorf("city %d was already given on line %d", city+1, lines[city])
		}
		lines[city] = p.line
		for _, coordinate := range []*float64{&points[city].X, &points[city].Y} {
			if !p.moreOnLine() {
				return nil, p.errorf("a city needs an id and two coordinates, and this line has fewer")
			}
			if *coordinate, err = p.number(); err != nil {
				return nil, err
			}
		}
		if p.moreOnLine() {
			return nil, p.errorf("%.40q follows the two coordinates of city %d", p.word(), city+1)
		}
	}
	return points, nil
}

func (p *parser) fixedEdges() error {
	var ends []int
	err := p.cityList(p.cities, func(city int) error {
		if ends = append(ends, city); len(ends) > 4*p.cities {
			return p.errorf("there are more fixed edges than a tour of %d cities has", p.cities)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if len(ends)%2 != 0 {
		return p.errorf("the last fixed edge has only one city")
	}
	for edge := range slices.Chunk(ends, 2) {
		p.problem.FixedEdges = append(p.problem.FixedEdges, [2]int(edge))
	}
	return nil
}

func (p *parser) finish() error {
	problem := &p.problem
	problem.Comment = strings.Join(p.comments, "\n")
	section := "NODE_COORD_SECTION"
	if problem.Metric == tsp.Explicit {
		section = "EDGE_WEIGHT_SECTION"
		if problem.Display == nil {
			problem.Display = problem.Coords
		}
		problem.Coords = nil
	}
	for _, keyword := range []string{"DIMENSION", "EDGE_WEIGHT_TYPE", section} {
		if p.lineOf[keyword] == 0 {
			return p.errorf("the file ends without %s", keyword)
		}
	}
	if problem.Metric == tsp.Geo {
		for i, at := range problem.Coords {
			problem.Coords[i] = tsp.Point{X: at.Y, Y: at.X} // The file puts the latitude first.
		}
	}
	err := problem.Validate()
	if err == nil {
		return nil
	}
	free := *problem
	free.FixedEdges = nil
	if free.Validate() == nil {
		section = "FIXED_EDGES_SECTION"
	}
	return atLine(p.lineOf[section], err)
}
