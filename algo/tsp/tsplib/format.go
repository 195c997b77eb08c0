package tsplib

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"aiviz/algo/tsp"
)

// Losses lists what a problem had that a TSPLIB file cannot hold.
type Losses struct {
	// ExactDistances is set when Euclidean became EUC_2D, or GreatCircle GEO: both give whole numbers.
	ExactDistances bool
	CityNames      bool
}

// Format writes a valid problem as a .tsp or .atsp file.
func Format(p *tsp.Problem) (string, Losses) {
	metric := p.Metric
	switch metric {
	case tsp.Euclidean:
		metric = tsp.RoundedEuclidean
	case tsp.GreatCircle:
		metric = tsp.Geo
	}
	var out strings.Builder
	writeHeader(&out, p, metric)
	if metric == tsp.Explicit {
		writeMatrix(&out, p)
	} else {
		writePoints(&out, "NODE_COORD_SECTION", p.Coords, p.Metric)
	}
	if len(p.Display) > 0 {
		writePoints(&out, "DISPLAY_DATA_SECTION", p.Display, tsp.Euclidean)
	}
	if len(p.FixedEdges) > 0 {
		out.WriteString("FIXED_EDGES_SECTION\n")
		for _, edge := range p.FixedEdges {
			fmt.Fprintln(&out, edge[0]+1, edge[1]+1)
		}
		out.WriteString("-1\n")
	}
	out.WriteString("EOF\n")
	return out.String(), Losses{ExactDistances: metric != p.Metric, CityNames: len(p.CityNames) > 0}
}

func writeHeader(out *strings.Builder, p *tsp.Problem, metric tsp.Metric) {
	fmt.Fprintf(out, "NAME : %s\n", oneLine(p.Name))
	for comment := range strings.Lines(p.Comment) {
		fmt.Fprintf(out, "COMMENT : %s\n", oneLine(comment))
	}
	kind := "TSP"
	if p.Asymmetric {
		kind = "ATSP"
	}
	fmt.Fprintf(out, "TYPE : %s\nDIMENSION : %d\nEDGE_WEIGHT_TYPE : %s\n", kind, p.Len(), metricNames[metric])
	if len(p.Display) > 0 {
		out.WriteString("DISPLAY_DATA_TYPE : TWOD_DISPLAY\n")
	}
}

func writeMatrix(out *strings.Builder, p *tsp.Problem) {
	name := "LOWER_DIAG_ROW"
	if p.Asymmetric {
		name = "FULL_MATRIX"
	}
	fmt.Fprintf(out, "EDGE_WEIGHT_FORMAT : %s\nEDGE_WEIGHT_SECTION\n", name)
	form := layouts[name]
	for row := range p.Len() {
		for column := range p.Len() {
			if form.lists(row, column) {
				out.WriteByte(' ')
				out.WriteString(formatNumber(p.Distance(row, column)))
			}
		}
		out.WriteByte('\n')
	}
}

func writePoints(out *strings.Builder, section string, points []tsp.Point, metric tsp.Metric) {
	fmt.Fprintln(out, section)
	for i, at := range points {
		first, second := at.X, at.Y
		if metric.OnGlobe() {
			first, second = second, first
		}
		if metric == tsp.GreatCircle {
			first, second = degreesAndMinutes(first), degreesAndMinutes(second)
		}
		fmt.Fprintln(out, i+1, formatNumber(first), formatNumber(second))
	}
}

func degreesAndMinutes(decimal float64) float64 {
	degrees, fraction := math.Modf(decimal)
	return math.Round((degrees+0.6*fraction)*1e9) / 1e9
}

func formatNumber(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
