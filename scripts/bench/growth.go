package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"time"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
)

// input is a lesson that can be made in any size.
type input struct {
	// source is a preset, or the extension of a file that write makes.
	source, tab string
	write       func(path string, size int, random *rand.Rand) error
	// settings are changes as --set takes them, with %d for the size.
	settings string
	size     int
}

func inputs() []input {
	return []input{
		{source: ".csv", write: writeTable, tab: "clustering", settings: "k=5", size: 20_000},
		{source: ".xlsx", write: writeWorkbook, tab: "clustering", settings: "method=c-means", size: 5000},
		{source: ".csv", write: writeTable, tab: "som", size: 2000},
		{source: ".csv", write: writeTable, tab: "perceptron", size: 2000},
		{source: ".csv", write: writeTable, tab: "networks", size: 500},
		{source: ".csv", write: writeTable, tab: "networks", settings: "other-model=", size: 2000},
		{source: ".csv", write: writeTable, tab: "evolution", size: 2000},
		{source: ".csv", write: writeTable, tab: "evolution", settings: "problem=regression", size: 2000},
		{source: ".fis", write: writeSystem, tab: "inference", size: 400},
		{source: ".fll", write: writeSystem, tab: "membership", size: 400},
		{source: ".fcl", write: writeSystem, tab: "inference", size: 400},
		{source: ".tsp", write: writeCities, tab: "tsp", settings: "method=lk", size: 1000},
		{source: ".tsp", write: writeCities, tab: "tsp", settings: "method=2opt", size: 1000},
		{source: "ga-landscape", settings: "population=%d", size: 100},
		{source: "bea-landscape", settings: "population=%d", size: 20},
		{source: "gp-bloat", settings: "population=%d", size: 200},
		{source: "nsga-kursawe", settings: "population=%d", size: 40},
		{source: "swarm-global", settings: "population=%d", size: 50},
		{source: "grid-terrain", settings: "size=%dx1000", size: 100},
		{source: "game-connect-four-deep", settings: "order=reversed limit=%d", size: 500_000},
	}
}

func (in input) String() string {
	return strings.Join(strings.Fields(in.source+" "+in.tab+" "+strings.ReplaceAll(in.settings, "%d", "n")), " ")
}

func (b bench) growths(seed uint64) (all []growth, err error) {
	for _, in := range inputs() {
		if !b.only.MatchString(in.String()) {
			continue
		}
		g, sheets := growth{sizes: [2]int{in.size, 10 * in.size}}, [2]sheet{}
		for i, size := range g.sizes {
			sheets[i].subject = in.String()
			if g.steps[i] = b.sized(&sheets[i], in, size, seed); sheets[i].err != nil {
				return all, fmt.Errorf("%s at %d: %w", in, size, sheets[i].err)
			}
		}
		for i := range sheets[0].timings {
			g.small, g.large = sheets[0].timings[i], sheets[1].timings[i]
			all = append(all, g)
		}
	}
	return all, nil
}

func (b bench) sized(s *sheet, in input, size int, seed uint64) (steps int) {
	name := in.source
	if in.write != nil {
		name = filepath.Join(b.folder, "input"+in.source)
		s.err = in.write(name, size, rand.New(rand.NewPCG(seed, 0)))
	}
	var opened catalog.Opened
	s.time("read", time.Second, func() (err error) {
		opened, err = catalog.Named(name, catalog.Options{Tab: in.tab})
		return err
	})
	if s.err == nil {
		opened.Lesson.Seed = seed
		opened.Lesson, s.err = changed(opened.Lesson, strings.ReplaceAll(in.settings, "%d", fmt.Sprint(size)))
	}
	e, _, steps := b.explore(s, opened)
	b.saveAndOpen(s, e)
	return steps
}

func changed(l lesson.Lesson, settings string) (lesson.Lesson, error) {
	changes, err := lesson.ParseAssignments(strings.Fields(settings))
	if err != nil {
		return l, err
	}
	e, err := catalog.Open(l)
	if err == nil {
		e, err = lab.Changed(catalog.Open, e, changes)
	}
	if err != nil {
		return l, err
	}
	return e.Lesson(), nil
}
