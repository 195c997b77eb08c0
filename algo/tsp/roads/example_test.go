package roads_test

import (
	"fmt"
	"log"

	"aiviz/algo/tsp/roads"
)

// The trip starts at 8:00, when the rush hour triples the time of the one busy road. It is best left
// until last: by 8:50 the factor has fallen to 4/3.
func ExampleRun() {
	problem := &roads.Problem{
		Towns: 3, Depart: 8 * 60, WaitStep: 10,
		Roads: []roads.Road{
			{From: 0, To: 1, Minutes: roads.Triangle{Low: 9, Mode: 12, High: 18}, Traffic: 1},
			{From: 1, To: 2, Minutes: roads.Triangle{Low: 18, Mode: 20, High: 25}},
			{From: 2, To: 0, Minutes: roads.Triangle{Low: 28, Mode: 30, High: 35}},
		},
		Rushes: []roads.Rush{{Begin: 7 * 60, Peak: 8 * 60, End: 9 * 60, Factor: 3}},
	}
	run, err := roads.NewRun(problem, roads.DefaultOptions())
	if err != nil {
		log.Fatal(err)
	}
	for !run.Ended() {
		run.Step()
	}
	for _, leg := range run.Timetable(run.Best) {
		fmt.Printf("%d to %d: %.0f minutes\n", leg.From, leg.To, leg.Cost)
	}
	fmt.Printf("total %.0f\n", run.Best.Total)
	// Output:
	// 0 to 2: {28 30 35} minutes
	// 2 to 1: {18 20 25} minutes
	// 1 to 0: {12 16 24} minutes
	// total {58 66 84}
}
