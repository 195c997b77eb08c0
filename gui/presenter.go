package gui

import (
	"aiviz/internal/session"
)

// present enters or leaves presenter mode.
func (w *window) present(on bool) {
	if on == w.presenting {
		return
	}
	w.presenting, w.filling = on, filling{}
	w.Canvas().Unfocus()
	// The figures would otherwise be seen in the new theme at the old size.
	for _, p := range w.panels[:session.AudienceMain] {
		p.clear()
	}
	w.SetFullScreen(on)
	w.keepAwake()
	w.restyle()
	w.arrange()
}

func (w *window) keepAwake() {
	w.app.Driver().SetDisableScreenBlanking(w.presenting || w.audience != nil)
}

// filling is a panel that has the screen to itself.
type filling struct {
	on    bool
	place session.Place
	// returns is set if presenter mode was entered only for that.
	returns bool
}

// fill gives a panel the screen, or takes that back. With an audience window, it is their screen.
func (w *window) fill(p session.Place) {
	was, presenting := w.filling, w.presenting
	if was.on {
		w.filling = filling{}
		w.present(presenting && !was.returns)
	} else {
		w.present(presenting || w.audience == nil)
		w.filling = filling{on: true, place: p, returns: !presenting}
	}
	w.arrange()
}

func (w *window) toggleLower() {
	w.presentsLower = !w.presentsLower
	w.arrange()
}

func (w *window) toggleBlank() {
	w.blanked = !w.blanked
	w.arrange()
}
