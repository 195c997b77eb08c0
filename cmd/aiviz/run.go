package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"aiviz/internal/export"
	"aiviz/internal/lab"
)

// runner is a command that runs a lesson to its end and prints the result.
type runner struct {
	source
	asJSON bool
	// output is the file for the result. Any name without a known ending gets the usual one's format.
	output, usual string
}

func (r *runner) command(c *cobra.Command) *cobra.Command {
	c.Args = cobra.ExactArgs(1)
	c.RunE = action(func(c *cobra.Command, args []string) error {
		experiment, err := r.loadFor(c, args[0])
		if err != nil {
			return err
		}
		facts, err := r.timed(c.Context(), c, experiment, lab.RunOptions{})
		if err != nil {
			return err
		}
		return r.print(c, facts)
	})
	if r.Tab != "" {
		r.declareSettings(c)
	}
	r.declare(c)
	declareJSON(c, &r.asJSON)
	c.Flags().StringVarP(&r.output, "output", "o", "", "also write the result to this `FILE`, as CSV unless its ending says otherwise")
	return c
}

func (r *runner) loadFor(c *cobra.Command, name string) (lab.Experiment, error) {
	if err := refuseOverwrite(r.output, name); err != nil {
		return nil, err
	}
	return r.load(c, name)
}

func (r *runner) exporter(c *cobra.Command) func([]lab.Output) error {
	return export.Result(r.output, cmp.Or(r.usual, ".csv"), func(note string) { printNotes(c, []string{note}) })
}

func runCommand() *cobra.Command {
	return new(runner).command(&cobra.Command{
		Use: "run LESSON", Short: "Run a lesson to its end and print the result",
		Example: "  aiviz run mamdani-motor --set temperature=70",
	})
}

func labRunner(tab string) *runner {
	r := &runner{}
	r.Tab = tab
	return r
}

func kmeansCommand() *cobra.Command {
	c := labRunner("clustering").command(&cobra.Command{
		Use: "kmeans TABLE -k K", Short: "Cluster a table's rows by k-means",
		Example: "  aiviz kmeans iris.csv -k 3 --columns 1-4 --restarts 20",
	})
	c.Flags().Lookup("k").DefValue = ""
	cobra.CheckErr(c.MarkFlagRequired("k"))
	return c
}

func somCommand() *cobra.Command {
	return labRunner("som").command(&cobra.Command{
		Use: "som TABLE", Short: "Train a self-organising map on a table",
		Example: "  aiviz som iris.csv --grid 8x6 --topology hex --scale zscore",
	})
}

// timed runs an experiment, and adds the time that it took to the result.
func (r *runner) timed(ctx context.Context, c *cobra.Command, experiment lab.Experiment, options lab.RunOptions) ([]lab.Fact, error) {
	began := time.Now()
	progress, ctx := startProgress(ctx)
	defer progress.stop()
	var outputs []lab.Output
	if options.Steps = &progress.steps; r.output != "" {
		options.Export = func(offered []lab.Output) error { outputs = offered; return nil }
	}
	facts, err := experiment.Run(ctx, options)
	facts = append(facts, lab.DataFact("seconds", time.Since(began).Seconds()))
	if err == nil && r.output != "" {
		err = r.exporter(c)(outputs)
	}
	return facts, err
}

func (r *runner) print(c *cobra.Command, facts []lab.Fact) error {
	text := lab.Lines(facts)
	if r.asJSON {
		object, err := lab.Object(facts)
		if err != nil {
			return err
		}
		text = string(object)
	}
	_, err := fmt.Fprintln(c.OutOrStdout(), text)
	return err
}
