package gui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"aiviz/internal/session"
	"aiviz/plotting"
)

// audience is a second window for the projector, with the figure and the working and nothing to operate.
type audience struct {
	fyne.Window
	owner *window
	blank *canvas.Rectangle
}

func newBlank() *canvas.Rectangle {
	blank := canvas.NewRectangle(color.Black)
	blank.Hide()
	return blank
}

// toggleAudience opens the window, or closes it.
func (w *window) toggleAudience() {
	if w.audience != nil {
		w.audience.Close()
		return
	}
	a := &audience{Window: w.app.NewWindow("aiviz for the audience: move it to the projector and press F5"), owner: w, blank: newBlank()}
	objects := []fyne.CanvasObject{canvas.NewRectangle(plotting.Projector(1).Colour(plotting.Faint))}
	for place := session.AudienceMain; place < session.Places; place++ {
		w.panels[place] = newPanel(w.session, place, a.restyle)
		objects = append(objects, w.panels[place])
	}
	a.SetPadded(false)
	a.SetContent(container.New(a, append(objects, a.blank)...))
	a.Canvas().SetOnTypedKey(a.typedKey)
	a.Canvas().SetOnTypedRune(w.typedRune)
	for _, c := range w.commands {
		a.Canvas().AddShortcut(c.shortcut, func(s fyne.Shortcut) { w.runShortcut(s) })
	}
	a.SetOnClosed(func() {
		for place := session.AudienceMain; place < session.Places; place++ {
			w.panels[place].setVisible(false)
			w.panels[place] = nil
		}
		// What was done to their screen must not pass to the lecturer's.
		if w.audience, w.blanked = nil, false; !w.presenting {
			w.filling = filling{}
		}
		w.keepAwake()
		w.arrange()
	})
	a.Resize(fyne.NewSize(960, 600))
	w.audience = a
	w.keepAwake()
	w.arrange()
	a.Show()
}

func (a *audience) restyle() {
	if main := a.owner.panels[session.AudienceMain]; main != nil {
		height := float64(a.Canvas().Size().Height) * main.pixelsPerUnit()
		a.owner.session.SetTheme(session.AudienceMain, plotting.Projector(height).Scaled(max(1, a.owner.zoom())))
	}
}

// typedKey leaves only going full screen to this window, so that the clicker works in either.
func (a *audience) typedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyF5 || e.Name == fyne.KeyEscape {
		a.SetFullScreen(e.Name == fyne.KeyF5)
	} else {
		a.owner.transportKey(e)
	}
}

func (a *audience) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(480, 320) }

func (a *audience) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	place(objects[0], 0, 0, size.Width, size.Height)
	place(a.blank, 0, 0, size.Width, size.Height)
	if panels := a.owner.panels[session.AudienceMain:]; panels[0] != nil {
		placePanels(panels, nil, fyne.Position{}, size, whole(presenterSplit*size.Width))
	}
}
