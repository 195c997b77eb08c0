package tsp

import "fmt"

// none stands where there is no city.
const none = -1

// fixedLinks holds each city's partners on fixed edges. In an asymmetric problem they are its
// successor and its predecessor, in that order. It is nil when no edge is fixed.
type fixedLinks [][2]int32

func linkFixedEdges(p *Problem) (fixedLinks, error) {
	if len(p.FixedEdges) == 0 {
		return nil, nil
	}
	n := p.Len()
	links := make(fixedLinks, n)
	// The edges form paths; each end of a path knows the other end and the path's size.
	otherEnd, size := make([]int, n), make([]int, n)
	for city := range n {
		links[city], otherEnd[city], size[city] = [2]int32{none, none}, city, 1
	}
	for _, edge := range p.FixedEdges {
		from, to := edge[0], edge[1]
		refuse := func(cause string) error {
			return fmt.Errorf("the fixed edge from city %d to %d %s", from+1, to+1, cause)
		}
		if min(from, to) < 0 || max(from, to) >= n || from == to {
			return nil, refuse(fmt.Sprintf("does not join two of the %d cities", n))
		}
		if int(links[from][0]) == to || (!p.Asymmetric && links.joins(from, to)) {
			continue
		}
		out, in := 0, 1
		if !p.Asymmetric {
			out, in = links.freeSlot(from), links.freeSlot(to)
		}
		if links[from][out] != none || links[to][in] != none {
			return nil, refuse("gives a city more fixed edges than a tour can use")
		}
		if otherEnd[from] == to && size[from] < n {
			return nil, refuse("closes a loop that leaves other cities out")
		}
		links[from][out], links[to][in] = int32(to), int32(from)
		head, tail, joined := otherEnd[from], otherEnd[to], size[from]+size[to]
		otherEnd[head], otherEnd[tail], size[head], size[tail] = tail, head, joined, joined
	}
	return links, nil
}

func (l fixedLinks) freeSlot(city int) int {
	if l[city][0] == none {
		return 0
	}
	return 1
}

// joins reports whether a fixed edge runs between a and b, in either direction.
func (l fixedLinks) joins(a, b int) bool {
	return l != nil && (int(l[a][0]) == b || int(l[a][1]) == b)
}

// pathEnd follows fixed edges from city, away from its first partner, as far as they go.
func (l fixedLinks) pathEnd(city int) int {
	at := city
	for next := int(l[city][1]); next != none && next != city; {
		previous := at
		at = next
		if next = int(l[at][1]); next == previous {
			next = int(l[at][0])
		}
	}
	return at
}

// partnerAhead is where the links lead on from the end of the path, or none.
func (l fixedLinks) partnerAhead(path []int32) int {
	if l == nil {
		return none
	}
	partners := l[path[len(path)-1]]
	if len(path) > 1 && partners[0] == path[len(path)-2] {
		return int(partners[1])
	}
	return int(partners[0])
}
