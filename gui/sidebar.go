package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/catalog"
	"aiviz/internal/session"
	"aiviz/internal/setting"
)

// sidebar is the lesson's name and notes, and its form.
type sidebar struct {
	window  *window
	view    *container.Scroll
	column  *fyne.Container
	lessons *choice
	notes   *widget.Label
	more    *button
	// places holds the fields of Main, More and Below.
	places [setting.Hidden]*fyne.Container
	// fields are kept when they leave the form, as rebuilding widgets leaks.
	fields  map[fieldID]*field
	listed  []fieldID
	presets []catalog.Entry
}

type fieldID struct {
	tab   int
	key   string
	kind  setting.Kind
	place setting.Place
}

func (w *window) newSidebar() *sidebar {
	s := &sidebar{window: w, notes: widget.NewLabel(""), fields: map[fieldID]*field{}, presets: catalog.Presets()}
	s.lessons = w.newChoice(func(title string) {
		if i := slices.IndexFunc(s.presets, func(p catalog.Entry) bool { return p.Title == title }); i >= 0 {
			w.session.OpenPreset(s.presets[i].Name)
		}
	})
	s.notes.Wrapping, s.notes.Importance = fyne.TextWrapWord, widget.LowImportance
	s.places[setting.Main], s.places[setting.More] = container.New(formColumn{}), container.New(formColumn{})
	s.places[setting.Below] = container.NewStack()
	s.places[setting.More].Hide()
	s.more = w.newButton("More", theme.MenuExpandIcon(), s.toggleMore)
	s.more.Alignment, s.more.Importance = widget.ButtonAlignLeading, widget.LowImportance
	s.column = container.NewVBox(s.lessons, widget.NewSeparator(), s.places[setting.Main], s.more, s.places[setting.More], widget.NewSeparator(), s.notes)
	s.view = container.NewVScroll(container.NewPadded(s.column))
	return s
}

func (s *sidebar) toggleMore() {
	more := s.places[setting.More]
	setVisible(more, !more.Visible())
	if more.Visible() {
		s.more.SetIcon(theme.MenuDropDownIcon())
	} else {
		s.more.SetIcon(theme.MenuExpandIcon())
	}
	s.view.Refresh()
}

func (s *sidebar) show(u *session.Update) {
	tab := s.window.session.Labs()[u.Tab].Tab
	var titles []string
	for _, p := range s.presets {
		if p.Tab == tab {
			titles = append(titles, p.Title)
		}
	}
	s.lessons.show(titles, u.Title)
	resized := s.notes.Text != u.Notes
	setText(s.notes, u.Notes)

	ids := make([]fieldID, len(u.Fields))
	for i, next := range u.Fields {
		ids[i] = fieldID{tab: u.Tab, key: next.Key, kind: next.Kind, place: next.Place}
		if s.fields[ids[i]] == nil {
			s.fields[ids[i]] = s.window.newField(next.Spec)
		}
		resized = s.fields[ids[i]].show(next, u.Problem) || resized
	}
	if !slices.Equal(ids, s.listed) {
		s.list(ids)
		resized = true
	}
	if resized {
		s.view.Refresh()
		s.places[setting.Below].Refresh()
	}
}

func (s *sidebar) list(ids []fieldID) {
	// A field that is taken away under the pointer never hears that the pointer has left.
	s.listed, s.window.help = ids, ""
	for _, place := range s.places {
		place.Objects = nil
	}
	for _, id := range ids {
		s.places[id.place].Objects = append(s.places[id.place].Objects, s.fields[id].view)
	}
	setVisible(s.more, len(s.places[setting.More].Objects) > 0)
}

// explains reports whether a field is showing the problem.
func (s *sidebar) explains(p session.Problem) bool {
	return slices.ContainsFunc(s.listed, func(id fieldID) bool { return id.key == p.Key && id.kind != setting.Action })
}

// editor is the container of the field that replaces the lower panel, and whether there is one.
func (s *sidebar) editor() (*fyne.Container, bool) {
	below := s.places[setting.Below]
	return below, len(below.Objects) > 0
}
