package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"text/tabwriter"
	"time"
)

// job is a thing that users wait for, and how long they should.
type job struct {
	name   string
	budget time.Duration
}

type timing struct {
	job
	subject string
	took    time.Duration
}

func (t timing) share() float64 { return float64(t.took) / float64(t.budget) }

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f", d.Seconds()*1000) }

func table(header string, rows func(w *tabwriter.Writer)) {
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, header)
	rows(w)
	fmt.Fprintln(w)
	w.Flush()
}

func printTimings(all []timing, top int) {
	if len(all) == 0 {
		return
	}
	slices.SortStableFunc(all, func(a, b timing) int { return cmp.Compare(b.share(), a.share()) })
	table("preset\tjob\tms\tof its budget", func(w *tabwriter.Writer) {
		for _, t := range all[:min(top, len(all))] {
			fmt.Fprintf(w, "%s\t%s\t%s\t%.2f\n", t.subject, t.name, milliseconds(t.took), t.share())
		}
	})
	table("job\tbudget, ms\tpresets\tover\tmedian\tworst\tin", func(w *tabwriter.Writer) {
		for rest := slices.Clone(all); len(rest) > 0; {
			worst := rest[0]
			same := slices.DeleteFunc(slices.Clone(rest), func(t timing) bool { return t.job != worst.job })
			over, _ := slices.BinarySearchFunc(same, 1.0, func(t timing, share float64) int { return cmp.Compare(share, t.share()) })
			fmt.Fprintf(w, "%s\t%d\t%d\t%d\t%s\t%s\t%s\n", worst.name, worst.budget.Milliseconds(), len(same), over, milliseconds(same[len(same)/2].took), milliseconds(worst.took), worst.subject)
			rest = slices.DeleteFunc(rest, func(t timing) bool { return t.job == worst.job })
		}
	})
}

// growth is one job on an input, and on one ten times as large.
type growth struct {
	small, large timing
	sizes        [2]int
	steps        [2]int
}

// factor counts nothing as quicker than a millisecond, where the clock's noise would decide the order.
func (g growth) factor() float64 {
	return float64(max(g.large.took, time.Millisecond)) / float64(max(g.small.took, time.Millisecond))
}

func printGrowths(all []growth, seed uint64, top int) {
	if len(all) == 0 {
		return
	}
	slices.SortStableFunc(all, func(a, b growth) int { return cmp.Compare(b.factor(), a.factor()) })
	table(fmt.Sprintf("input (-seed %d)\tjob\tsizes\tsteps\tsmall, ms\tlarge, ms\ttimes", seed), func(w *tabwriter.Writer) {
		for _, g := range all[:min(top, len(all))] {
			fmt.Fprintf(w, "%s\t%s\t%d, %d\t%d, %d\t%s\t%s\t%.1f\n", g.small.subject, g.small.name, g.sizes[0], g.sizes[1], g.steps[0], g.steps[1],
				milliseconds(g.small.took), milliseconds(g.large.took), g.factor())
		}
	})
}
