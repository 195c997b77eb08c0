package gui

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"aiviz/internal/session"
	"aiviz/plotting"
)

// look gives the widgets the colours, font and text size of the figures.
type look struct {
	plots plotting.Theme
	// text is in Fyne's units, not in pixels.
	text float32
}

func (l look) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground:
		return l.plots.Tint(plotting.Faint, 0.4)
	case theme.ColorNameInputBackground:
		return l.plots.Tint(plotting.Muted, 0.19)
	case theme.ColorNameShadow:
		return color.NRGBA{A: 0x28}
	case theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		// No shadow shows on a dark page, so what floats over it is lighter.
		if l.plots.Name == "dark" && name == theme.ColorNameMenuBackground {
			return l.plots.Tint(plotting.Muted, 0.3)
		} else if l.plots.Name == "dark" {
			return l.plots.Tint(plotting.Muted, 0.1)
		}
		return l.plots.Colour(plotting.Paper)
	case theme.ColorNameForegroundOnPrimary:
		return l.plots.Colour(plotting.Paper)
	case theme.ColorNameButton, theme.ColorNameSeparator:
		return l.plots.Tint(plotting.Muted, 0.22)
	case theme.ColorNameInputBorder:
		return l.plots.Tint(plotting.Muted, 0.75)
	case theme.ColorNameForeground:
		return l.plots.Colour(plotting.Foreground)
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled:
		return l.plots.Colour(plotting.Muted)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return l.plots.Colour(plotting.Accent)
	case theme.ColorNameFocus, theme.ColorNameSelection:
		accent := l.plots.Colour(plotting.Accent)
		accent.A = 0x40
		return accent
	case theme.ColorNameError:
		return l.plots.Colour(plotting.Removed)
	}
	if l.plots.Name == "dark" {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

func (l look) Font(style fyne.TextStyle) fyne.Resource {
	if style.Bold {
		return boldFont()
	}
	return regularFont()
}

func (l look) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func (l look) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return l.text
	case theme.SizeNameInnerPadding:
		return min(8, float32(math.Round(0.39*float64(l.text))))
	case theme.SizeNameInlineIcon:
		return 1.35 * l.text
	case theme.SizeNameLineSpacing:
		return 2
	}
	return theme.DefaultTheme().Size(name)
}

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
	w.session.SetTheme(session.Main, plots.Scaled(w.panels[0].pixelsPerUnit()))
	next := look{plots: plots, text: float32(math.Ceil(plots.Text))}
	if !w.presenting {
		next.text = min(float32(math.Floor(plots.Text)), float32(math.Round((11+height/240)*w.zoom())))
	}
	if next.text != w.look.text || next.plots.Name != w.look.plots.Name {
		w.look = next
		w.app.Settings().SetTheme(next)
	}
}
