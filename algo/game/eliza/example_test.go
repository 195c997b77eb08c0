package eliza_test

import (
	"fmt"

	"aiviz/algo/game/eliza"
)

func Example() {
	script, err := eliza.Parse(`
swap my for your
key lost
  match * i lost *
    say Where did you last see $2?
  remember * lost *
    say Any sign of $2 yet?
continue I am all ears.`)
	if err != nil {
		panic(err)
	}
	run, err := eliza.NewRun(script, "Today I lost my keys.\nNo idea.\nOh well.")
	if err != nil {
		panic(err)
	}
	for run.Step() {
		fmt.Println(run.Last.Reply.Text)
	}
	// Output:
	// Where did you last see your keys?
	// Any sign of your keys yet?
	// I am all ears.
}
