//go:build linux && !nogui

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"aiviz/internal/probe"
)

// usage is the program's processor time so far, and its resident memory.
func (d *desktop) usage() (cpu time.Duration, megabytes float64) {
	const userTicks, systemTicks, residentPages, tick = 13, 14, 23, 10 * time.Millisecond
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", d.app.Process.Pid))
	if err != nil {
		d.t.Fatal(err)
	}
	field := func(i int) int {
		n, _ := strconv.Atoi(strings.Fields(string(stat))[i])
		return n
	}
	return time.Duration(field(userTicks)+field(systemTicks)) * tick, float64(field(residentPages)*os.Getpagesize()) / 1e6
}

func BenchmarkFirstWindow(b *testing.B) {
	d := newDesktop(b)
	var waits []time.Duration
	for b.Loop() {
		_ = d.app.Process.Kill()
		d.launch()
		waits = append(waits, d.firstFrame)
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "slowest-ms")
}

func BenchmarkIdleWindow(b *testing.B) {
	d := newDesktop(b)
	time.Sleep(2 * time.Second)
	before, _ := d.usage()
	for b.Loop() {
		time.Sleep(2 * time.Second)
	}
	after, _ := d.usage()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*float64(after-before)/float64(b.Elapsed()), "%-of-a-core")
}

// BenchmarkSoak plays random presets of every tab, and reports the median memory in each sixth of its time.
func BenchmarkSoak(b *testing.B) {
	const parts = 6
	d, random := newDesktop(b), rand.New(rand.NewPCG(1, 1))
	var memory []float64
	for b.Loop() {
		d.key("ctrl+Next")
		d.clickControl("lesson", "choice")
		d.xdotool("key" + strings.Repeat(" Down", 1+random.IntN(12)) + " Return")
		d.until("the lesson", func(probe.Window) bool { return true })
		d.xdotool("key space sleep 2.5 key End")
		figure := d.window.Figure
		d.xdotool(fmt.Sprint("mousemove ", figure.X+random.IntN(figure.Width), figure.Y+random.IntN(figure.Height), " mousedown 1 sleep 0.1 mousemove_relative 30 20 sleep 0.1 mouseup 1 key Escape Next"))
		_, megabytes := d.usage()
		memory = append(memory, megabytes)
	}
	b.ReportMetric(0, "ns/op")
	for part := range min(parts, len(memory)/parts*parts) {
		sorted := slices.Sorted(slices.Values(memory[part*len(memory)/parts : (part+1)*len(memory)/parts]))
		b.ReportMetric(sorted[len(sorted)/2], fmt.Sprint("MB-in-part-", part+1))
	}
}
