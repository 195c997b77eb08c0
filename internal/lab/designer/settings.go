package designer

import (
	"slices"
	"strconv"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/control"
	"aiviz/internal/setting"
)

const (
	inputsKey = "inputs"
	// ChangesKey holds the edits that a closed loop took live.
	ChangesKey = "changes"
)

// Topic is what the Membership tab shows.
type Topic int

// The topics.
const (
	Terms Topic = iota
	Anatomy
	Crisp
	Hedges
	Partition
	Operations
	FiniteSets
	Relations
	Composition
)

// Show is what the Inference tab shows.
type Show int

// The shows.
const (
	Rules Show = iota
	Observation
	RuleGrid
	Surface
	ClosedLoop
)

// Below is what the Inference tab shows under that.
type Below int

// The lower panels.
const (
	NothingBelow Below = iota
	SurfaceBelow
	TextBelow
)

// SurfaceStyle is a way to draw the control surface.
type SurfaceStyle int

// The styles.
const (
	HeatMapAndMesh SurfaceStyle = iota
	HeatMap
	Mesh
	Curve
)

// Settings are those of both tabs, which load the same lesson. Each view puts its own in the form.
type Settings struct {
	Inputs []float64
	// These name what is on show. A name that the system lacks means the first.
	Variable, Term, OtherTerm, Output, Across, Up string

	Topic                               Topic
	Sketch, Snap, KeepSum, SurfaceUnder bool
	Alpha                               float64
	Compare                             int
	NormSettings
	FiniteSettings

	Show            Show
	Below           Below
	AllRules        bool
	Block, RulePage int
	Spreads         []float64
	SurfaceStyle    SurfaceStyle
	Turn, Tilt      float64

	Plant           control.Plant
	Disturb         bool
	Changes, Pushes [][]float64
}

// Fields declares the settings.
func (s *Settings) Fields() setting.Fields {
	return slices.Concat(s.membershipFields(), s.NormSettings.fields(), s.FiniteSettings.fields(), s.inferenceFields())
}

func (s *Settings) membershipFields() setting.Fields {
	return setting.Fields{
		setting.List(&s.Inputs, inputsKey).Doc("Inputs", "A value for each input, in order."),
		setting.Listed(&s.Topic, "topic", "terms", "anatomy", "crisp or fuzzy", "hedges", "partition", "operations", "finite sets", "relations", "composition").
			Doc("Topic", "What the Membership tab shows.").OnlyView(),
		setting.Text(&s.Variable, "variable", "").Doc("Variable", "The variable whose terms are shown.").OnlyView(),
		setting.Text(&s.Term, "term", "").Doc("Term", "The selected term. A click on a curve selects it too.").OnlyView(),
		setting.Text(&s.OtherTerm, "other-term", "").Doc("Set B", "The second set.").OnlyView(),
		setting.OneOf(&s.Sketch, "tool", setting.Named("handles", false), setting.Named("freehand", true)).
			Doc("Tool", "Drag the handles, or draw the selected term freehand.").OnlyView(),
		setting.Flag(&s.Snap, "snap", true).Doc("Snap the handles", "A dragged handle snaps to other corners and to round values.").In(setting.More).OnlyView(),
		setting.Flag(&s.KeepSum, "keep-sum", true).Doc("Keep the sum at 1", "").OnlyView(),
		setting.OneOf(&s.SurfaceUnder, "under", setting.Named("output", false), setting.Named("surface", true)).
			Doc("Below", "Follow the output at the present inputs, or the whole control surface.").In(setting.More).OnlyView(),
		setting.Number(&s.Alpha, "alpha", 0.5, 0.01, 1).Slide(0.01, 1, 0.01).Doc("Cut level α", "The α-cut holds all that has at least this grade."),
		setting.Integer(&s.Compare, "compare", 0, 0, MostTerms).Slide(0, 9, 1).Doc("Compare with", "Show an even partition of this many terms underneath; 0 for none.").OnlyView(),
	}
}

// MostTerms is the size of the largest partition that is generated.
const MostTerms = 50

func (s *Settings) inferenceFields() setting.Fields {
	return setting.Fields{
		setting.Listed(&s.Show, "show", "rules", "fuzzy observation", "rule grid", "surface", "closed loop").Doc("Show", "What the Inference tab shows.").OnlyView(),
		setting.Listed(&s.Below, "below", "nothing", "surface", "rules as text").Doc("Below", "What to show underneath.").OnlyView(),
		setting.Text(&s.Output, "output", "").Doc("Output", "The output on show.").OnlyView(),
		setting.Flag(&s.AllRules, "all-rules", false).Doc("Show rules that do not fire", "").OnlyView(),
		setting.Integer(&s.Block, "block", 1, 1, fuzzy.MaxRules).Doc("Rule block", "The block whose rules and operators are edited.").OnlyView(),
		setting.Integer(&s.RulePage, "rule-page", 1, 1, fuzzy.MaxRules).Doc("Page of rules", "Which hundred rules the text holds.").OnlyView(),
		setting.List(&s.Spreads, "spreads").Doc("Spreads", "How far each input's fuzzy observation reaches either way."),
		setting.Listed(&s.SurfaceStyle, "style", "map and mesh", "heat map", "mesh", "curve").Doc("Surface as", "How to draw the control surface.").OnlyView(),
		setting.Text(&s.Across, "across", "").Doc("Across", "The input across the surface and the rule grid.").OnlyView(),
		setting.Text(&s.Up, "up", "").Doc("Up", "The other input. The rest keep their present values.").OnlyView(),
		setting.Number(&s.Turn, "turn", 35, -360, 360).Doc("Turn", "The mesh's turn, in degrees.").OnlyView(),
		setting.Number(&s.Tilt, "tilt", 30, 0, 90).Doc("Tilt", "The angle at which a mesh is looked down on.").OnlyView(),
		setting.Listed(&s.Plant, "plant", "pendulum", "tank").Doc("Plant", "What the system controls."),
		setting.Flag(&s.Disturb, "disturb", true).Doc("Disturb it now and then", ""),
		setting.Records(&s.Changes, ChangesKey).Doc("Changes", "Each is a step, a variable, a term, and the numbers that the term had until that step."),
		setting.Records(&s.Pushes, "pushes").Doc("Pushes", "Each is a step, and the angle or target that was set there."),
	}
}

// Declared returns the settings at their defaults.
func Declared() setting.Fields { return new(Settings).Fields() }

// FreeName is the stem with the first number past count that makes it unlike the names taken.
func FreeName(stem string, count int, taken []string) string {
	for n := count + 1; ; n++ {
		if name := stem + strconv.Itoa(n); !slices.Contains(taken, name) {
			return name
		}
	}
}
