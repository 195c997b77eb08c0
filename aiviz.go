// Package aiviz holds the app's name, version and icon. Fyne looks for them
// beside the executable, where `go install` does not put them.
package aiviz

import (
	_ "embed"

	"github.com/BurntSushi/toml"
)

// Icon is the app's icon, as a PNG.
//
//go:embed Icon.png
var Icon []byte

//go:embed FyneApp.toml
var manifest string

// Details identify the app.
type Details struct {
	Name, ID, Version string
	Build             int
}

// About returns the details in FyneApp.toml.
func About() Details {
	var file struct{ Details Details }
	if _, err := toml.Decode(manifest, &file); err != nil {
		panic(err) // The file is compiled in.
	}
	return file.Details
}
