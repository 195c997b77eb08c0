package roads

// Stop is a gene: a town to call at, and the number of steps to wait before leaving it.
type Stop struct{ Town, Wait int }

// Bacterium is a route. Its stops start at home and hold every town at least once, and the way
// home is implied. From one stop to the next it takes the road that joins them or, failing that,
// the roads that rank best outside the rush hours, so any order of stops can be driven. Of equal
// towns in a row, only the longest wait counts. Stops is never changed in place.
type Bacterium struct {
	Stops []Stop
	// Total is the cost of the driving and the waiting, and Rank its rank.
	Total Triangle
	Rank  float64
	// settled says that local search has nothing to improve.
	settled bool
}

// Leg is a line of a timetable: a wait in a town, and the road out of it.
type Leg struct {
	From, To, Road int
	// Wait is in minutes.
	Wait          float64
	Leave, Arrive Triangle
	// Cost is the road's minutes times the Slowdown at Leave.Mode.
	Slowdown float64
	Cost     Triangle
}

// atlas is a problem with the ways between its towns worked out.
type atlas struct {
	*Problem
	// ways holds the roads from a to b at a*Towns+b.
	ways       [][]int
	neighbours [][]int
}

// newAtlas finds the ways by Floyd and Warshall's method.
func newAtlas(p *Problem) *atlas {
	n := p.Towns
	a := &atlas{Problem: p, ways: make([][]int, n*n), neighbours: make([][]int, n)}
	const unreached = MaxTowns * MaxMinutes
	rank, first := make([]float64, n*n), make([]int, n*n)
	for pair := range rank {
		if pair/n != pair%n {
			rank[pair] = unreached
		}
	}
	for i, r := range p.Roads {
		for _, pair := range []int{r.From*n + r.To, r.To*n + r.From} {
			rank[pair], first[pair], a.ways[pair] = r.Minutes.Rank(p.Aversion), i, []int{i}
		}
	}
	for via := range n {
		for from := range n {
			for to := range n {
				if through := rank[from*n+via] + rank[via*n+to]; through < rank[from*n+to] {
					rank[from*n+to], first[from*n+to] = through, first[from*n+via]
				}
			}
		}
	}
	for from := range n {
		a.neighbours[from] = p.neighbours(from)
		for to := range n {
			if way := &a.ways[from*n+to]; *way == nil {
				for at := from; at != to; at = p.Roads[first[at*n+to]].Beyond(at) {
					*way = append(*way, first[at*n+to])
				}
			}
		}
	}
	return a
}

// way is the roads from the i-th stop to the next.
func (a *atlas) way(stops []Stop, i int) []int {
	next := a.Home
	if i+1 < len(stops) {
		next = stops[i+1].Town
	}
	return a.ways[stops[i].Town*a.Towns+next]
}

// wait is the minutes spent before leaving the i-th stop.
func (a *atlas) wait(stops []Stop, i int) float64 {
	steps := stops[i].Wait
	for j := i - 1; j >= 0 && stops[j].Town == stops[i].Town; j-- {
		steps = max(steps, stops[j].Wait)
	}
	return float64(steps) * a.WaitStep
}

func (a *atlas) timetable(stops []Stop) (legs []Leg) {
	now := Crisp(a.Depart)
	for i, stop := range stops {
		town, wait := stop.Town, a.wait(stops, i)
		for _, index := range a.way(stops, i) {
			road := a.Roads[index]
			leg := Leg{From: town, To: road.Beyond(town), Road: index, Wait: wait, Leave: now.Plus(Crisp(wait))}
			leg.Slowdown = a.Slowdown(road, leg.Leave.Mode)
			leg.Cost = road.Minutes.Times(leg.Slowdown)
			leg.Arrive = leg.Leave.Plus(leg.Cost)
			legs, town, wait, now = append(legs, leg), leg.To, 0, leg.Arrive
		}
	}
	return legs
}

// Spent sums a timetable's minutes of driving and of waiting.
func Spent(legs []Leg) (driving Triangle, waiting float64) {
	for _, leg := range legs {
		driving, waiting = driving.Plus(leg.Cost), waiting+leg.Wait
	}
	return driving, waiting
}

// progress is the most likely time, and the cost so far, on reaching a stop.
type progress struct {
	time float64
	cost Triangle
}

// onward is the timetable's arithmetic from the i-th stop to the next, without its record.
func (a *atlas) onward(at progress, stops []Stop, i int) progress {
	way := a.way(stops, i)
	if wait := a.wait(stops, i); wait > 0 && len(way) > 0 {
		at = progress{at.time + wait, at.cost.Plus(Crisp(a.WaitCost * wait))}
	}
	for _, index := range way {
		road := &a.Roads[index]
		cost := road.Minutes.Times(a.Slowdown(*road, at.time))
		at = progress{at.time + cost.Mode, at.cost.Plus(cost)}
	}
	return at
}

func (a *atlas) bacterium(stops []Stop) Bacterium {
	at := progress{time: a.Depart}
	for i := range stops {
		at = a.onward(at, stops, i)
	}
	return Bacterium{Stops: stops, Total: at.cost, Rank: at.cost.Rank(a.Aversion)}
}

// tolerance keeps the rounding of a sum taken in another order from passing as a gain.
const tolerance = 1e-10

func (b Bacterium) beats(other Bacterium) bool { return b.Rank < other.Rank*(1-tolerance) }

// spare reports whether the route still holds every town without the i-th stop.
func spare(stops []Stop, i int) bool {
	for j, other := range stops {
		if j != i && other.Town == stops[i].Town {
			return i > 0
		}
	}
	return false
}
