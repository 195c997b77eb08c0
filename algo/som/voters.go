package som

// voters are the units that won samples in an epoch. The samples of one unit
// share their h, so each unit votes once, with its mean and its hits.
type voters struct {
	run   *Batch
	cells []voter
	// alongX and alongY are the Gaussian's factors, by half units and by rows.
	alongX, alongY []float64
}

type voter struct{ unit, halves, row int }

func newVoters(r *Batch) voters {
	g := r.Grid
	v := voters{run: r, alongX: make([]float64, 2*g.Width), alongY: make([]float64, g.Height)}
	for unit, hits := range r.Hits {
		if hits > 0 {
			column, row := g.Cell(unit)
			v.cells = append(v.cells, voter{unit, g.halves(column, row), row})
		}
	}
	for d := range v.alongX {
		v.alongX[d] = bell(g.squaredX(d), r.Radius)
	}
	for d := range v.alongY {
		v.alongY[d] = bell(g.squaredY(d), r.Radius)
	}
	return v
}

// LeastVote is the total of h·hits below which a unit of a Batch stays where it
// is: smaller numbers lose their digits.
const LeastVote = 1e-290

// average fills mean with Σ h·hits·mean / Σ h·hits, and reports false if no sample is in the unit's reach.
func (v voters) average(mean, votes []float64, unit int) bool {
	r, total := v.run, 0.0
	column, row := r.Grid.Cell(unit)
	halves := r.Grid.halves(column, row)
	for i, cell := range v.cells {
		dx, dy := max(cell.halves-halves, halves-cell.halves), max(cell.row-row, row-cell.row)
		h := v.alongX[dx] * v.alongY[dy]
		if n := r.Config.Neighbourhood; n != Gaussian {
			h = n.flat(r.Grid.squaredX(dx)+r.Grid.squaredY(dy), r.Radius)
		}
		votes[i] = h * float64(r.Hits[cell.unit])
		total += votes[i]
	}
	if total < LeastVote {
		return false
	}
	clear(mean)
	for i, cell := range v.cells {
		if votes[i] == 0 {
			continue
		}
		share := votes[i] / total
		for j, x := range r.Means.At(cell.unit) {
			mean[j] += float64(share * x)
		}
	}
	return true
}
