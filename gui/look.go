package gui

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"aiviz/plotting"
)

// look gives the widgets the colours, font and text size of the figures.
type look struct {
	plots plotting.Theme
	// text is in Fyne's units, not in pixels.
	text float32
}

func (l look) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	dark := l.plots.Name == "dark"
	switch name {
	case theme.ColorNameBackground:
		return l.plots.Tint(plotting.Faint, 0.4)
	case theme.ColorNameInputBackground:
		return l.plots.Tint(plotting.Muted, 0.19)
	case theme.ColorNameShadow:
		return color.NRGBA{A: 0x28}
	case theme.ColorNameMenuBackground:
		// A shadow is too faint to part a menu from the page, and on a dark page does not show at all.
		if dark {
			return l.plots.Tint(plotting.Muted, 0.25)
		}
		return l.plots.Tint(plotting.Muted, 0.15)
	case theme.ColorNameOverlayBackground:
		if dark {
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
	if dark {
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
