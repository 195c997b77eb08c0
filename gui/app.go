// Package gui is the window. It lays out widgets and forwards what the user
// does to a session; it knows nothing of any one tab.
package gui

import (
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"aiviz"
	"aiviz/gui/quiet"
	"aiviz/internal/catalog"
)

// Start is what the window opens with.
type Start struct {
	// Lesson is brought to the front, if set.
	Lesson *catalog.Opened
	// Problem is shown over the presets, if set: the file that was asked for did not open.
	Problem error
}

// HasDisplay reports whether there is a screen to try. Fyne panics without one.
func HasDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != ""
}

// Run opens the window, and returns when it is closed.
func Run(start Start) error {
	about := aiviz.About()
	icon := fyne.NewStaticResource("Icon.png", aiviz.Icon)
	app.SetMetadata(fyne.AppMetadata{
		ID: about.ID, Name: about.Name, Version: about.Version, Build: about.Build, Icon: icon,
		Migrations: map[string]bool{"fyneDo": true},
	})
	var idle dozer
	w, err := newWindow(app.NewWithID(about.ID), idle.do)
	if err != nil {
		return err
	}
	w.session.Recover(filepath.Join(w.app.Storage().RootURI().Path(), "recovery"))
	if start.Lesson != nil {
		w.session.Start(*start.Lesson)
	}
	if start.Problem != nil {
		w.showFailure(start.Problem.Error())
	}
	w.app.Lifecycle().SetOnStarted(func() {
		w.fitScreen()
		go idle.watch(w.atRest)
	})
	quiet.End()
	w.ShowAndRun()
	// After a signal, this keeps the open lessons for the next start.
	return w.session.Close()
}
