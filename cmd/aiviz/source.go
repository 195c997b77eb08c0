package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// source is the flags that say how to open a lesson and what to change in it.
type source struct {
	catalog.Options
	seed string
	sets []string
	// flagged are the lab's settings that have flags of their own.
	flagged setting.Fields
	// forData are settings for a data file, which has none of its own. Flags override them.
	forData setting.Values
}

func (s *source) declareLesson(c *cobra.Command) {
	flags := c.Flags()
	flags.StringVar(&s.seed, "seed", "", "start the random choices from `N`, instead of the lesson's seed")
	flags.StringArrayVar(&s.sets, "set", nil, "change a setting, as `KEY=VALUE`; may be repeated")
	flags.StringVar(&s.Encoding, "encoding", "", "the IANA `NAME` of the text's encoding, if it is not UTF-8")
}

// declare adds the flags for a lesson that may also be a table.
func (s *source) declare(c *cobra.Command) {
	s.declareLesson(c)
	flags := c.Flags()
	flags.StringVar(&s.Table.Columns, "columns", "", "a table's columns to use, by position from 1 or by header: a `LIST` like 1-4,name")
	flags.StringVar(&s.Table.Label, "label", "", "a table's `COLUMN` of classes")
	if s.Tab == "" {
		flags.StringVar(&s.Tab, "tab", "", "open a data file in this `TAB`")
	}
}

// declareSettings gives each setting of the source's lab a flag, from the same declaration as its form field.
func (s *source) declareSettings(c *cobra.Command) {
	owner, _ := catalog.Lab(s.Tab)
	for _, field := range owner.Settings() {
		if field.View {
			continue
		}
		help, short := field.Help, ""
		if field.Kind == setting.Choice {
			help += " The `CHOICE` is " + strings.Join(field.Options, ", ") + "."
		}
		if len(field.Key) == 1 {
			short = field.Key
		}
		standard, _ := s.forData.Get(field.Key)
		c.Flags().StringP(field.Key, short, cmp.Or(standard, field.Text()), help)
		if field.Kind == setting.Switch {
			c.Flags().Lookup(field.Key).NoOptDefVal = "true"
		}
		s.flagged = append(s.flagged, field)
	}
}

// changes collects the flags as settings. It checks what it can before any file is read.
func (s *source) changes(c *cobra.Command) (changes setting.Values, err error) {
	for _, field := range s.flagged {
		if flag := c.Flags().Lookup(field.Key); flag.Changed {
			if err := field.Set(flag.Value.String()); err != nil {
				return nil, fmt.Errorf("--%w", err)
			}
			changes = append(changes, setting.Entry{Key: field.Key, Text: field.Text()})
		}
	}
	sets, err := lesson.ParseAssignments(s.sets)
	if err != nil {
		return nil, fmt.Errorf("--set: %w", err)
	}
	return append(changes, sets...), nil
}

// open opens what a user named, and makes the changes through the lab's own controls.
func (s *source) open(c *cobra.Command, name string) (catalog.Opened, lab.Experiment, error) {
	changes, err := s.changes(c)
	if err != nil {
		return catalog.Opened{}, nil, usageError{err}
	}
	seed, err := lesson.ParseSeed(s.seed)
	if s.seed != "" && err != nil {
		return catalog.Opened{}, nil, usageError{fmt.Errorf("--seed: %w", err)}
	}
	opened, err := catalog.Named(name, s.Options)
	if err != nil {
		return opened, nil, err
	}
	if s.seed != "" {
		opened.Lesson.Seed = seed
	}
	if opened.File != "" && opened.Origin.Path == "" {
		changes = slices.Concat(s.forData, changes)
	}
	experiment, err := catalog.Open(opened.Lesson)
	if err == nil {
		experiment, err = lab.Changed(catalog.Open, experiment, changes)
	}
	if err != nil {
		return opened, nil, err
	}
	opened.Lesson = experiment.Lesson()
	return opened, experiment, nil
}

// load is open for the commands that print: it passes on the reader's notes.
func (s *source) load(c *cobra.Command, name string) (lab.Experiment, error) {
	opened, experiment, err := s.open(c, name)
	if err != nil {
		return nil, err
	}
	if opened.Lecture != nil {
		return nil, fmt.Errorf("%s is a lecture, which only the window plays", name)
	}
	printNotes(c, opened.Notes)
	return experiment, nil
}

func printNotes(c *cobra.Command, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(c.ErrOrStderr(), note)
	}
}
