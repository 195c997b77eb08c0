package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"aiviz/internal/batch"
	"aiviz/internal/catalog"
	"aiviz/internal/number"
	"aiviz/internal/table"
	"aiviz/internal/textfile"
)

func evalCommand() *cobra.Command {
	var source source
	c := &cobra.Command{
		Use: "eval SYSTEM [ROWS]", Short: "Evaluate a fuzzy system on a table (standard input by default)", Args: cobra.RangeArgs(1, 2),
		Example: "  aiviz eval tipper.fis meals.csv\n  echo 55 | aiviz eval mamdani-motor",
		RunE: action(func(c *cobra.Command, args []string) error {
			experiment, err := source.load(c, args[0])
			if err != nil {
				return err
			}
			system := experiment.Lesson().System
			if system == nil {
				return fmt.Errorf("%s is not a fuzzy system", args[0])
			}
			rows, err := readRows(c, append(args, "-")[1], source.Encoding, system.Names()[:len(system.Inputs)])
			if err != nil {
				return err
			}
			printNotes(c, rows.Notes)
			undefined, err := batch.Evaluate(c.OutOrStdout(), system, rows.Points)
			if undefined > 0 {
				printNotes(c, []string{fmt.Sprintf("warning: an output is NaN in %s of %d: no rule fires there, or a formula has no value",
					number.Count(undefined, "row", "rows"), rows.Points.Len())})
			}
			return err
		}),
	}
	source.declareLesson(c)
	return c
}

func readRows(c *cobra.Command, path, encoding string, inputs []string) (*table.Selection, error) {
	read, name := func() ([]byte, error) { return textfile.Read(path) }, path
	if path == "-" {
		read, name = func() ([]byte, error) { return textfile.ReadAll(c.InOrStdin()) }, "standard input"
	}
	raw, err := read()
	if err != nil {
		return nil, err
	}
	t, errParse := catalog.ParseTable(name, raw, encoding)
	var rows *table.Selection
	if errParse == nil {
		rows, err = t.Pick(inputs)
	}
	if err = cmp.Or(errParse, err); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return rows, nil
}
