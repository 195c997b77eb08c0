// Package presets holds the built-in lessons. Each is an ordinary lesson file.
package presets

import "embed"

// Files has a NAME.toml for each preset, and a lectures/NAME.toml for each lecture.
//
//go:embed *.toml lectures/*.toml
var Files embed.FS
