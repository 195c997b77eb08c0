//go:build !nogui

package main

import (
	"errors"

	"aiviz/gui"
	"aiviz/internal/catalog"
)

func canOpenWindow() error {
	if !gui.HasDisplay() {
		return errors.New("there is no display to open a window on")
	}
	return nil
}

func showWindow(opened *catalog.Opened, problem error) error {
	return gui.Run(gui.Start{Lesson: opened, Problem: problem})
}
