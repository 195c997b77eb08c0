// Bench times every preset through each interface, and each lab and reader on two sizes of
// generated input. It prints the worst first.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"regexp"
	"time"
)

func main() {
	binary := flag.String("aiviz", "bin/aiviz", "the program, for the commands")
	only := flag.String("only", "", "time only the presets and inputs that this `regexp` matches")
	quick := flag.Bool("screen", false, "time only frames, steps and seeks of the presets")
	seed := flag.Uint64("seed", uint64(time.Now().Unix()), "the seed of the generated inputs")
	top := flag.Int("top", 40, "how many of the worst to print")
	flag.Parse()
	if err := run(*binary, *only, *quick, *seed, *top); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// bench is what the measurements share.
type bench struct {
	ctx            context.Context
	binary, folder string
	only           *regexp.Regexp
	screenOnly     bool
}

func run(binary, only string, screenOnly bool, seed uint64, top int) (err error) {
	b := bench{ctx: context.Background(), binary: binary, screenOnly: screenOnly}
	if b.only, err = regexp.Compile(only); err != nil {
		return err
	}
	if b.folder, err = os.MkdirTemp("", "aiviz-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	timings, err := b.presets()
	if err != nil {
		return err
	}
	if printTimings(timings, top); screenOnly {
		return nil
	}
	growths, err := b.growths(seed)
	printGrowths(growths, seed, top)
	return err
}
