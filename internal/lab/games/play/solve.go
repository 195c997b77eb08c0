package play

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/game"
	"aiviz/internal/lab"
)

// solver is the model that labels each position with who wins from it, a step each, and then marks a strategy.
type solver struct{ *model }

// solved is what does not change during that run.
type solved struct {
	*game.Graph
	// order has each vertex after all that it leads to, and rank is the inverse of that.
	order, rank []int
	// via is the arc by which each vertex was first reached, with the vertex that it comes from as its To.
	via      []game.Arc
	strategy game.Strategy
	reply    reply
}

type solution struct {
	lab.Walk
	*solved
}

func (r *solution) Clone() *solution { return &solution{Walk: r.Walk, solved: r.solved} }

func (r *solution) finished() bool { return r.At > len(r.order) }

func (r *solution) labelled(vertex int) bool { return r.rank[vertex] < r.At }

// current is the vertex that the step labelled, or else the root.
func (r *solution) current() int {
	if r.At == 0 || r.finished() {
		return 0
	}
	return r.order[r.At-1]
}

func (r *solution) move(arc game.Arc) game.Move {
	return game.Move{To: r.Vertices[arc.To].Position, Code: arc.Code}
}

func (r *solution) moment() moment {
	at := moment{atRest: r.At == 0 || r.finished()}
	if root := r.Vertices[0]; r.finished() && root.Best >= 0 {
		at.chosen = new(r.move(root.Arcs[root.Best]))
	}
	return at
}

func (s solver) Start(context.Context) (*solution, error) {
	graph, err := game.NewGraph(s.rules, s.rootPosition(), game.MaxPositions)
	if err != nil {
		return nil, fmt.Errorf("%w, so it cannot be solved from here: choose a method that searches", err)
	}
	count := len(graph.Vertices)
	r := &solution{solved: &solved{Graph: graph, rank: make([]int, count), via: make([]game.Arc, count)}}
	reached := make([]bool, count)
	var visit func(vertex int)
	visit = func(vertex int) {
		for _, arc := range graph.Vertices[vertex].Arcs {
			if !reached[arc.To] {
				reached[arc.To], r.via[arc.To] = true, game.Arc{To: vertex, Code: arc.Code}
				visit(arc.To)
			}
		}
		r.rank[vertex], r.order = len(r.order), append(r.order, vertex)
	}
	visit(0)
	var ok bool
	if r.strategy, ok = graph.Strategy(0, s.rootPosition().Turn); !ok {
		r.strategy, _ = graph.Strategy(0, s.rootPosition().Turn.Other())
	}
	if s.task != wait {
		r.Last = count + 1
	}
	return r, nil
}

const labelledMeasure = "Positions labelled"

func (s solver) Outline() lab.Outline {
	return s.outline(lab.Outline{Grains: []string{"position"}, Measure: labelledMeasure, Columns: []string{"position", "to move", "moves", "result", "plies left"}})
}

func (solver) Completes(*solution) int { return 0 }

func (solver) Measure(r *solution) (float64, bool) { return float64(min(r.At, len(r.order))), true }

func (s solver) Gesture(r *solution, g lab.Gesture) lab.Edit { return s.gesture(r.moment(), g) }

func (s solver) Screen(at lab.Moment[*solution]) lab.Screen {
	r := at.State
	s.show(&r.reply, r.moment().chosen)
	return lab.Screen{
		Main: s.figure(r), Working: s.working(r),
		Lower: s.below.choose(stepTable(s, at, "position"), lab.Progress(at, labelledMeasure, true)),
	}
}

func verdict(result game.Outcome) string {
	return [...]string{game.MaxWins: "MAX wins", game.MinWins: "MIN wins", game.Draw: "a draw"}[result]
}

// vertexName is a position's heaps, or else the moves that first led to it.
func (s solver) vertexName(r *solution, vertex int) string {
	if _, text := s.kit.Miniature(r.Vertices[vertex].Position); s.board != nil && text != "" {
		return text
	}
	if vertex == 0 {
		return "root"
	}
	via := r.via[vertex]
	return strings.TrimPrefix(s.vertexName(r, via.To)+moveJoint+s.kit.MoveName(via.Code), "root"+moveJoint)
}

func (s solver) Row(r *solution) []lab.Cell {
	v, name := r.Vertices[r.current()], s.vertexName(r, r.current())
	if r.finished() {
		name = "strategy"
	}
	return []lab.Cell{lab.Str(name), lab.Str(side(v.Position.Turn)), lab.Num(len(v.Arcs)), lab.Str(verdict(v.Result)), lab.Num(v.Plies)}
}

// movesTo names a vertex's moves after which the result is the given one.
func (s solver) movesTo(r *solution, v game.Vertex, result game.Outcome) []string {
	names := []string{}
	for _, arc := range v.Arcs {
		if r.Vertices[arc.To].Result == result {
			names = append(names, s.kit.MoveName(arc.Code))
		}
	}
	return names
}

func (s solver) Result(r *solution) []lab.Fact {
	root, at := r.Vertices[0], r.moment()
	facts := []lab.Fact{lab.TextFact("outcome", "running"), lab.NumberFact("value", math.NaN()).Reading("")}
	if r.finished() {
		winning := s.movesTo(r, root, root.Position.Turn.Wins())
		facts = []lab.Fact{
			lab.TextFact("outcome", verdict(root.Result)), lab.NumberFact("value", [...]int{game.MaxWins: 1, game.MinWins: -1, game.Draw: 0}[root.Result]),
			lab.DataFact("winning_moves", winning).Reading(strings.Join(winning, " ")),
		}
	}
	return slices.Concat(facts, []lab.Fact{
		s.moveFact(at), lab.NumberFact("leaves", root.Games), lab.NumberFact("nodes", root.Nodes), lab.NumberFact("positions", len(r.Vertices)),
	}, s.gameFacts(at))
}
