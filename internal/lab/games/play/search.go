package play

import (
	"context"
	"math"

	"aiviz/algo/game"
	"aiviz/internal/lab"
)

// searcher is the model of every method but solving.
type searcher struct {
	*model
	config game.Config
}

// search is a run of the searcher.
type search struct {
	*game.Run
	idle  bool
	reply *reply
	// pathLength is len(Path()), which would cost too much to ask at every step.
	pathLength int
	// uncut is the same search without cuts, as far as uncutLimit lets it go.
	uncut *game.Run
	// finished keeps the children of finished nodes from frame to frame, by serial, as finding them means searching again.
	finished map[int][]game.Node
}

const mostFinished = 2000

// children is Children, for the screen's goroutine only.
func (r *search) children(n game.Node) []game.Node {
	if n.Status != game.Done {
		return r.Children(n)
	}
	if len(r.finished) > mostFinished {
		clear(r.finished)
	}
	if r.finished[n.Serial] == nil {
		r.finished[n.Serial] = r.Children(n)
	}
	return r.finished[n.Serial]
}

// uncutLimit lets minimax finish tic-tac-toe, and costs a reply a few hundredths of a second.
const uncutLimit = 600_000

func (r *search) Step() bool {
	if r.idle || !r.Run.Step() {
		return false
	}
	switch r.Kind() {
	case game.Entered, game.Evaluated:
		r.pathLength++
	case game.BackedUp:
		r.pathLength--
	default:
	}
	return true
}

func (r *search) Clone() *search {
	c := *r
	c.Run = r.Run.Clone()
	return &c
}

func (r *search) moment() moment {
	at := moment{atRest: r.Kind() == game.Started || r.Ending() != game.Running}
	if r.Ending() == game.Complete {
		if best, ok := r.Choice(); ok {
			at.chosen = &best.Move
		}
	}
	return at
}

const leavesMeasure = "Leaves read"

func (s searcher) Outline() lab.Outline {
	columns := []string{"did", "node", "value", "leaves"}
	if s.config.Prune {
		columns = append(columns, "α", "β")
	}
	return s.outline(lab.Outline{Grains: []string{"step", "root move"}, Measure: leavesMeasure, Columns: columns})
}

func (s searcher) Start(ctx context.Context) (*search, error) {
	r, config := &search{idle: s.task == wait, reply: new(reply), finished: map[int][]game.Node{}}, s.config
	if r.idle {
		config.Order = game.AsGiven
	}
	var err error
	if r.Run, err = game.NewRun(s.rules, s.rootPosition(), config); err != nil || !config.Prune || r.idle {
		return r, err
	}
	config.Prune, config.Order, config.Limit = false, game.AsGiven, uncutLimit
	if r.uncut, err = game.NewRun(s.rules, s.rootPosition(), config); err == nil {
		for r.uncut.Step() {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	return r, err
}

func (s searcher) Completes(r *search) int {
	if r.Kind() == game.BackedUp && r.pathLength == 1 {
		return 1
	}
	return 0
}

func (s searcher) Measure(r *search) (float64, bool) { return float64(r.Counts.Leaves), true }

func (s searcher) Screen(at lab.Moment[*search]) lab.Screen {
	r := at.State
	s.show(r.reply, r.moment().chosen)
	// While a reply is awaited, the game stays on the board.
	known, complete := at.Extent()
	return lab.Screen{
		Main: s.stop().Banner(r.Ending() == game.AtLimit, s.figure(r, known > 0 && !complete && s.task != analyse)), Working: s.working(r),
		Lower: s.below.choose(stepTable(s, at, "node"), lab.Progress(at, leavesMeasure, true)),
	}
}

func (s searcher) Gesture(r *search, g lab.Gesture) lab.Edit {
	if edit, onBanner := s.stop().Gesture(g); onBanner {
		return edit
	}
	return s.gesture(r.moment(), g)
}

func (s searcher) Row(r *search) []lab.Cell {
	path := r.Path()
	node := path[len(path)-1]
	did := [...]string{"start", "enter", "evaluate", "back up", "cut", "decide"}[r.Kind()]
	row := []lab.Cell{lab.Str(did), lab.Str(s.nodeName(path)), cell(node.Value), lab.Num(r.Counts.Leaves)}
	if s.config.Averages() && math.IsInf(node.Value, 0) {
		row[2] = lab.Cell{} // There is no mean of no children.
	}
	if s.config.Prune {
		row = append(row, cell(node.Window.Alpha), cell(node.Window.Beta))
	}
	return row
}

func cell(x float64) lab.Cell {
	if math.IsInf(x, 0) {
		return lab.Str(show(x))
	}
	return lab.Num(x)
}

func (s searcher) Result(r *search) []lab.Fact {
	value, at := math.NaN(), r.moment()
	if r.Ending() == game.Complete {
		value = r.Root().Value
	}
	outcome := [...]string{game.Running: "running", game.Complete: "complete", game.AtLimit: "stopped at the node limit"}[r.Ending()]
	if r.idle {
		outcome = "nothing to search"
	}
	facts := []lab.Fact{
		lab.TextFact("outcome", outcome), lab.NumberFact("value", value), s.moveFact(at),
		lab.NumberFact("leaves", r.Counts.Leaves), lab.NumberFact("nodes", r.Counts.Nodes), lab.NumberFact("cuts", r.Counts.Cuts), lab.NumberFact("deepest", r.Counts.Deepest),
	}
	if math.IsNaN(value) {
		facts[1].Text = ""
	}
	if r.uncut != nil && r.uncut.Ending() == game.Complete {
		facts = append(facts, lab.NumberFact("minimax_leaves", r.uncut.Counts.Leaves))
	}
	if at.chosen != nil {
		facts = append(facts, lab.TextFact("line", s.lineName(r.Line())))
	}
	return append(facts, s.gameFacts(at)...)
}
