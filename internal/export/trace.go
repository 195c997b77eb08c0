package export

import (
	"bufio"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"aiviz/internal/lab"
	"aiviz/internal/setting"
	"aiviz/internal/table"
)

// Format is a way to write a table.
type Format int

// The formats.
const (
	Text Format = iota
	CSV
	Markdown
)

// FormatNamed reads a format's name.
func FormatNamed(name string) (Format, error) {
	i, err := setting.IndexOf([]string{Text: "text", CSV: "csv", Markdown: "markdown"}, name)
	if err != nil {
		return 0, fmt.Errorf("format: %w", err)
	}
	return Format(i), nil
}

// writer is one format's way with a table.
type writer struct {
	// protect keeps a user's text from being taken for a formula or for markup.
	protect func(text string) string
	row     func(cells []string) error
	flush   func() error
}

// Trace runs the experiment and writes its step table as it comes: a row a step, under a header.
func Trace(ctx context.Context, to io.Writer, format Format, experiment lab.Experiment) error {
	out := bufio.NewWriter(to)
	w := [...]func(io.Writer) writer{Text: textWriter, CSV: csvWriter, Markdown: markdownWriter}[format](out)
	write := func(cells []lab.Cell) error {
		texts := make([]string, len(cells))
		for i, cell := range cells {
			if texts[i] = cell.Report(); !cell.IsNumber {
				texts[i] = w.protect(texts[i])
			}
		}
		return w.row(texts)
	}
	header := []lab.Cell{lab.Str("step")}
	for _, name := range experiment.Outline().Columns {
		header = append(header, lab.Str(name))
	}
	if err := write(header); err != nil {
		return err
	}
	step := 0
	_, err := experiment.Run(ctx, lab.RunOptions{Trace: func(cells []lab.Cell) error {
		step++
		return write(slices.Insert(cells, 0, lab.Num(step)))
	}})
	if err == nil {
		err = w.flush()
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

func csvWriter(out io.Writer) writer {
	w := csv.NewWriter(out)
	return writer{protect: table.SafeCell, row: w.Write, flush: func() error {
		w.Flush()
		return w.Error()
	}}
}

func textWriter(out io.Writer) writer {
	// Aligning needs the rows in memory, so a long run is aligned a page at a time.
	const page = 2000
	w, rows := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), 0
	return writer{protect: oneLine, flush: w.Flush, row: func(cells []string) error {
		_, err := io.WriteString(w, strings.Join(cells, "\t")+"\n")
		if rows++; err == nil && rows%page == 0 {
			err = w.Flush()
		}
		return err
	}}
}

func markdownWriter(out io.Writer) writer {
	var pairs []string
	for mark := range strings.SplitSeq("\\|*_`[]<>&~$", "") {
		pairs = append(pairs, mark, `\`+mark)
	}
	escaper, ruled := strings.NewReplacer(pairs...), false
	return writer{
		protect: func(text string) string { return escaper.Replace(oneLine(text)) },
		flush:   func() error { return nil },
		row: func(cells []string) error {
			line := "| " + strings.Join(cells, " | ") + " |\n"
			if !ruled {
				line, ruled = line+strings.Repeat("|---", len(cells))+"|\n", true
			}
			_, err := io.WriteString(out, line)
			return err
		},
	}
}

func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
