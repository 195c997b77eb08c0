package gui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// command is what a shortcut does.
type command struct {
	shortcut fyne.Shortcut
	run      func()
}

// runShortcut reports whether it ran one of the window's. None runs under a dialog, which may be about to save the front lesson.
func (w *window) runShortcut(s fyne.Shortcut) bool {
	if len(w.dialogs) > 0 {
		return false
	}
	i := slices.IndexFunc(w.commands, func(c command) bool { return c.shortcut.ShortcutName() == s.ShortcutName() })
	if i >= 0 {
		w.commands[i].run()
	}
	return i >= 0
}

func keysOf(shortcut fyne.KeyboardShortcut) string {
	keys := "Ctrl+"
	if shortcut.Mod()&fyne.KeyModifierSuper != 0 {
		keys = "Cmd+"
	}
	if shortcut.Mod()&fyne.KeyModifierShift != 0 {
		keys += "Shift+"
	}
	names := map[fyne.KeyName]string{fyne.KeyPageDown: "PageDown", fyne.KeyPageUp: "PageUp", fyne.KeyPlus: "Plus", fyne.KeyMinus: "Minus"}
	return keys + cmp.Or(names[shortcut.Key()], string(shortcut.Key()))
}

func control(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func controlShift(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}
