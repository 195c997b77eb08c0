package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"aiviz/internal/catalog"
)

func convertCommand() *cobra.Command {
	var source source
	var to catalog.Destination
	c := &cobra.Command{
		Use: "convert IN OUT", Short: "Convert between .fis, .fll, .fcl and lesson files", Args: cobra.ExactArgs(2),
		Example: "  aiviz convert tipper.fis tipper.fll\n  aiviz convert mamdani-motor motor.fcl --dialect standard",
		RunE: action(func(c *cobra.Command, args []string) error {
			to.Path = args[1]
			if err := to.Check(); err != nil {
				return usageError{err}
			}
			if err := refuseOverwrite(to.Path, args[0]); err != nil {
				return err
			}
			experiment, err := source.load(c, args[0])
			if err != nil {
				return err
			}
			notes, err := to.Write(experiment.Lesson())
			printNotes(c, notes)
			return err
		}),
	}
	source.declare(c)
	c.Flags().StringVar(&to.Dialect, "dialect", "", "the `NAME` of a dialect: matlab or octave for .fis, standard or fuzzylite for .fcl")
	return c
}

// refuseOverwrite keeps a slip of the hand from destroying the input.
func refuseOverwrite(output, input string) error {
	out, errOut := os.Stat(output)
	in, errIn := os.Stat(input)
	if errOut == nil && errIn == nil && os.SameFile(out, in) {
		return fmt.Errorf("%s is the input, and would be lost: choose another name", output)
	}
	return nil
}
