package search

import "fmt"

// MaxTenure bounds the tabu set, which is searched for each neighbour.
const MaxTenure = 1000

// TabuSearch moves to the best neighbour that is not among the last few states it has left.
type TabuSearch struct {
	Walk
	// Tabu is the tabu set after the last step. With a tenure of 1 the search is hill climbing.
	Tabu Tabu[State]
}

// NewTabuSearch starts a search whose tabu set holds up to tenure states.
func NewTabuSearch(p Problem, config LocalConfig, tenure int) (*TabuSearch, error) {
	if tenure < 0 || tenure > MaxTenure {
		return nil, fmt.Errorf("the size of the tabu set is %d, and must be from 0 to %d", tenure, MaxTenure)
	}
	w, err := newWalk(p, config)
	return started(&TabuSearch{w, Tabu[State]{Tenure: tenure}}, err)
}

func (t *TabuSearch) Step() bool {
	return t.step(func() {
		if t.chooseBest(t.Tabu.Forbids) {
			t.move()
			t.Tabu.Advance(t.From)
		}
	})
}

func (t *TabuSearch) Clone() *TabuSearch { return &TabuSearch{t.clone(), t.Tabu} }
