//go:build unix

package pointstest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"aiviz/algo/points"
)

// Peer is another program that does the same job.
type Peer struct {
	Interpreter string
	// Probe is the arguments of a command that succeeds if the peer is installed.
	Probe []string
	// Script is given the number of columns, and then the files of the data and
	// the start, as rows of little-endian float64s. It prints numbers.
	Script string
}

// Run runs the peer on one thread and reads the numbers that it prints into
// results. It skips the test if the peer is not installed.
func (p Peer) Run(b testing.TB, data, start points.Set, results ...*float64) {
	b.Helper()
	if err := exec.Command(p.Interpreter, p.Probe...).Run(); err != nil {
		b.Skipf("the peer is not installed: %s %q: %v", p.Interpreter, p.Probe, err)
	}
	command := exec.Command(p.Interpreter, p.Script, strconv.Itoa(data.Dim), save(b, data), save(b, start))
	command.Env = append(os.Environ(), "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		b.Fatal(err)
	}
	printed := bytes.NewReader(output)
	for _, result := range results {
		if _, err := fmt.Fscan(printed, result); err != nil {
			b.Fatalf("reading %q: %v", output, err)
		}
	}
}

func save(b testing.TB, s points.Set) string {
	raw, err := binary.Append(nil, binary.LittleEndian, s.Values)
	if err != nil {
		b.Fatal(err)
	}
	path := filepath.Join(b.TempDir(), "points")
	if err := os.WriteFile(path, raw, 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// CPUSeconds returns the processor time that job takes on one core.
func CPUSeconds(b *testing.B, job func()) float64 {
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return OnCores(1, func() float64 {
		before := used()
		job()
		return (used() - before).Seconds()
	})
}
