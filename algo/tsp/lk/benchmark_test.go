package lk

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"aiviz/algo/tsp/exact/tsptest"
)

// race runs to the optimum or the time limit, set-up included.
func race(b *testing.B, c tsptest.Case, seed uint64, limit time.Duration) (length, seconds float64) {
	began := time.Now()
	r := newRun(b, c.Problem, nil, Options{Seed: seed, Endless: true})
	for more := true; more && r.Length > c.Optimum && time.Since(began) < limit; {
		more = r.Step()
	}
	return r.Length, time.Since(began).Seconds()
}

// runPeer returns a peer's output and its wall time, or false if it is not on PATH.
func runPeer(b *testing.B, name string, arguments ...string) (output []byte, seconds float64, ok bool) {
	if _, err := exec.LookPath(name); err != nil {
		return nil, 0, false
	}
	command := exec.Command(name, arguments...)
	command.Dir = b.TempDir()
	began := time.Now()
	output, err := command.CombinedOutput()
	if err != nil {
		b.Fatalf("%s: %v\n%s", name, err, output)
	}
	return output, time.Since(began).Seconds(), true
}

// BenchmarkToOptimum takes a new seed for each iteration. LKH has its default settings, and stops at
// the optimum. Its time includes starting the process and reading the file, so "solving" leaves out
// the time of a second process that does no more than that.
func BenchmarkToOptimum(b *testing.B) {
	for _, c := range tsptest.Cases(b, 1, 300) {
		b.Run(c.File, func(b *testing.B) {
			var ours, theirs, overhead float64
			parameters := filepath.Join(b.TempDir(), "lkh.par")
			lkh := func(settings string) float64 {
				if err := os.WriteFile(parameters, []byte("PROBLEM_FILE = "+c.Path+"\nTRACE_LEVEL = 0\n"+settings), 0o600); err != nil {
					b.Fatal(err)
				}
				_, seconds, _ := runPeer(b, "LKH", parameters)
				return seconds
			}
			for seed := uint64(1); b.Loop(); seed++ {
				length, seconds := race(b, c, seed, 10*time.Second)
				if length != c.Optimum {
					b.Fatalf("seed %d ended at %g", seed, length)
				}
				ours += seconds
				theirs += lkh(fmt.Sprintf("SEED = %d\nRUNS = 1\nOPTIMUM = %.0f\n", seed, c.Optimum))
				overhead += lkh("RUNS = 1\nMAX_TRIALS = 0\nSUBGRADIENT = NO\n")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*ours/float64(b.N), "ms")
			if theirs > 0 {
				b.ReportMetric(1000*theirs/float64(b.N), "LKH-ms")
				b.ReportMetric(ours/theirs, "of-LKH")
				b.ReportMetric(1000*(theirs-overhead)/float64(b.N), "LKH-solving-ms")
			}
		})
	}
}

func BenchmarkGapAfterASecond(b *testing.B) {
	finalCycle := regexp.MustCompile(`Final Cycle: (\d+)`)
	for _, c := range tsptest.Cases(b, 1000, 20_000) {
		b.Run(c.File, func(b *testing.B) {
			var ours, theirs float64
			for seed := uint64(1); b.Loop(); seed++ {
				length, _ := race(b, c, seed, time.Second)
				ours += length
				if output, _, ok := runPeer(b, "linkern", "-s", fmt.Sprint(seed), "-R", "100000000", "-t", "1", c.Path); ok {
					length, _ = strconv.ParseFloat(string(finalCycle.FindSubmatch(output)[1]), 64)
					theirs += length
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*(ours/float64(b.N)/c.Optimum-1), "%gap")
			if theirs > 0 {
				b.ReportMetric(100*(theirs/float64(b.N)/c.Optimum-1), "linkern-%gap")
			}
		})
	}
}

// BenchmarkDefaultRun divides the length by √(nA), for n cities in an area A. For optimal tours this
// falls towards about 0.7124 as n grows.
func BenchmarkDefaultRun(b *testing.B) {
	for _, cities := range []int{100, 1000, 10_000, 100_000} {
		b.Run(strconv.Itoa(cities), func(b *testing.B) {
			p := tsptest.Uniform(cities)
			for b.Loop() {
				began := time.Now()
				r := newRun(b, p, nil, Options{})
				b.ReportMetric(time.Since(began).Seconds(), "set-up-s")
				var steps []time.Duration
				for began = time.Now(); r.Step(); began = time.Now() {
					steps = append(steps, time.Since(began))
				}
				slices.Sort(steps)
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				b.ReportMetric(1000*steps[len(steps)/2].Seconds(), "median-step-ms")
				b.ReportMetric(1000*steps[len(steps)-1].Seconds(), "longest-step-ms")
				b.ReportMetric(float64(memory.Sys)/1e6, "MB")
				b.ReportMetric(r.Length/1e6/math.Sqrt(float64(cities)), "length/√nA")
			}
		})
	}
}
