// Package presets holds the built-in lessons. Each is an ordinary lesson file.
package presets

import "embed"

// Files has a NAME.toml for each preset.
//
//go:embed *.toml
var Files embed.FS
