package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/tsplib"
	"aiviz/internal/lab"
	tsplab "aiviz/internal/lab/tsp"
	"aiviz/internal/lab/tsp/roads"
	"aiviz/internal/setting"
	"aiviz/internal/textfile"
)

type tspRunner struct {
	*runner
	limit   time.Duration
	target  float64
	measure string
}

func tspCommand() *cobra.Command {
	r := &tspRunner{runner: labRunner("tsp")}
	r.forData = setting.Values{{Key: "method", Text: "lk"}}
	c := r.command(&cobra.Command{
		Use: "tsp FILE", Short: "Solve a travelling salesman problem, or measure a tour",
		Example: "  aiviz tsp xqf131.tsp -o xqf131.tour\n  aiviz tsp xqf131.tsp --measure xqf131.tour",
	})
	c.RunE = action(r.run)
	flags := c.Flags()
	flags.DurationVar(&r.limit, "time", 0, "stop improving the tour after this long, such as 1s")
	flags.Float64Var(&r.target, "target", 0, "stop at a tour of this `LENGTH` or less")
	flags.StringVar(&r.measure, "measure", "", "measure the `TOUR` in this file instead of solving")
	r.usual, flags.Lookup("output").Usage = ".tour", "write the `TOUR` as TSPLIB does; or, by the file's ending, as .csv, or the problem as .tsp"
	return c
}

func (r *tspRunner) run(c *cobra.Command, args []string) error {
	if r.limit < 0 {
		return usageError{errors.New("--time must not be negative")}
	}
	experiment, err := r.loadFor(c, args[0])
	if err != nil {
		return err
	}
	problem := experiment.Lesson().Cities
	var facts []lab.Fact
	if r.measure != "" {
		if roads.Claims(experiment.Lesson()) {
			return errors.New("--measure takes a plain tour, and this lesson has roads")
		}
		facts, err = r.measured(c, problem)
	} else {
		began, timed, aimed := time.Now(), c.Flags().Changed("time"), c.Flags().Changed("target")
		ctx := c.Context()
		if timed {
			ctx = lab.Endless(ctx)
		}
		facts, err = r.timed(ctx, c, experiment, lab.RunOptions{Enough: func(length float64) bool {
			return aimed && length <= r.target || timed && time.Since(began) >= r.limit
		}})
	}
	if err != nil {
		return err
	}
	return r.print(c, facts)
}

func (r *tspRunner) measured(c *cobra.Command, problem *tsp.Problem) ([]lab.Fact, error) {
	raw, err := textfile.Read(r.measure)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(raw, r.Encoding)
	var tour []int
	if err == nil {
		tour, err = tsplib.ParseTour(text, problem.Len())
	}
	began := time.Now()
	if err == nil {
		err = problem.ValidateTour(tour)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.measure, err)
	}
	facts := append(tsplab.TourFacts(problem, tour), lab.DataFact("seconds", time.Since(began).Seconds()))
	if r.output != "" {
		err = r.exporter(c)(tsplab.TourOutputs(problem, tour))
	}
	return facts, err
}
