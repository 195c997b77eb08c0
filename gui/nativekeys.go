package gui

import "github.com/go-gl/glfw/v3.3/glfw"

// watchNativeKeys gets keys ahead of the focused widget, for which Fyne has no hook. It takes effect once the window is open.
func (w *window) watchNativeKeys() {
	native, ok := w.Window.(interface{ RunWithContext(func()) })
	if !ok || w.watchesKeys {
		return
	}
	native.RunWithContext(func() {
		w.watchesKeys = true
		var toFyne glfw.KeyCallback
		toFyne = glfw.GetCurrentContext().SetKeyCallback(func(view *glfw.Window, key glfw.Key, code int, action glfw.Action, held glfw.ModifierKey) {
			if action == glfw.Press && w.covered() && (key == glfw.KeyEscape || key == glfw.KeyPageDown || key == glfw.KeyPageUp) {
				// Fyne's own buttons, lists and fields would swallow the key. With nothing focused, the window gets it.
				w.adoptMenu()
				w.Canvas().Unfocus()
			}
			toFyne(view, key, code, action, held)
			if key == glfw.KeyTab && action != glfw.Release {
				w.sidebar.revealFocus()
			}
		})
	})
}
