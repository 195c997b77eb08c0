package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"aiviz/internal/catalog"
)

func openWindow(c *cobra.Command, source *source, args []string) error {
	var lesson *catalog.Opened
	var problem error
	if len(args) == 1 {
		opened, _, err := source.open(c, args[0])
		if _, missing := os.Stat(args[0]); err != nil && missing != nil && !strings.ContainsAny(args[0], `./\`) {
			return usageError{err} // More likely a mistyped subcommand than a file.
		}
		if problem = err; err == nil {
			lesson = &opened
		}
	}
	unable := canOpenWindow()
	if _, usage := errors.AsType[usageError](problem); usage || problem != nil && unable != nil {
		return problem
	}
	if unable != nil {
		return fmt.Errorf("%w; these commands need none: %s", unable, strings.Join(subcommands(c), ", "))
	}
	if problem != nil {
		// Someone who double-clicked the file has no terminal, so the window opens to say it too.
		fmt.Fprintln(c.ErrOrStderr(), "aiviz:", problem)
	}
	return showWindow(lesson, problem)
}

func subcommands(root *cobra.Command) (names []string) {
	for _, c := range root.Commands() {
		if c.IsAvailableCommand() {
			names = append(names, c.Name())
		}
	}
	return names
}
