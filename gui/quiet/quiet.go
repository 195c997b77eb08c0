// Package quiet keeps Fyne from logging while it initialises, which it does
// before main and so in every subcommand too. Go initialises packages in the
// order of their import paths where it can, and this one's sorts before Fyne's.
package quiet

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End lets the log through again.
func End() { log.SetOutput(os.Stderr) }
