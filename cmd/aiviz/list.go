package main

import (
	"encoding/json"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"aiviz/internal/catalog"
)

func listCommand() *cobra.Command {
	var asJSON bool
	c := &cobra.Command{
		Use: "list", Short: "List the presets and lectures", Example: "  aiviz list --json", Args: cobra.NoArgs,
		RunE: action(func(c *cobra.Command, _ []string) error {
			if asJSON {
				return json.NewEncoder(c.OutOrStdout()).Encode(catalog.Presets())
			}
			out := tabwriter.NewWriter(c.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, p := range catalog.Presets() {
				fmt.Fprintf(out, "%s\t%s\t%s\n", p.Name, p.Tab, p.Title)
			}
			for _, p := range catalog.Lectures() {
				fmt.Fprintf(out, "%s\t(lecture)\t%s\n", p.Name, p.Title)
			}
			return out.Flush()
		}),
	}
	declareJSON(c, &asJSON)
	return c
}

func declareJSON(c *cobra.Command, asJSON *bool) {
	c.Flags().BoolVar(asJSON, "json", false, "print JSON")
}
