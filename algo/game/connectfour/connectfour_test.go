package connectfour_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"aiviz/algo/game"
	"aiviz/algo/game/connectfour"
)

func Example() {
	var g connectfour.Game
	p := g.Start()
	for _, column := range []int{2, 2, 3, 3} {
		p, _ = game.Play(g, p, column)
	}
	run, _ := game.NewRun(g, p, game.Config{Prune: true, Depth: 6})
	for run.Step() {
	}
	best, _ := run.Choice()
	fmt.Println("column", best.Code, "wins in", g.Win()-best.Value, "plies")
	// Output: column 4 wins in 3 plies
}

// board has each column's discs from the bottom.
type board [connectfour.Columns][]game.Player

func (b *board) scan() (outcome game.Outcome, value float64) {
	outcome = game.Draw
	for _, discs := range b {
		if len(discs) < connectfour.Rows {
			outcome = game.InPlay
		}
	}
	weights := [5]float64{1: connectfour.WeightOne, 2: connectfour.WeightTwo, 3: connectfour.WeightThree}
	for c := range connectfour.Columns {
		for r := range connectfour.Rows {
			for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
				if c+3*d[0] < 0 || c+3*d[0] >= connectfour.Columns || r+3*d[1] >= connectfour.Rows {
					continue
				}
				var count [2]int
				for i := range 4 {
					if discs := b[c+i*d[0]]; r+i*d[1] < len(discs) {
						count[discs[r+i*d[1]]]++
					}
				}
				if count[0]*count[1] == 0 {
					value += weights[count[0]] - weights[count[1]]
				}
				for player, discs := range count {
					if discs == 4 {
						outcome = game.Player(player).Wins()
					}
				}
			}
		}
	}
	return outcome, value
}

func TestBitboardsMatchAPlainScan(t *testing.T) {
	var g connectfour.Game
	random, ends := rand.New(rand.NewPCG(1, 0)), map[game.Outcome]int{}
	for range 2000 {
		var b board
		p := g.Start()
		for g.Outcome(p) == game.InPlay {
			column := random.IntN(connectfour.Columns)
			next, legal := game.Play(g, p, column)
			if legal != (len(b[column]) < connectfour.Rows) {
				t.Fatalf("%v: column %d is legal: %t", b, column, legal)
			}
			if !legal {
				continue
			}
			if owner, marked := connectfour.At(next, len(b[column])*connectfour.Columns+column); !marked || owner != p.Turn {
				t.Fatalf("%v: the disc did not land in column %d", b, column)
			}
			b[column], p = append(b[column], p.Turn), next
			outcome, value := b.scan()
			if g.Outcome(p) != outcome || outcome == game.InPlay && (g.Evaluate(p) != value || explained(p) != value) {
				t.Fatalf("%v: outcome %d, worth %v or %v; want %d and %v", b, g.Outcome(p), g.Evaluate(p), explained(p), outcome, value)
			}
		}
		if ends[g.Outcome(p)]++; (connectfour.WinningLine(p) == nil) != (g.Outcome(p) == game.Draw) {
			t.Fatalf("%v is won on %v", b, connectfour.WinningLine(p))
		}
	}
	if len(ends) != 3 {
		t.Errorf("the games ended in only %v", ends)
	}
}

func explained(p game.Position) (sum float64) {
	for _, term := range (connectfour.Game{}).Explain(p) {
		sum += term.Weight * float64(len(term.Max)-len(term.Min))
	}
	return sum
}
