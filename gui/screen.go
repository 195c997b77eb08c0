package gui

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// fitScreen shrinks a window that is larger than the screen, with its title bar. Fyne does not tell a screen's size, so this asks the library under it.
func (w *window) fitScreen() {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return
	}
	const titleBar = 40
	_, _, width, height := monitor.GetWorkarea()
	scale, size := w.Canvas().Scale(), w.Canvas().Size()
	if room := fyne.NewSize(float32(width)/scale, float32(height)/scale-titleBar); width > 0 && size.Min(room) != size {
		w.Resize(size.Min(room))
		w.CenterOnScreen()
	}
}
