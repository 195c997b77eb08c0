package population

import (
	"fmt"
	"testing"

	"aiviz/algo/tsp"
)

var sevenCities = &tsp.Problem{Coords: []tsp.Point{{X: 0, Y: 0}, {X: 3, Y: 1}, {X: 9, Y: 0}, {X: 10, Y: 7}, {X: 5, Y: 5}, {X: 1, Y: 8}, {X: -4, Y: 2}}}

func spell(cities []int) (letters string) {
	for _, city := range cities {
		letters += string(rune('A' + city))
	}
	return letters
}

func tours(words ...string) [][]int {
	all := make([][]int, len(words))
	for i, word := range words {
		for _, letter := range word {
			all[i] = append(all[i], int(letter-'A'))
		}
	}
	return all
}

func expect(t *testing.T, want, format string, values ...any) {
	t.Helper()
	if got := fmt.Sprintf(format, values...); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheNearestNeighbourToursFollowTheGivenOnes(t *testing.T) {
	config := Defaults(Memetic, 7)
	config.Tours, config.SeedNearest = tours("ABCDEFG"), true
	run := mustRun(t, sevenCities, config)
	for i, want := range []string{"ABCDEFG 38.984", "ABEFGCD 52.875", "AGFBCDE 45.173", "ABCEDFG 42.371"} {
		expect(t, want, "%s %.3f", spell(run.Tour(i)), run.Lengths[i])
	}
}

func TestTheWorkedMutation(t *testing.T) {
	config := Defaults(Bacterial, 7)
	config.Tours, config.Segments, config.SegmentLength, config.Clones = tours("ABEFGCD"), CoherentSegments, 3, 4
	run := mustRun(t, sevenCities, config)
	// The cuts start at G, the three segments stay in order, and then come three shuffles.
	run.random.script = []int{4, 0, 0, 1, 0, 0, 1, 1, 1}
	run.Step()
	mutation := run.Mutation()
	expect(t, "GCD at [4 5 6] of ABEFGCD 52.875", "%s at %v of %s %.3f", spell(mutation.Genes), mutation.Positions, spell(run.Before()), run.Last.LengthBefore)
	for i, want := range []string{"DCG 46.386", "CGD 64.174", "GDC 51.382", "CDG 50.357"} {
		expect(t, want, "%s %.3f", spell(mutation.Clones[i].Genes), mutation.Clones[i].Length)
	}
	expect(t, "0 ABEFDCG 46.386", "%d %s %.3f", mutation.Winner, spell(run.After()), run.Last.LengthAfter)
}

func TestTheWorkedTransfer(t *testing.T) {
	config := Defaults(Bacterial, 7)
	config.Tours, config.Population, config.TransferLength, config.NoMutation = tours("ABCDEFG", "AGFBCDE"), 2, 3, true
	run := mustRun(t, sevenCities, config)
	// The source, the target, the run's first position, and its place in the target.
	run.random.script = []int{0, 1, 2, 2}
	run.Step()
	transfer := run.Transfer()
	expect(t, "CDE from 0 after 2 of 1", "%s from %d after %d of %d", spell(transfer.Cities), transfer.Source, transfer.Position, run.Last.Individual)
	expect(t, "AGFBCDE 45.173 to AGCDEFB 45.524", "%s %.3f to %s %.3f", spell(run.Before()), run.Last.LengthBefore, spell(run.After()), run.Last.LengthAfter)
}

func TestAChildByHand(t *testing.T) {
	config := Defaults(Genetic, 7)
	config.Tours, config.Population, config.Tournament = tours("ABEFGCD", "AGFBCDE", "ABCEDFG"), 3, 2
	run := mustRun(t, sevenCities, config)
	// Two tournaments, a crossover at 2 and 5, and a reversal from 0 to 2.
	run.random.script = []int{0, 1, 0, 0, 0, 2, 4, 0, 0, 1}
	run.Step()
	expect(t, "true ABCEDFG", "%t %s", run.Offspring().Elite, spell(run.After()))
	run.Step()
	child := run.Offspring()
	expect(t, "[1 0] [2 5] EGFBCDA GEFBCDA", "%v %v %s %s", child.Parents, child.Cuts, spell(child.Unmutated), spell(run.After()))
}

func TestRecoveryKeepsAGoodChangeAndUndoesABadOne(t *testing.T) {
	// A ladder of 2 by 6, whose best tour goes up one side and down the other.
	p := &tsp.Problem{}
	for city := range 12 {
		p.Coords = append(p.Coords, tsp.Point{X: float64(min(city, 11-city)), Y: float64(city / 6)})
	}
	pair := tours("ACBDEFGHIJKL", "ABCDEFGIHJKL")
	for tolerance, want := range map[float64]string{0: "ABCDEFGHIJKL 2 1", 1.9: "ABCDEFGHIJKL 2 1", 2: "ABCDEFGIHJKL 2 0"} {
		var h healer
		tour, changes, undone := h.heal(tsp.NewDistances(p), tsp.Convert[int32](pair[0]), tsp.NewCircuit(tsp.Convert[int32](pair[1])), tolerance)
		expect(t, want, "%s %d %d", spell(tsp.Convert[int](tour)), changes, undone)
	}
}
