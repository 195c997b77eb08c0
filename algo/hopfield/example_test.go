package hopfield_test

import (
	"fmt"
	"log"

	"aiviz/algo/hopfield"
)

// Two memories of eight units, and a cue that is the first with one unit wrong.
func ExampleRun() {
	patterns := []hopfield.Pattern{{1, 1, 1, 1, -1, -1, -1, -1}, {1, -1, 1, -1, 1, -1, 1, -1}}
	cue := hopfield.Pattern{-1, 1, 1, 1, -1, -1, -1, -1}
	run, err := hopfield.New(patterns, cue, hopfield.InTurn, 1)
	if err != nil {
		log.Fatal(err)
	}
	for run.Step() {
		switch {
		case run.Phase == hopfield.Store:
			fmt.Printf("stored %d: energy %d\n", run.Stored, run.Energy)
		case run.State[run.Unit] != run.Was:
			fmt.Printf("unit %d flips in a field of %d: energy %d\n", run.Unit, run.Field, run.Energy)
		}
	}
	fmt.Println("recalled", run.State)
	// Output:
	// stored 1: energy -14
	// stored 2: energy -12
	// unit 0 flips in a field of 6: energy -24
	// recalled [1 1 1 1 -1 -1 -1 -1]
}
