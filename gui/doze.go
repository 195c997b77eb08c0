package gui

import (
	"log"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// dozer keeps Fyne from polling sixty times a second while nothing happens. It holds the UI goroutine
// in a wait that any input, or any call of do, ends at once.
type dozer struct {
	mu      sync.Mutex
	waiting bool
	// called is set by do, until the next nap has seen it.
	called bool
}

// do runs a function on the UI goroutine.
func (d *dozer) do(f func()) {
	fyne.Do(f)
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.called = true; d.waiting {
		glfw.PostEmptyEvent()
	}
}

// watch naps for ever longer, so that what Fyne does by itself after an input, such as an animation, is not held up.
func (d *dozer) watch(atRest func() bool) {
	const tick, longest = 20 * time.Millisecond, 800 * time.Millisecond
	for {
		time.Sleep(time.Second)
		for length, undisturbed := tick, true; undisturbed; length = min(2*length, longest) {
			undisturbed = false
			fyne.DoAndWait(func() { undisturbed = atRest() && d.nap(length) })
			time.Sleep(tick) // Fyne gets a turn between naps.
		}
	}
}

func (d *dozer) nap(length time.Duration) (undisturbed bool) {
	// While the app ends, Fyne calls this although GLFW has gone, which then panics.
	defer func() {
		if fault := recover(); fault != nil {
			log.Print("while idle: ", fault)
		}
	}()
	defer d.setWaiting(false)
	if d.setWaiting(true) {
		return false
	}
	began := time.Now()
	glfw.WaitEventsTimeout(length.Seconds())
	return time.Since(began) >= length-time.Millisecond
}

// setWaiting reports whether do has been called since the last time.
func (d *dozer) setWaiting(waiting bool) (called bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.waiting, called, d.called = waiting, d.called, false
	return called
}

// atRest is false while a cursor blinks, or a dialog may be loading.
func (w *window) atRest() bool {
	_, typing := w.Canvas().Focused().(*entry)
	return !typing && !w.covered()
}
