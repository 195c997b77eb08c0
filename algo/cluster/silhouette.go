package cluster

import (
	"math"

	"aiviz/algo/points"
)

// Silhouette says how well a point sits in its cluster.
type Silhouette struct {
	// Within is a, the mean distance to the other members of its cluster.
	Within float64
	// Between is b, the mean distance to the members of Neighbour, the cluster for which that is least.
	Between            float64
	Cluster, Neighbour int32
	// Value is (b − a) / max(a, b), from −1 to 1. It is 0 for a point that is alone in its cluster.
	Value float64
	Alone bool
}

// silhouettes takes time in the square of the number of points. It returns nil
// if fewer than two clusters have members, as b then has no meaning.
func silhouettes(data points.Set, assignment []int32, k int) []Silhouette {
	counts := make([]int, k)
	for _, c := range assignment {
		counts[c]++
	}
	if counts[assignment[0]] == len(assignment) {
		return nil
	}
	bank, all := points.NewBank(data), make([]Silhouette, data.Len())
	points.EachChunk(data.Len(), 128, func(start, end int) {
		squares, sums := bank.Buffer(), make([]float64, k)
		for i := start; i < end; i++ {
			bank.Measure(squares, data.At(i))
			clear(sums)
			for other, square := range squares {
				sums[assignment[other]] += math.Sqrt(square)
			}
			all[i] = silhouetteOf(assignment[i], sums, counts)
		}
	})
	return all
}

// silhouetteOf takes a point's summed distances to the members of each cluster.
func silhouetteOf(own int32, sums []float64, counts []int) Silhouette {
	s := Silhouette{Cluster: own, Between: math.Inf(1), Alone: counts[own] == 1}
	for c, count := range counts {
		if mean := sums[c] / float64(count); count > 0 && int32(c) != own && mean < s.Between {
			s.Between, s.Neighbour = mean, int32(c)
		}
	}
	if !s.Alone {
		s.Within = sums[own] / float64(counts[own]-1)
		if larger := max(s.Within, s.Between); larger > 0 {
			s.Value = (s.Between - s.Within) / larger
		}
	}
	return s
}
