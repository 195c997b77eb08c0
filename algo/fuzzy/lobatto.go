package fuzzy

import "math"

const nodeCount = 12

// nodes are values at the points of Lobatto's rule, which include both ends. It is
// exact up to degree 21.
type nodes [nodeCount]float64

// lobatto is the rule on 0 to 1.
var lobatto = newLobatto()

type lobattoRule struct {
	at nodes
	// The weights for the area, the moment, and the two highest Legendre coefficients.
	weights  [4]nodes
	lagrange nodes // 1 over the product of a node's distances from the others
	perStep  nodes // 1 over the distance to the next node
}

func newLobatto() (rule lobattoRule) {
	const n = nodeCount - 1
	for i := range rule.at {
		x := -math.Cos(math.Pi * float64(i) / n)
		var last, before float64 // Legendre's polynomials of degree n and n − 1
		for range 50 {
			last, before = x, 1
			for k := 2.0; k <= n; k++ {
				last, before = ((2*k-1)*x*last-(k-1)*before)/k, last
			}
			x -= (x*last - before) / (nodeCount * last)
		}
		w := 1 / (n * nodeCount * last * last)
		rule.at[i] = (1 + x) / 2
		for k, factor := range [...]float64{1, (1 + x) / 2, (2*n - 1) * before, n * last} {
			rule.weights[k][i] = w * factor
		}
	}
	for i, x := range rule.at {
		rule.lagrange[i] = 1
		for j, other := range rule.at {
			if j != i {
				rule.lagrange[i] /= x - other
			}
			if j == i+1 {
				rule.perStep[i] = 1 / (other - x)
			}
		}
	}
	return rule
}

// interpolate is the polynomial through the values, a share of the way across.
func (y *nodes) interpolate(share float64) float64 {
	sum, product := 0.0, 1.0
	for i := range y {
		distance := share - lobatto.at[i]
		sum, product = sum*distance+lobatto.lagrange[i]*y[i]*product, product*distance
	}
	return sum
}

// runningMeans[i] are the weights for the mean from 0 to node i.
var runningMeans = func() (weights [nodeCount]nodes) {
	for i, end := range lobatto.at {
		for j := range weights[i] {
			var unit nodes
			unit[j] = 1
			for k, share := range lobatto.at {
				weights[i][j] += lobatto.weights[0][k] * unit.interpolate(share*end)
			}
		}
	}
	return weights
}()

// reach is how far across the polynomial through the values has gathered an area.
func (y *nodes) reach(area float64) float64 {
	var means nodes
	for j, height := range y {
		for i := range means {
			means[i] += runningMeans[i][j] * height
		}
	}
	short := func(share float64) float64 { return share*means.interpolate(share) - area }
	return root(short, 0, 1, -area, means[nodeCount-1]-area)
}
