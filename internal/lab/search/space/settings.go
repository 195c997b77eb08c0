package space

import (
	"fmt"
	"slices"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/limit"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

const (
	methodKey    = "method"
	heuristicKey = "heuristic"
	limitKey     = limit.Key
	besideKey    = "beside"
	picturesKey  = "pictures"
	editorKey    = "editor"
)

// beside is what is drawn beside the problem.
type beside int

const (
	besideTree beside = iota
	besideGraph
	besideNothing
)

// below is what the lower panel shows.
type below int

const (
	belowLists below = iota
	belowCurve
	belowSteps
)

// settings are the lab's own, with those of the chosen problem.
type settings struct {
	problem   subject.Problem
	ofProblem subject.Settings

	method        method
	heuristicName string
	limit         int

	// sides is the strategy of a backward or bidirectional search.
	sides     method
	stopping  search.Stopping
	weight    float64
	ties      search.Ties
	reopening bool

	cycleCheck, ordering, pruning, allSolutions bool
	depthLimit                                  int

	tenure  int
	cooling cooling

	beside   beside
	pictures bool
	below    below
	editing  bool
	folds    treeview.Folds
}

func (s *settings) ownFields() setting.Fields {
	return slices.Concat(setting.Fields{
		setting.Enum(&s.method, methodKey, aStar, methods()).Doc("Method", "How the problem is searched."),
		setting.Text(&s.heuristicName, heuristicKey, "").Doc("Heuristic", "The estimate h: zero, or one of the problem's own. Left empty, it is the problem's first."),
		setting.Enum(&s.sides, "strategy", uniformCost, []method{breadthFirst, uniformCost, aStar}).Doc("Strategy", "backward, bidirectional: how OPEN is ordered."),
		setting.OneOf(&s.stopping, "stopping", setting.Named("proven", search.WhenProven), setting.Named("first-meeting", search.AtFirstMeeting)).
			Doc("Stop when", "bidirectional: stop when no path can be shorter, or as soon as the sides meet, which may miss the best path."),
		setting.Number(&s.weight, "h-weight", 2, 0.01, 1000).Slide(0.1, 5, 0.1).Doc("Weight of h", "a: the w of f = g + w·h."),
		setting.OneOf(&s.ties, "ties", setting.Named("lowest-h", search.LowestH), setting.Named("oldest", search.Oldest), setting.Named("newest", search.Newest)).
			Doc("Ties", "Which of the nodes with equal f is taken from OPEN first.").In(setting.More),
		setting.Flag(&s.reopening, "reopening", true).Doc("Reopen nodes", "A cheaper path to a node in CLOSED puts it back in OPEN.").In(setting.More),
		setting.Flag(&s.cycleCheck, "cycle-check", true).Doc("Check for cycles", "Backtracking retreats from a state that is already on the path."),
		setting.ZeroIs("none", &s.depthLimit, setting.Integer(&s.depthLimit, "depth-limit", 0, 0, 1_000_000)).Doc("Depth limit", "The most moves in a path that backtracking tries."),
		setting.Flag(&s.ordering, "ordering", false).Doc("Order moves by h", "Backtracking tries the successor with the lowest h first."),
		setting.Flag(&s.pruning, "pruning", false).Doc("Prune", "Backtracking retreats from a state that the problem can tell is hopeless."),
		setting.Flag(&s.allSolutions, "all-solutions", false).Doc("Count all solutions", "Backtracking goes on after a goal.").In(setting.More),
		setting.Integer(&s.tenure, "tenure", 5, 1, search.MaxTenure).Slide(1, 30, 1).Doc("Tenure", "tabu: how many of the states last left may not be entered."),
	}, s.cooling.fields(), setting.Fields{
		setting.Integer(&s.limit, limitKey, 0, 0, mostNodes).
			Doc("Node limit", "The search stops after this many nodes, and can be continued. 0 leaves it to the method.").In(setting.More),
		setting.Listed(&s.beside, besideKey, "tree", "graph", "nothing").Doc("Beside it", "Draw the search tree or the state graph beside the problem.").OnlyView(),
		setting.Flag(&s.pictures, picturesKey, true).Doc("Pictures in the tree", "Without them, more of the tree fits.").OnlyView(),
		setting.Listed(&s.below, lab.BelowKey, "lists", "curve", "step table").
			Doc("Below", "What to show under the figure. The lists are OPEN and CLOSED, the path, or the neighbours.").In(setting.More).OnlyView(),
		setting.Flag(&s.editing, editorKey, false).Doc("Edit as text", "An editor takes the place of the lower panel.").OnlyView(),
		s.folds.Field(),
	})
}

// settingsOf declares a problem's settings and the lab's, with the defaults that the problem wants.
func settingsOf(problem subject.Problem) (*settings, setting.Fields, error) {
	s := &settings{problem: problem, ofProblem: problem.New()}
	fields := slices.Concat(setting.Fields{choice.Field(new(choice.Problem), problem.Choice)}, s.ofProblem.Fields(), s.ownFields())
	if err := fields.Load(problem.Defaults); err != nil {
		return nil, nil, fmt.Errorf("the defaults of the problem %s: %w", problem.Choice, err)
	}
	return s, fields, nil
}

// problemOf finds a lesson's problem, which decides what other settings there are.
func problemOf(l lesson.Lesson) (subject.Problem, error) {
	all := problems()
	names := make([]string, len(all))
	for i, p := range all {
		names[i] = p.Choice.String()
	}
	var i int
	err := lab.Peek(l, setting.Listed(&i, choice.Key, names...))
	return all[i], err
}

// allFields are the settings of every problem, for the command line.
func allFields() (all setting.Fields) {
	for _, problem := range problems() {
		_, fields, _ := settingsOf(problem)
		all = lab.Union(all, fields)
	}
	return all
}
