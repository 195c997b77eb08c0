package gui

import "github.com/go-gl/glfw/v3.3/glfw"

// watchNativeEvents gets what Fyne has no hook for: keys ahead of the focused widget, and the pointer leaving
// the window. It takes effect once the window is open.
func (w *window) watchNativeEvents() {
	native, ok := w.Window.(interface{ RunWithContext(func()) })
	if !ok || w.watchesNative {
		return
	}
	native.RunWithContext(func() {
		w.watchesNative = true
		glfw.GetCurrentContext().SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
			if !entered {
				w.session.Leave()
			}
		})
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
