package ga

import (
	"fmt"
	"strconv"

	"aiviz/algo/evolve/genetic"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
)

func (r run) Detail() string {
	child := fmt.Sprint("child ", r.Last.Child+1)
	switch r.Last.Phase {
	case genetic.Selecting:
		return fmt.Sprint("no. ", r.Pick().Parent+1)
	case genetic.Crossing:
		return fmt.Sprintf("no. %d × %d: %s", r.Brood[r.Last.Child].Parent+1, r.Brood[r.Last.Child+1].Parent+1, crossDetail(r.Cross()))
	case genetic.Mutating:
		m := r.Mutation()
		return child + ": " + subject.Genes(subject.Differing(m.Before, m.After))
	case genetic.Evaluating:
		return child + ": " + r.task.Score.Show(r.Brood[r.Last.Child].Cost)
	case genetic.Replacing:
		return fmt.Sprintf("%d of %d enter", r.entered(), len(r.Brood))
	case genetic.Migrating:
		return number.Count(len(r.Migrants()), "migrant", "migrants")
	}
	return ""
}

func crossDetail(cross genetic.Cross) string {
	switch {
	case !cross.Crossed:
		return "copied"
	case cross.Kind == genetic.Uniform:
		return subject.Genes(cross.Exchanged)
	case cross.Kind == genetic.Arithmetic:
		return "w = " + number.Show(cross.Weight)
	}
	return "cut after " + cutsOf(cross)
}

func cutsOf(cross genetic.Cross) string {
	return number.Series(len(cross.Cuts), ", ", func(i int) string { return strconv.Itoa(cross.Cuts[i]) })
}

// entered counts the children that a replacement let into the population.
func (r run) entered() (count int) {
	for _, origin := range r.Origins() {
		if origin.Child != genetic.None {
			count++
		}
	}
	return count
}
