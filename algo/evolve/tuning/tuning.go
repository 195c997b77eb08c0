// Package tuning is the fitting of a Mamdani system to a table, as a problem for the bacterial algorithms.
//
// A rule is one segment of the chromosome: the four corners of a trapezoid for each input, and then four for the
// output. Its strength is the least of its grades, and cuts off its output set. The answer is the centroid of the
// sum of those sets or, where no rule fires, the middle of the output's range.
package tuning

import (
	"errors"
	"fmt"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/internal/marquardt"
	"aiviz/algo/fuzzy"
	"aiviz/algo/points"
)

const (
	// Corners is the number of genes of a trapezoid.
	Corners = 4
	// MaxGenes is the length of the longest chromosome.
	MaxGenes = 2000
	// Margin is how far a corner may lie outside its column's range, as a share of that range.
	// Without it, no rule could be fully true at the edge of the data, and no centroid could lie there.
	Margin = 0.4
)

// Problem is an evolve.Problem, Repairer and Improver. Its cost is the mean squared error.
type Problem struct {
	Rules int
	rows  points.Set
	box   points.Box
	space evolve.Space
	// middle is that of the output's range. Moments are taken about it, which keeps their digits.
	middle float64
}

// New takes rows of inputs, each followed by its target. The box has each column's range, which must hold the rows.
func New(rows points.Set, box points.Box, rules int) (*Problem, error) {
	segment := Corners * rows.Dim
	switch inputs := rows.Dim - 1; {
	case inputs < 1 || inputs > fuzzy.MaxInputs:
		return nil, fmt.Errorf("the table has %d inputs beside its target, and needs from 1 to %d", inputs, fuzzy.MaxInputs)
	case rules < 1 || rules > MaxGenes/segment:
		return nil, fmt.Errorf("there are %d rules of %d genes each: the least is 1 rule, and the limit is %d genes", rules, segment, MaxGenes)
	case len(box.Min) != rows.Dim || len(box.Max) != rows.Dim:
		return nil, errors.New("the box needs a range for each column")
	}
	if _, err := rows.Measurable(); err != nil {
		return nil, err
	}
	p := &Problem{Rules: rules, rows: rows, box: points.Box{Min: slices.Clone(box.Min), Max: slices.Clone(box.Max)}}
	var rule []evolve.Locus
	for j := range rows.Dim {
		low, high := &p.box.Min[j], &p.box.Max[j]
		if *low == *high {
			half := max(1, *low, -*low) / 2
			*low, *high = *low-half, *high+half
		}
		if most := fuzzy.MaxMagnitude / 2; !(-most <= *low && *low < *high && *high <= most) {
			return nil, fmt.Errorf("column %d runs from %g to %g, and the limit is ±%g", j+1, *low, *high, most)
		}
		margin := Margin * (*high - *low)
		rule = append(rule, slices.Repeat([]evolve.Locus{{Min: *low - margin, Max: *high + margin}}, Corners)...)
	}
	output := rule[segment-1]
	p.space, p.middle = evolve.Space{Loci: slices.Repeat(rule, rules), Segment: segment}, (output.Min+output.Max)/2
	return p, nil
}

// Space has a segment for each rule.
func (p *Problem) Space() evolve.Space { return p.space }

// Repair puts each trapezoid's corners in order.
func (p *Problem) Repair(genes []float64) {
	for corners := range slices.Chunk(genes, Corners) {
		slices.Sort(corners)
	}
}

// Trapezoid is a rule's set for a variable, with the output counted last.
func (p *Problem) Trapezoid(genes []float64, rule, variable int) [Corners]float64 {
	return [Corners]float64(genes[rule*p.space.Segment+variable*Corners:])
}

// Cost is the mean squared error over the rows.
func (p *Problem) Cost(genes []float64) float64 {
	sum, inputs := 0.0, p.rows.Dim-1
	for row := range slices.Chunk(p.rows.Values, p.rows.Dim) {
		y, _ := p.Predict(genes, row[:inputs])
		sum += (row[inputs] - y) * (row[inputs] - y)
	}
	return sum / float64(p.rows.Len())
}

// Predict is the system's answer, and whether it came from the rules.
func (p *Problem) Predict(genes, inputs []float64) (y float64, fired bool) {
	y, area := p.centroid(genes, inputs)
	return y, area > 0
}

func (p *Problem) centroid(genes, inputs []float64) (y, area float64) {
	moment := 0.0
	for rule := range slices.Chunk(genes, p.space.Segment) {
		if w, _ := strength(rule, inputs); w > 0 {
			set := rule[Corners*len(inputs):]
			a, d, rise, fall := set[0]-p.middle, set[3]-p.middle, set[1]-set[0], set[3]-set[2]
			area += w * (d - a - w*(rise+fall)/2)
			moment += w * ((d-a)*(d+a) - w*(d*fall+a*rise) + w*w*(fall-rise)*(fall+rise)/3) / 2
		}
	}
	if area <= 0 {
		return p.middle, 0
	}
	return p.middle + moment/area, area
}

// strength is the least of a rule's grades. If that is on a slope, the genes edge and edge+1 are the slope's ends.
func strength(rule, inputs []float64) (w float64, edge int) {
	w = 1
	for j, x := range inputs {
		set := rule[Corners*j:][:Corners]
		switch {
		case x < set[0] || x > set[3]:
			return 0, 0
		case x < set[1]:
			if grade := (x - set[0]) / (set[1] - set[0]); grade < w {
				w, edge = grade, Corners*j
			}
		case x > set[2]:
			if grade := (set[3] - x) / (set[3] - set[2]); grade < w {
				w, edge = grade, Corners*j+2
			}
		}
	}
	return w, edge
}

// Improve takes a few Levenberg–Marquardt steps on all the corners.
func (p *Problem) Improve(genes []float64, cost float64, budget int) (newCost float64, evaluations int) {
	return marquardt.Improve(differentiable{p}, genes, cost, budget)
}

type differentiable struct{ *Problem }

// Prices are fitted to BenchmarkCharge.
func (p differentiable) Prices() (jacobian, trial int) {
	genes := len(p.space.Loci)
	return 10 + genes/20, 4 + 10*genes/p.rows.Len()
}

func (p differentiable) Linearise(genes []float64, visit func(residual float64, slopes []marquardt.Slope)) {
	var slopes []marquardt.Slope
	inputs := p.rows.Dim - 1
	for row := range slices.Chunk(p.rows.Values, p.rows.Dim) {
		y, area := p.centroid(genes, row[:inputs])
		slopes = slopes[:0]
		add := func(gene int, moment float64) {
			slopes = append(slopes, marquardt.Slope{Gene: gene, Value: moment / area})
		}
		for first := 0; first < len(genes) && area > 0; first += p.space.Segment {
			w, edge := strength(genes[first:], row[:inputs])
			if w == 0 {
				continue
			}
			// The centroid moves by the moment about y of the sliver that a corner sweeps, over the whole area.
			at := first + Corners*inputs
			a, d, rise, fall := genes[at]-y, genes[at+3]-y, genes[at+1]-genes[at], genes[at+3]-genes[at+2]
			byB, byC := -w*w*(a/2+rise*w/3), w*w*(d/2-fall*w/3)
			add(at, -w*(a+rise*w/2)-byB)
			add(at+1, byB)
			add(at+2, byC)
			add(at+3, w*(d-fall*w/2)-byC)
			if w < 1 {
				left, right := a+rise*w, d-fall*w
				byW := (right - left) * (right + left) / 2 / (genes[first+edge+1] - genes[first+edge])
				if edge%Corners == 0 {
					add(first+edge, byW*(w-1))
					add(first+edge+1, -byW*w)
				} else {
					add(first+edge, byW*w)
					add(first+edge+1, byW*(1-w))
				}
			}
		}
		visit(row[inputs]-y, slopes)
	}
}
