package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/session"
)

// window is one set of widgets that shows whichever tab is in front.
type window struct {
	fyne.Window
	app     fyne.App
	session *session.Session
	// do runs a function on the UI goroutine.
	do func(func())
	// latest is the last update shown.
	latest *session.Update
	look   look

	stage     *fyne.Container
	menuBar   *fyne.Container
	commands  []command
	tabs      *container.AppTabs
	sidebar   *sidebar
	panels    [session.Places]*panel
	transport *transport
	hint      *hintLine
	resetView *button
	cell      *cellEntry
	cancel    *button
	presenter *button

	blank    *canvas.Rectangle
	audience *audience
	gallery  *gallery

	presenting, blanked bool
	filling             filling
	// presentsLower keeps the lower panel in presenter mode.
	presentsLower bool
	menu          openMenu
	// dialogs are those that are open, the topmost last.
	dialogs       []dialog.Dialog
	watchesNative bool
	// failure is the last message given in a dialog.
	failure string
	// folder is where the file dialogs start.
	folder string
	// followingTab is set while the session, not the user, selects a tab.
	followingTab bool
}

func newWindow(app fyne.App, do func(func())) (*window, error) {
	w := &window{Window: app.NewWindow("aiviz"), app: app, do: do, blank: newBlank(), latest: &session.Update{}}
	built := make(chan struct{})
	defer close(built)
	var err error
	w.session, err = session.New(func(u *session.Update) {
		<-built
		do(func() {
			w.show(u)
			w.session.Shown()
		})
	})
	if err != nil {
		return nil, err
	}
	for place := range session.AudienceMain {
		// Changing the theme while Fyne paints would lay out the widgets under its feet.
		w.panels[place] = newPanel(w.session, place, func() { go do(w.restyle) })
	}
	// The size comes first, or every widget would be laid out again in another size of text.
	w.SetPadded(false)
	w.Resize(fyne.NewSize(1280, 720))
	w.restyle()
	w.menuBar, w.tabs = w.newMenuBar(), w.newTabs()
	w.sidebar = w.newSidebar()
	w.transport = w.newTransport()
	w.hint = newHintLine()
	w.resetView = w.newButton("Reset view", theme.ZoomFitIcon(), w.session.ResetView)
	w.cancel = w.newButton("Cancel", theme.CancelIcon(), w.session.Cancel)
	w.resetView.Hidden, w.cancel.Hidden = true, true
	w.presenter = w.newButton("Present (F5)", theme.ViewFullScreenIcon(), func() { w.present(true) })
	w.presenter.Importance = widget.LowImportance
	w.cell = w.newCellEntry()
	editor, _ := w.sidebar.editor()
	w.stage = container.New(stageLayout{w}, w.tabs, w.menuBar, w.presenter, w.sidebar.view, w.panels[session.Main], w.panels[session.Lower],
		editor, w.panels[session.Working], w.hint.view, w.resetView, w.cancel, w.transport.view, w.cell.entry, w.blank)

	w.SetContent(w.stage)
	w.Canvas().SetOnTypedKey(w.unfocusedKey)
	w.Canvas().SetOnTypedRune(w.typedRune)
	w.SetOnDropped(w.dropped)
	w.SetCloseIntercept(w.quit)
	return w, nil
}

// newTabs makes only the bar: every tab is shown by the same widgets.
func (w *window) newTabs() *container.AppTabs {
	tabs := container.NewAppTabs()
	for _, l := range w.session.Labs() {
		tabs.Append(container.NewTabItem(l.Title, &canvas.Rectangle{}))
	}
	tabs.OnSelected = func(*container.TabItem) {
		if !w.followingTab {
			w.Canvas().Unfocus()
			w.session.SelectTab(tabs.SelectedIndex())
		}
	}
	return tabs
}

func (w *window) show(u *session.Update) {
	w.watchNativeEvents()
	previous := w.latest
	w.latest = u
	another := u.Tab != previous.Tab || u.Origin != previous.Origin
	if another {
		w.hint.longest = ""
		w.Canvas().Unfocus()
		w.followingTab = true
		w.tabs.SelectIndex(u.Tab)
		w.followingTab = false
	}
	if another || u.Unsaved && !previous.Unsaved || u.Position != previous.Position {
		w.hint.notice = ""
	}
	if title := windowTitle(u); title != w.Title() {
		w.SetTitle(title)
	}
	for _, notice := range u.Notices {
		w.announce(notice)
	}
	w.sidebar.show(u)
	for i, p := range w.panels {
		if p != nil {
			p.cursor = u.Cursor
			p.show(u.Frames[i])
		}
	}
	w.arrange()
	if u.Cell != nil {
		w.editCell(*u.Cell)
	}
	w.writeProbe()
}

func windowTitle(u *session.Update) string {
	if u.Unsaved {
		return u.Origin.Name + " (edited) - aiviz"
	}
	return u.Origin.Name + " - aiviz"
}

func (w *window) announce(notice session.Notice) {
	if notice.File != "" {
		w.remember(notice.File)
	}
	switch {
	case notice.DoubleClicked != nil:
		w.fill(*notice.DoubleClicked)
	case notice.Preview != nil:
		w.askColumns(*notice.Preview)
	case notice.NeedsEncoding != "":
		w.askEncoding(notice)
	case notice.Failure:
		w.showFailure(notice.Text)
	case notice.Important:
		w.showDialog(dialog.NewCustom("Please note", "OK", w.wrapped(notice.Text), w))
	case w.hint.notice == "":
		w.hint.notice = notice.Text
	default:
		w.hint.notice += "  " + notice.Text
	}
}
