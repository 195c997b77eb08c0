package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"aiviz/internal/lab/evolution"
	"aiviz/internal/lesson"
	"aiviz/internal/table"
)

// Sheet is a user's table, kept so that its columns can be chosen again.
type Sheet struct {
	Name  string
	table *table.Table
}

// SheetError is a table that was read, but whose chosen columns cannot be used. Others might.
type SheetError struct {
	Sheet *Sheet
	Err   error
}

func (e *SheetError) Error() string { return e.Err.Error() }

func (e *SheetError) Unwrap() error { return e.Err }

// Paste opens cells copied from a spreadsheet, or any other text of a table.
func Paste(text string, options Options) (Opened, error) {
	t, err := table.Parse(text)
	if err != nil {
		return Opened{}, fmt.Errorf("the pasted text: %w", err)
	}
	return (&Sheet{Name: "pasted table", table: t}).Open(options)
}

// Open makes a lesson of the table.
func (s *Sheet) Open(options Options) (Opened, error) {
	if front, err := Lab(options.Front.Tab); err == nil && options.Tab == "" && front.FromTable != nil && (front.Suits == nil || front.Suits(s.table)) {
		if opened, err := s.openIn(front.Tab, options); err == nil {
			return opened, nil
		}
	}
	opened, err := s.openIn(cmp.Or(options.Tab, "clustering"), options)
	if err != nil {
		return Opened{}, &SheetError{Sheet: s, Err: err}
	}
	return opened, nil
}

func (s *Sheet) openIn(tab string, options Options) (Opened, error) {
	o := Opened{Origin: lesson.Origin{Name: s.Name}, Sheet: s}
	owner, err := Lab(tab)
	if err != nil {
		return o, err
	}
	if owner.FromTable == nil {
		return o, fmt.Errorf("the %s tab does not open tables", owner.Title)
	}
	if owner.Tab == evolution.Lab().Tab {
		owner.FromTable = evolution.Importer(options.Front)
	}
	if o.Lesson, err = owner.FromTable(s.table, options.Table); err != nil {
		return o, err
	}
	if _, scales := owner.Settings().Find("scale"); scales && options.Scale != "" {
		o.Lesson = o.Lesson.With("scale", options.Scale)
	}
	o.Notes = []string{o.Lesson.Notes}
	o.imported(owner.Tab)
	_, err = owner.Open(o.Lesson)
	return o, err
}

// Preview is the top of a table, and what can be chosen about it.
type Preview struct {
	Sheet   *Sheet
	Rows    int
	Columns []PreviewColumn
	// Label is an index into Columns, or -1.
	Label int
	// Tabs and Scales are the options. Tab and Scale are the present choices.
	Tabs, Scales []string
	Tab, Scale   string
	// Remarks say what was used, or why nothing could be.
	Remarks string
	Failed  bool

	front lesson.Lesson
}

// PreviewColumn is a column's first cells.
type PreviewColumn struct {
	Name     string
	Position int
	Cells    []string
	// Numeric columns can be features.
	Numeric, Feature bool
}

// Preview shows the table as a lesson uses it. The lesson may be empty.
func (s *Sheet) Preview(l lesson.Lesson) *Preview {
	const shownRows = 8
	p := &Preview{Sheet: s, Rows: s.table.Len(), Label: -1, Tab: cmp.Or(l.Tab, "clustering"), Remarks: l.Notes, front: l}
	for _, each := range Labs() {
		if each.FromTable != nil {
			p.Tabs = append(p.Tabs, each.Tab)
		}
		if field, scales := each.Settings().Find("scale"); scales {
			p.Scales = field.Options
		}
	}
	p.Scale, _ = l.Settings.Get("scale")
	p.Scale = cmp.Or(p.Scale, p.Scales[0])
	for i := range s.table.Columns {
		c := &s.table.Columns[i]
		column := PreviewColumn{Name: c.Name(), Position: c.Position, Numeric: c.Kind == table.Numeric}
		column.Feature = column.Numeric && (l.Data == nil || slices.Contains(l.Data.Columns, c.Name()))
		if l.Data != nil && l.Data.Label == c.Name() {
			p.Label = i
		}
		for row := range min(shownRows, p.Rows) {
			column.Cells = append(column.Cells, c.Cell(row))
		}
		p.Columns = append(p.Columns, column)
	}
	return p
}

// Options are the preview's choices.
func (p *Preview) Options() (Options, error) {
	options := Options{Tab: p.Tab, Front: p.front, Scale: p.Scale, Table: table.Choice{NoLabel: p.Label < 0}}
	for i, c := range p.Columns {
		if i == p.Label {
			options.Table.Label = fmt.Sprint(c.Position)
		} else if c.Feature {
			options.Table.Columns += fmt.Sprint(",", c.Position)
		}
	}
	if options.Table.Columns == "" {
		return options, errors.New("tick at least one column to learn from")
	}
	options.Table.Columns = options.Table.Columns[1:]
	return options, nil
}
