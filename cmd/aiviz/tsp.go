package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/tsplib"
	"aiviz/internal/lab"
	tsplab "aiviz/internal/lab/tsp"
	"aiviz/internal/safefile"
	"aiviz/internal/textfile"
)

type tspRunner struct {
	*runner
	limit           time.Duration
	target          float64
	measure, output string
}

func tspCommand() *cobra.Command {
	r := &tspRunner{runner: labRunner("tsp")}
	c := r.command(&cobra.Command{
		Use: "tsp FILE", Short: "Solve a travelling salesman problem, or measure a tour",
		Example: "  aiviz tsp xqf131.tsp -o xqf131.tour\n  aiviz tsp xqf131.tsp --measure xqf131.tour",
	})
	c.RunE = action(r.run)
	flags := c.Flags()
	flags.DurationVar(&r.limit, "time", 0, "stop improving the tour after this long, such as 1s")
	flags.Float64Var(&r.target, "target", 0, "stop at a tour of this `LENGTH` or less")
	flags.StringVar(&r.measure, "measure", "", "measure the `TOUR` in this file instead of solving")
	flags.StringVarP(&r.output, "output", "o", "", "write the `TOUR` to this file, as TSPLIB does")
	return c
}

func (r *tspRunner) run(c *cobra.Command, args []string) error {
	if r.limit < 0 {
		return usageError{errors.New("--time must not be negative")}
	}
	if err := refuseOverwrite(r.output, args[0]); err != nil {
		return err
	}
	experiment, err := r.load(c, args[0])
	if err != nil {
		return err
	}
	problem := experiment.Lesson().Cities
	var facts []lab.Fact
	if r.measure != "" {
		facts, err = r.measured(problem)
	} else {
		began, timed, aimed := time.Now(), c.Flags().Changed("time"), c.Flags().Changed("target")
		facts, err = r.timed(c, experiment, lab.RunOptions{Enough: func(length float64) bool {
			return aimed && length <= r.target || timed && time.Since(began) >= r.limit
		}})
	}
	if err == nil && r.output != "" {
		err = r.writeTour(problem, facts)
	}
	if err != nil {
		return err
	}
	return r.print(c, facts)
}

func (r *tspRunner) measured(problem *tsp.Problem) ([]lab.Fact, error) {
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
	return append(tsplab.TourFacts(problem, tour), lab.DataFact("seconds", time.Since(began).Seconds())), nil
}

func (r *tspRunner) writeTour(problem *tsp.Problem, facts []lab.Fact) error {
	var result struct{ Tour []int }
	object, err := lab.Object(facts)
	if err == nil {
		err = json.Unmarshal(object, &result)
	}
	if err != nil {
		return err
	}
	for i := range result.Tour {
		result.Tour[i]--
	}
	return safefile.Write(r.output, func(w io.Writer) error {
		_, err := io.WriteString(w, tsplib.FormatTour(problem, result.Tour))
		return err
	})
}
