package main

import (
	"github.com/spf13/cobra"

	"aiviz/internal/export"
)

func traceCommand() *cobra.Command {
	var source source
	var format string
	c := &cobra.Command{
		Use: "trace LESSON", Short: "Print a lesson's step table", Args: cobra.ExactArgs(1),
		Example: "  aiviz trace perceptron-and --format markdown",
		RunE: action(func(c *cobra.Command, args []string) error {
			chosen, err := export.FormatNamed(format)
			if err != nil {
				return usageError{err}
			}
			experiment, err := source.load(c, args[0])
			if err != nil {
				return err
			}
			return export.Trace(c.Context(), c.OutOrStdout(), chosen, experiment)
		}),
	}
	source.declare(c)
	c.Flags().StringVar(&format, "format", "text", "`text|csv|markdown`")
	return c
}
