package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"aiviz/internal/worksheet"
)

func worksheetCommand() *cobra.Command {
	var source source
	var options worksheet.Options
	c := &cobra.Command{
		Use: "worksheet LESSON -o FILE.pdf", Short: "Write exercises to work by hand, and their solutions", Args: cobra.ExactArgs(1),
		Long: "worksheet writes variants of a lesson with small round numbers, followed by their worked\n" +
			"solutions: a fuzzy inference, the perceptron, k-means, the SOM, backpropagation, a Hopfield\n" +
			"update, 2-opt, a generation of the genetic algorithm, A* or alpha-beta.",
		Example: "  aiviz worksheet perceptron-and -o sheet.pdf --variants 30 --seed 7",
		RunE: action(func(c *cobra.Command, args []string) error {
			if err := options.Check(); err != nil {
				return usageError{err}
			}
			experiment, err := source.load(c, args[0])
			if err != nil {
				return err
			}
			progress, ctx := startProgress(c.Context())
			defer progress.stop()
			return worksheet.Write(ctx, experiment, options)
		}),
	}
	source.declare(c)
	c.Flags().StringVarP(&options.Path, "output", "o", "", "the PDF `FILE` to write")
	c.Flags().IntVar(&options.Variants, "variants", worksheet.DefaultVariants, fmt.Sprintf("write `N` variants, at most %d", worksheet.MaxVariants))
	cobra.CheckErr(c.MarkFlagRequired("output"))
	return c
}
