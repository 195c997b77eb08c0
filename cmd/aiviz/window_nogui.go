//go:build nogui

package main

import (
	"errors"

	"aiviz/internal/catalog"
)

func canOpenWindow() error { return errors.New("this aiviz was built without its window") }

func showWindow(*catalog.Opened, error) error { return canOpenWindow() }
