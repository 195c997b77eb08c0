package lesson

import (
	"cmp"
	"errors"
	"slices"

	"aiviz/algo/points"
	"aiviz/algo/tsp"
	"aiviz/internal/setting"
)

// citiesTable is a TSP problem as a file holds it. Cities count from 1.
type citiesTable struct {
	Name       string   `toml:"name,omitempty"`
	Comment    string   `toml:"comment,omitempty"`
	Metric     string   `toml:"metric"`
	Asymmetric bool     `toml:"asymmetric,omitempty"`
	Names      []string `toml:"names,omitempty"`
	Fixed      numbers  `toml:"fixed-edges,omitempty"`
	Coords     numbers  `toml:"coords,omitempty"`
	Display    numbers  `toml:"display,omitempty"`
	Matrix     numbers  `toml:"matrix,omitempty"`
}

func metricNames() []string {
	return []string{
		tsp.Euclidean: "euclidean", tsp.GreatCircle: "great-circle", tsp.RoundedEuclidean: "EUC_2D", tsp.CeilEuclidean: "CEIL_2D",
		tsp.PseudoEuclidean: "ATT", tsp.Manhattan: "MAN_2D", tsp.Maximum: "MAX_2D", tsp.Geo: "GEO", tsp.Explicit: "EXPLICIT",
	}
}

func newCitiesTable(p *tsp.Problem) *citiesTable {
	if p == nil {
		return nil
	}
	t := &citiesTable{
		Name: p.Name, Comment: p.Comment, Metric: metricNames()[p.Metric], Asymmetric: p.Asymmetric, Names: p.CityNames,
		Coords: placeNumbers(p.Coords), Display: placeNumbers(p.Display),
	}
	if len(p.Matrix) > 0 {
		t.Matrix = numbers{Dim: p.Len(), Values: p.Matrix}
	}
	for _, edge := range p.FixedEdges {
		t.Fixed.Dim, t.Fixed.Values = 2, append(t.Fixed.Values, float64(edge[0]+1), float64(edge[1]+1))
	}
	return t
}

func placeNumbers(places []tsp.Point) (n numbers) {
	for _, p := range places {
		n.Dim, n.Values = 2, append(n.Values, p.X, p.Y)
	}
	return n
}

func (n numbers) places() (places []tsp.Point) {
	for pair := range slices.Chunk(n.Values, 2) {
		places = append(places, tsp.Point{X: pair[0], Y: pair[1]})
	}
	return places
}

func (t *citiesTable) problem() (*tsp.Problem, error) {
	if t == nil {
		return nil, nil
	}
	metric, err := setting.IndexOf(metricNames(), cmp.Or(t.Metric, metricNames()[tsp.Euclidean]))
	if err != nil {
		return nil, keyed("metric", err)
	}
	err = cmp.Or(t.Coords.haveWidth("coords", 2), t.Display.haveWidth("display", 2), t.Fixed.haveWidth("fixed-edges", 2),
		t.Matrix.haveWidth("matrix", points.Set(t.Matrix).Len()))
	if err != nil {
		return nil, err
	}
	p := &tsp.Problem{
		Name: t.Name, Comment: t.Comment, Metric: tsp.Metric(metric), Asymmetric: t.Asymmetric, CityNames: t.Names,
		Coords: t.Coords.places(), Display: t.Display.places(), Matrix: t.Matrix.Values,
	}
	if len(p.Coords)+len(p.Matrix) == 0 {
		if p.Metric == tsp.Explicit || len(p.CityNames)+len(p.Display)+len(t.Fixed.Values) > 0 {
			return nil, keyed("cities", errors.New("there are no coords and no matrix"))
		}
		return p, nil
	}
	ends, err := t.Fixed.indices("fixed-edges", 1, p.Len())
	if err != nil {
		return nil, err
	}
	for edge := range slices.Chunk(ends, 2) {
		p.FixedEdges = append(p.FixedEdges, [2]int(edge))
	}
	return p, keyed("cities", p.Validate())
}
