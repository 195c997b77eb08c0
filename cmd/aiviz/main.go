// Aiviz teaches fuzzy systems, clustering, neural networks, evolution, search and games, one step at a time.
// With no subcommand it opens the window.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"aiviz"
)

const (
	exitBadInput  = 1
	exitBadUsage  = 2
	exitCancelled = 130
)

func main() {
	cobra.MousetrapHelpText = "" // A double click on Windows should open the window.
	command, err := rootCommand().ExecuteContextC(context.Background())
	if err == nil {
		return
	}
	if errors.Is(err, context.Canceled) {
		fmt.Fprintln(os.Stderr, "aiviz: cancelled")
		os.Exit(exitCancelled)
	}
	fmt.Fprintln(os.Stderr, "aiviz:", err)
	if _, ok := errors.AsType[inputError](err); ok {
		os.Exit(exitBadInput)
	}
	fmt.Fprintf(os.Stderr, "See '%s --help'.\n", command.CommandPath())
	os.Exit(exitBadUsage)
}

// An inputError is a fault in a file or a lesson. Any other error, such as
// cobra's own, is one of usage.
type (
	inputError struct{ error }
	usageError struct{ error }
)

func (e inputError) Unwrap() error { return e.error }

// action makes a command's errors input errors, unless they say otherwise.
func action(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(c *cobra.Command, args []string) error {
		err := run(c, args)
		if _, usage := errors.AsType[usageError](err); err == nil || usage {
			return err
		}
		return inputError{err}
	}
}

func rootCommand() *cobra.Command {
	var source source
	root := &cobra.Command{
		Use:   "aiviz [LESSON]",
		Short: "Step through fuzzy systems, clustering, neural networks, evolution, search and games",
		Long: "aiviz opens its window on LESSON: a preset's name, a lesson file, or your own\n" +
			"fuzzy system, table or TSPLIB problem. The subcommands need no display.",
		Example: "  aiviz\n  aiviz perceptron-and\n  aiviz iris.csv",
		Version: aiviz.About().Version, Args: cobra.MaximumNArgs(1),
		SilenceErrors: true, SilenceUsage: true, CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
		RunE: action(func(c *cobra.Command, args []string) error { return openWindow(c, &source, args) }),
	}
	source.declare(root)
	root.AddCommand(listCommand(), runCommand(), traceCommand(), renderCommand(), worksheetCommand(), evalCommand(), convertCommand(), kmeansCommand(), somCommand(), tspCommand())
	return root
}
