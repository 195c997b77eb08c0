package main

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"aiviz/algo/fuzzy/fll"
)

const evalRows = 200_000

// BenchmarkEvalBesideFuzzylite runs both commands on the same rows. They take
// turns, and each is given its least CPU time.
func BenchmarkEvalBesideFuzzylite(b *testing.B) {
	cases := os.Getenv("AIVIZ_CASES")
	if cases == "" {
		b.Skip("AIVIZ_CASES is not set")
	}
	if _, err := exec.LookPath("fuzzylite"); err != nil {
		b.Skip("fuzzylite is not installed")
	}
	for _, name := range []string{"speed/mam49", "speed/sug49", "fuzzylite/takagi-sugeno-octave-linear_tip_calculator", "fuzzylite/takagi-sugeno-SimpleDimmer"} {
		b.Run(name, func(b *testing.B) {
			system := filepath.Join(cases, "fuzzy", name+".fll")
			rows := writeRandomRows(b, system)
			ours, theirs := math.Inf(1), math.Inf(1)
			for b.Loop() {
				ours = min(ours, cpuSeconds(b, binary, "eval", system, rows))
				theirs = min(theirs, cpuSeconds(b, "fuzzylite", "-i", system, "-if", "fll", "-of", "fld", "-d", rows, "-decimals", "9"))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours, "cpu-s")
			b.ReportMetric(theirs, "fuzzylite-cpu-s")
			b.ReportMetric(ours/theirs, "cpu-ratio")
		})
	}
}

// writeRandomRows makes a table that both commands read, and returns its path.
func writeRandomRows(b *testing.B, systemPath string) string {
	text, err := os.ReadFile(systemPath)
	if err != nil {
		b.Fatal(err)
	}
	system, _, err := fll.Parse(string(text))
	if err != nil {
		b.Fatal(err)
	}
	var rows []byte
	random := rand.New(rand.NewPCG(1, 2))
	for range evalRows {
		for _, v := range system.Inputs {
			rows = fmt.Appendf(rows, "%.6f ", v.Min+(v.Max-v.Min)*random.Float64())
		}
		rows[len(rows)-1] = '\n'
	}
	path := filepath.Join(b.TempDir(), "rows.fld")
	if err := os.WriteFile(path, rows, 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// cpuSeconds is a program's user and system time. It counts the lines printed,
// as fuzzylite exits with 0 even when it fails.
func cpuSeconds(b *testing.B, program string, args ...string) float64 {
	command := exec.Command(program, args...)
	out, err := command.Output()
	if lines := bytes.Count(out, []byte("\n")); err != nil || lines <= evalRows {
		b.Fatalf("%s printed %d lines for %d rows: %v", program, lines, evalRows, err)
	}
	return (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds()
}
