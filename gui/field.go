package gui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/number"
	"aiviz/internal/session"
	"aiviz/internal/setting"
)

// field is the widgets of one control. There is no Apply: every change is sent at once.
type field struct {
	session.Field
	window  *window
	view    *fyne.Container
	label   *helpLabel
	problem *widget.Label

	// Which of these exist depends on the kind.
	entry  *entry
	editor *editor
	slider *slider
	choice *choice
	check  *check
	button *button

	// longest is the longest value shown in this lesson. Room is kept for it, so that the form stays still during a drag.
	longest string
	// typing is set from the first keystroke until the focus leaves, and syncing while the session sets the text.
	typing, syncing bool
}

func (w *window) newField(spec setting.Spec) *field {
	f := &field{window: w, label: w.newHelpLabel(), problem: widget.NewLabel("")}
	f.Spec = spec
	f.problem.Wrapping, f.problem.Importance, f.problem.Hidden = fyne.TextWrapWord, widget.DangerImportance, true
	send := func(text string) { w.session.Set(f.Key, text, false) }
	switch spec.Kind {
	case setting.Typed:
		f.view = container.NewVBox(container.New(formRow{f}, f.label, f.newEntry()), f.problem)
	case setting.Slider:
		f.slider = w.newSlider(func(value float64, continuing bool) {
			w.session.Set(f.Key, number.Round(value, 12), continuing)
		})
		f.view = container.New(tightColumn{}, container.New(formRow{f}, f.label, f.newEntry()), f.slider, f.problem)
	case setting.Choice:
		f.choice = w.newChoice(send)
		f.view = container.NewVBox(container.New(formRow{f}, f.label, f.choice), f.problem)
	case setting.Switch:
		f.check = w.newCheck(func(on bool) { send(strconv.FormatBool(on)) })
		f.view = container.NewVBox(f.check, f.problem)
	case setting.Lines:
		f.editor, f.label.Wrapping = newEditor(f.newEntry()), fyne.TextWrapWord
		// The empty label keeps room for one line, at any size of text.
		f.view = container.NewBorder(f.label, f.problem, nil, nil, container.NewStack(widget.NewLabel(""), f.editor.scroll))
	case setting.Action:
		f.button = w.newButton("", nil, func() { send("") })
		f.view = container.NewVBox(f.button)
	}
	return f
}

func (f *field) newEntry() *entry {
	f.entry = f.window.newEntry(f.Kind == setting.Lines)
	f.entry.OnChanged = func(string) {
		if !f.syncing {
			f.window.session.Set(f.Key, f.entry.value(), f.typing)
			f.typing = true
		}
	}
	if !f.entry.lines {
		f.entry.OnSubmitted = func(string) { f.submit() }
	}
	f.entry.blurred = func() {
		f.typing = false
		// Refused text stays, with its message, so that it can be mended.
		if !f.problem.Visible() {
			f.syncEntry()
		}
	}
	return f.entry
}

// submit leaves the field or, if it sends its text, stays ready for the next.
func (f *field) submit() {
	if f.Sends == "" {
		f.window.Canvas().Unfocus()
	} else if !f.problem.Visible() {
		f.window.session.Set(f.Sends, "", false)
		f.typing, f.Text = false, ""
		f.syncEntry()
	}
}

func (f *field) syncEntry() {
	if f.entry.Text != f.Text {
		f.syncing = true
		f.entry.SetText(f.Text)
		f.syncing = false
	}
}

func (f *field) has(part fyne.Focusable) bool {
	return slices.Contains([]fyne.Focusable{f.entry, f.slider, f.choice, f.check, f.button}, part)
}

// valueWidth is the width in which the entry or the choice shows all of its value.
func (f *field) valueWidth() float32 {
	width := max(measure(f.longest).Width, 3*theme.TextSize()) + 2*theme.InnerPadding() + theme.Padding()
	if f.choice != nil {
		width += theme.IconInlineSize() + theme.Padding()
	}
	return width
}

// outgrown reports whether the value needs more room than any before it.
func (f *field) outgrown() bool {
	return f.Kind != setting.Lines && f.Text != f.longest && measure(f.Text).Width > measure(f.longest).Width
}

func (f *field) keepRoomFor(value string) {
	const mostRows = 4
	if f.longest = value; f.Kind == setting.Typed && f.Sends == "" {
		f.entry.wrapTo(min(rowsOf(value, formWidth()-theme.Padding()), mostRows))
	}
}

// show follows the session, and reports whether the field's height may have changed.
func (f *field) show(next session.Field, problem session.Problem) bool {
	f.Field, f.label.help = next, next.Help
	setText(&f.label.Label, next.Label)

	refused := problem.Key == f.Key
	resized := setVisible(f.problem, refused)
	if f.outgrown() {
		f.keepRoomFor(f.Text)
		resized = true
	}
	if refused && f.problem.Text != problem.Text {
		f.problem.SetText(problem.Text)
		resized = true
	}

	if f.entry != nil && !f.typing && (!refused || f.Kind == setting.Lines) {
		f.syncEntry()
	}
	switch f.Kind {
	case setting.Slider:
		if value, err := number.Parse(f.Text); err == nil {
			f.slider.show(f.Low, f.High, f.Step, value)
		}
	case setting.Choice:
		f.choice.show(f.Options, f.Text)
	case setting.Switch:
		if on := f.Text == "true"; on != f.check.Checked || f.check.Text != f.Label {
			f.check.Checked, f.check.Text = on, f.Label
			f.check.Refresh()
		}
	case setting.Action:
		if f.button.Text != f.Label {
			f.button.SetText(f.Label)
		}
	case setting.Lines:
		if !refused {
			problem = session.Problem{}
		}
		f.editor.number()
		f.editor.showProblem(problem)
	case setting.Typed:
	}
	return resized
}
