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
	window *window
	view   *fyne.Container
	// form and notesView scroll apart, so that a long form cannot push the title, More or the notes out of sight.
	form, notesView *container.Scroll
	lessons         *choice
	notes           *widget.Label
	more            *button
	rule            *widget.Separator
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
	s := &sidebar{window: w, notes: widget.NewLabel(""), rule: widget.NewSeparator(), fields: map[fieldID]*field{}, presets: catalog.Presets()}
	s.lessons = w.newChoice(func(title string) {
		if i := slices.IndexFunc(s.presets, func(p catalog.Entry) bool { return p.Title == title }); i >= 0 {
			w.session.OpenPreset(s.presets[i].Name)
		}
	})
	s.lessons.PlaceHolder, s.lessons.wraps = "Choose a lesson…", true
	s.notes.Wrapping, s.notes.Importance = fyne.TextWrapWord, widget.LowImportance
	s.places[setting.Main], s.places[setting.More] = container.New(formColumn{}), container.New(formColumn{})
	s.places[setting.Below] = container.NewStack()
	s.places[setting.More].Hide()
	s.more = w.newButton("More", theme.MenuDropDownIcon(), s.toggleMore)
	s.more.Alignment, s.more.Importance = widget.ButtonAlignLeading, widget.LowImportance
	s.form = container.NewVScroll(container.NewPadded(container.NewVBox(s.places[setting.Main], s.places[setting.More])))
	s.notesView = container.NewVScroll(container.NewPadded(s.notes))
	s.view = container.New(s, s.lessons, s.form, s.more, s.rule, s.notesView)
	return s
}

func (s *sidebar) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout stacks the parts. When they do not fit, the form gives way until the notes have their share.
func (s *sidebar) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const notesShare = 0.3
	gap, rule := theme.Padding(), theme.SeparatorThicknessSize()
	// Wrapped text knows its height only once it has its width.
	s.lessons.Resize(fyne.NewSize(size.Width-2*gap, s.lessons.Size().Height))
	for _, part := range []fyne.CanvasObject{s.form.Content, s.notesView.Content} {
		part.Resize(fyne.NewSize(size.Width, part.Size().Height))
	}
	var more, notes float32
	if s.more.Visible() {
		more = whole(s.more.MinSize().Height)
	}
	if s.notes.Text != "" {
		notes = min(s.notesView.Content.MinSize().Height+1, notesShare*size.Height)
	}
	title := whole(s.lessons.MinSize().Height)
	place(s.lessons, gap, gap, size.Width-2*gap, title)
	y := title + 2*gap
	form := whole(min(s.form.Content.MinSize().Height+1, size.Height-y-more-rule-notes))
	place(s.form, 0, y, size.Width, form)
	place(s.more, gap, y+form, size.Width-2*gap, more)
	y += form + more
	place(s.rule, 0, y, size.Width, rule)
	place(s.notesView, 0, y+rule, size.Width, size.Height-y-rule)
}

func (s *sidebar) toggleMore() {
	more := s.places[setting.More]
	setVisible(more, !more.Visible())
	if s.more.Text, s.more.Icon = "More", theme.MenuDropDownIcon(); more.Visible() {
		s.more.Text, s.more.Icon = "Less", theme.MenuDropUpIcon()
	}
	s.view.Refresh()
	// What has opened may lie below the fold.
	if height := s.form.Size().Height; more.Visible() {
		s.form.ScrollToOffset(fyne.NewPos(0, max(0, min(more.Position().Y-height/4, s.form.Content.Size().Height-height))))
	}
}

// revealFocus scrolls the form to the field that has the focus, so that nothing is typed unseen.
func (s *sidebar) revealFocus() {
	focused := s.window.Canvas().Focused()
	for _, id := range s.listed {
		if f := s.fields[id]; id.place != setting.Below && f.has(focused) {
			top := s.places[id.place].Position().Y + f.view.Position().Y
			least := top + f.view.Size().Height + 2*theme.Padding() - s.form.Size().Height
			s.form.ScrollToOffset(fyne.NewPos(0, min(max(s.form.Offset.Y, least), top)))
		}
	}
}

func (s *sidebar) show(u *session.Update) {
	tab := s.window.session.Labs()[u.Tab].Tab
	var titles []string
	for _, p := range s.presets {
		if p.Tab == tab {
			titles = append(titles, p.Title)
		}
	}
	another := s.lessons.Selected != u.Title
	if another {
		for _, f := range s.fields {
			f.keepRoomFor("")
		}
		s.form.ScrollToTop()
		s.notesView.ScrollToTop()
	}
	s.lessons.show(titles, u.Title)
	resized := another || s.notes.Text != u.Notes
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
		if len(ids) > 0 && !slices.Contains(s.listed, ids[0]) {
			s.form.ScrollToTop() // What has come in at the top would go unseen.
		}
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
	s.listed, s.window.hint.help = ids, ""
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
