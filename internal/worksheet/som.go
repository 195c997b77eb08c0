package worksheet

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// kohonen is a map's exercise in numbers.
type kohonen struct {
	som.Config
	batch   bool
	samples [][]float64
	updates []update
}

// update is the learning from one sample or, in a batch, from all of them.
type update struct {
	// first is the index of the first of the samples.
	first         int
	samples       [][]float64
	winners       []int
	before, after [][]float64
}

func somDrawer(l lesson.Lesson) drawer {
	config, batch := somConfig(l), chosen(l, "training") == "batch"
	count := 3
	if batch {
		count = 4
	}
	return persistent(func(random *rand.Rand) *exercise {
		k := kohonen{Config: config, batch: batch}
		units := k.Grid.Units()
		if k.Rule == som.Nearest {
			drawn := lattice(random, units+count, 0, 9)
			k.Weights, k.samples = points.FromRows(drawn[:units]), drawn[units:]
			if crowded(k.samples, 4) || crowded(drawn[:units], 2) {
				return nil
			}
		} else {
			round := unitVectors()
			k.Weights = points.FromRows(each(random.Perm(len(round))[:units], func(i int) []float64 { return round[i] }))
			k.samples = lattice(random, count, -2, 2)
		}
		if !k.train() {
			return nil
		}
		return k.exercise()
	})
}

// unitVectors are those of length 1 that have one decimal.
func unitVectors() (vectors [][]float64) {
	for _, v := range [][]float64{{1, 0}, {0.8, 0.6}, {0.6, 0.8}} {
		vectors = append(vectors, v, []float64{-v[1], v[0]}, []float64{-v[0], -v[1]}, []float64{v[1], -v[0]})
	}
	return vectors
}

func somConfig(l lesson.Lesson) som.Config {
	first, _, _ := strings.Cut(chosen(l, "rate"), ":")
	rate, radius := handy(first, 0.1, 0.9, 0.5), 1.0
	c := som.Config{
		Neighbourhood: som.Neighbourhood(slices.Index([]string{"gaussian", "bubble", "winner"}, chosen(l, "neighbourhood"))),
		Grid:          smallGrid(l), Epochs: 1, Order: som.AsGiven, Init: som.Given,
	}
	if c.Neighbourhood == som.Gaussian {
		// This σ makes h a power of a half.
		radius = math.Sqrt(1 / (2 * math.Ln2))
	}
	if chosen(l, "rule") == "dot-product" {
		c.Rule = som.DotProduct
	}
	c.Rate, c.Radius = som.Schedule{From: rate, To: rate}, som.Schedule{From: radius, To: radius}
	return c
}

// smallGrid is the lesson's grid if that is small enough, and otherwise a small one of its kind.
func smallGrid(l lesson.Lesson) som.Grid {
	const longestChain, longestRing, mostUnits = 3, 5, 6
	width, height, _ := setting.ParseSize(chosen(l, "grid"), som.MaxUnits)
	topology, units := chosen(l, "topology"), max(2, width*height)
	switch {
	case topology == "ring":
		return som.Grid{Width: min(units, longestRing), Height: 1, Topology: som.Ring}
	case topology == "chain" || min(width, height) == 1:
		return som.Grid{Width: min(units, longestChain), Height: 1}
	case units > mostUnits:
		width, height = 2, 2
	}
	if topology == "hex" {
		return som.Grid{Width: width, Height: height, Topology: som.Hex}
	}
	return som.Grid{Width: width, Height: height}
}

// scores are the squared distances from x to the units, or their activities.
func (k *kohonen) scores(x []float64, weights [][]float64) []float64 {
	if k.Rule == som.Nearest {
		return distancesTo(x, weights)
	}
	return each(weights, func(w []float64) float64 { return som.Activity(x, w) })
}

func (k *kohonen) h(winner, unit int) float64 {
	return k.Neighbourhood.H(k.Grid, winner, unit, k.Radius.From)
}

// train fills in the updates, and reports whether every winner is clear and not always the same.
func (k *kohonen) train() bool {
	size, weights, winners := 1, k.Weights.Rows(), map[int]bool{}
	if k.batch {
		size = len(k.samples)
	}
	for first := 0; first < len(k.samples); first += size {
		u := update{first: first, samples: k.samples[first : first+size], before: weights}
		if k.learn(&u) != nil {
			return false
		}
		for i, x := range u.samples {
			scores := k.scores(x, weights)
			if k.Rule == som.DotProduct {
				scores = each(scores, func(s float64) float64 { return -s })
			}
			if lead(scores) < 0.1 || scores[u.winners[i]] != slices.Min(scores) {
				return false
			}
			winners[u.winners[i]] = true
		}
		k.updates, weights = append(k.updates, u), u.after
	}
	return len(winners) > 1
}

// learn runs an update from rounded weights, and rounds the new ones.
func (k *kohonen) learn(u *update) error {
	config, data := k.Config, points.FromRows(u.samples)
	config.Weights = points.FromRows(u.before)
	var learner *som.Map
	var step func() bool
	if k.batch {
		run, err := som.NewBatch(data, config)
		if err != nil {
			return err
		}
		learner, step = &run.Map, run.Step
	} else {
		run, err := som.NewOnline(data, config)
		if err != nil {
			return err
		}
		learner, step = &run.Map, run.Step
	}
	u.winners = each(u.samples, learner.Winner)
	for more := true; more; {
		more = step()
	}
	u.after = each(learner.Weights().Rows(), func(w []float64) []float64 { return each(w, hundredths) })
	return nil
}
