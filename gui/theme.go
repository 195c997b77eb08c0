package gui

import (
	"math"

	"aiviz/internal/session"
	"aiviz/plotting"
)

const themePreference, zoomPreference = "theme", "zoom"

// scaleBy makes everything a notch larger or smaller or, with 0, its usual size.
func (w *window) scaleBy(notches int) {
	if notches != 0 {
		notches = min(max(w.app.Preferences().Int(zoomPreference)+notches, -3), 6)
	}
	w.app.Preferences().SetInt(zoomPreference, notches)
	w.restyle()
	if w.audience != nil {
		w.audience.restyle()
	}
}

func (w *window) zoom() float64 {
	return math.Pow(1.1, float64(w.app.Preferences().Int(zoomPreference)))
}

func (w *window) chooseTheme(name string) {
	w.app.Preferences().SetString(themePreference, name)
	w.restyle()
}

// restyle sizes the figures and widgets for the window as it now is.
func (w *window) restyle() {
	name := w.app.Preferences().StringWithFallback(themePreference, "light")
	height := float64(w.Canvas().Size().Height)
	if w.presenting {
		name = "projector"
	}
	if name != "projector" {
		// Steps keep a window that is being resized from laying out its text all the time.
		height = 120 * math.Floor(height/120+0.5)
	} else if !w.presenting {
		// Beside the form, a narrow window has too little room for a projector's text.
		height = min(height, 0.62*float64(w.Canvas().Size().Width))
	}
	plots, err := plotting.ThemeFor(name, max(height, 480))
	if err != nil {
		plots = plotting.Light()
	}
	plots = plots.Scaled(w.zoom())
	w.session.SetTheme(session.Main, plots.Scaled(w.panels[session.Main].pixelsPerUnit()))
	next := look{plots: plots, text: float32(math.Ceil(plots.Text))}
	ems := slimTransportEms
	if !w.presenting {
		next.text, ems = min(float32(math.Floor(plots.Text)), float32(math.Round((11+height/240)*w.zoom()))), transportEms
	}
	// The widgets stop growing where they would lie on each other. The figures' text grows on.
	next.text = min(next.text, whole(max(w.Canvas().Size().Width, leastWidth)/float32(ems)))
	if next.text != w.look.text || next.plots.Name != w.look.plots.Name {
		w.look = next
		w.app.Settings().SetTheme(next)
	}
}
