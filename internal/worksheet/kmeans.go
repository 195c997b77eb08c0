package worksheet

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

const (
	mostClusters = 6
	kmeansRounds = 3
)

func kmeansDrawer(l lesson.Lesson) (drawer, error) {
	if method := chosen(l, "method"); method != "k-means" {
		return nil, fmt.Errorf("its method is %s, not k-means", method)
	}
	k, _ := strconv.Atoi(chosen(l, "k"))
	if k < 2 || k > mostClusters {
		return nil, fmt.Errorf("k is %d, and by hand it can be 2 to %d", k, mostClusters)
	}
	return persistent(func(random *rand.Rand) *exercise {
		data := lattice(random, 2*k+2, 0, 9)
		centres := each(random.Perm(len(data))[:k], func(i int) []float64 { return data[i] })
		if rounds := assignments(data, centres); rounds != nil {
			return kmeansExercise(data, rounds)
		}
		return nil
	}), nil
}

// assignments returns the run after each assignment, if it settles on time, with short means and no close call.
func assignments(data, centres [][]float64) (rounds []*cluster.KMeans) {
	run, err := cluster.NewKMeans(points.FromRows(data), points.FromRows(centres))
	if err != nil {
		return nil
	}
	for run.Step() {
		if run.Phase == cluster.Refill || run.Iterations > kmeansRounds || slices.ContainsFunc(run.Centres.Values, func(x float64) bool { return !exact(x, 1) }) {
			return nil
		}
		if run.Phase != cluster.Assign {
			continue
		}
		if slices.ContainsFunc(data, func(p []float64) bool { return lead(distancesTo(p, run.Centres.Rows())) < 0.5 }) {
			return nil
		}
		rounds = append(rounds, run.Clone())
	}
	if len(rounds) < kmeansRounds {
		return nil
	}
	return rounds
}

func distancesTo(p []float64, others [][]float64) []float64 {
	return each(others, func(q []float64) float64 { return points.SquaredDistance(p, q) })
}

func kmeansExercise(data [][]float64, rounds []*cluster.KMeans) *exercise {
	centre, first, last := indexed("c"), rounds[0].Centres.Rows(), rounds[len(rounds)-1]
	e := &exercise{title: "k-means"}
	e.say("Divide the %d points into k = %d clusters by k-means, starting from the given centres.", len(data), len(first))
	e.say("In each round, find every point's squared distance d² = (x − a)² + (y − b)² to every centre (a, b), and put the point in the cluster of the nearest centre. " +
		"A tie would go to the lower number. Then move each centre to the mean of its points.")
	e.say("Stop at the first round in which no point changes cluster. The inertia is then the sum of each point's d² to its own centre.")
	e.say("Do not round: every number comes out exactly.")
	e.givens = []table{listing("point", letter, data), listing("centre", centre, first)}
	e.start = plane(-1, 10, named(plotting.Dots{}, data, letter), named(prototypes(), first, centre))
	classes := each(last.Assignment, func(c int32) uint16 { return uint16(c) })
	e.end = plane(-1, 10, []plotting.Mark{plotting.Regions{Sites: each(last.Centres.Rows(), xy)}},
		named(plotting.Dots{Class: classes}, data, letter), named(prototypes(), last.Centres.Rows(), centre))

	moves := table{header: row("centres after", series(len(first), centre)), labels: 1}
	for i, run := range rounds {
		name := fmt.Sprint("round ", i+1)
		e.head("Round %d", i+1)
		e.answers = append(e.answers, workAssignment(e, name, run))
		if run != last {
			moved := rounds[i+1].Centres.Rows()
			workMeans(e, run, moved)
			moves.add(row(name, each(moved, tuple))...)
		}
	}
	e.work("No point changes cluster, so the run ends.")
	own := make([]float64, len(data))
	for i := range own {
		own[i] = last.SquaredDistance(i)
	}
	e.head("inertia = %s = %s", sum(own), show(last.Inertia()))
	e.answers = append(e.answers, moves, conclusion("inertia", last.Inertia()))
	return e
}

func workAssignment(e *exercise, name string, run *cluster.KMeans) table {
	centre, data := indexed("c"), run.Data.Rows()
	t := table{header: row(name, series(len(data), letter)), labels: 1}
	for j, c := range run.Centres.Rows() {
		t.add(row("d² to "+centre(j), each(distancesTo(c, data), show))...)
	}
	t.add(row("cluster", each(run.Assignment, func(c int32) string { return strconv.Itoa(int(c) + 1) }))...)
	for i, c := range run.Assignment {
		e.work("%s is nearest to %s: %s = %s", letter(i), centre(int(c)), squares(data[i], run.Centres.At(int(c))), show(run.SquaredDistance(i)))
	}
	return t
}

func workMeans(e *exercise, run *cluster.KMeans, moved [][]float64) {
	for j, to := range moved {
		var names []string
		var xs, ys []float64
		for i, p := range run.Data.Rows() {
			if int(run.Assignment[i]) == j {
				names, xs, ys = append(names, letter(i)), append(xs, p[0]), append(ys, p[1])
			}
		}
		if centre := indexed("c")(j); len(names) == 1 {
			e.work("%s has only %s, so it is at %s.", centre, names[0], tuple(to))
		} else {
			e.work("%s from %s: ((%s)/%d, (%s)/%d) = %s", centre, strings.Join(names, ""), sum(xs), len(xs), sum(ys), len(ys), tuple(to))
		}
	}
}
