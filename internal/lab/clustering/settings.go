package clustering

import (
	"slices"
	"strconv"

	"aiviz/algo/cluster"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

type method int

const (
	kmeansMethod method = iota
	elbowMethod
	cmeansMethod
	competitiveMethod
	hebbianMethod
)

type settings struct {
	method                  method
	k, restarts, pick, maxK int
	init                    cluster.Init
	centres                 [][]float64
	fuzzifier, tolerance    float64
	contest                 cluster.Contest
	regions, quantised      bool
	tool                    scatter.Tool
	lower                   lab.Lower
	space                   scatter.Settings
	export                  results.Settings
}

func (s *settings) fields() setting.Fields {
	return slices.Concat(setting.Fields{
		setting.Listed(&s.method, "method", "k-means", "elbow", "c-means", "competitive", "hebbian").
			Doc("Method", "k-means; its elbow and silhouette over k; fuzzy c-means; or winner-take-all learning, by distance or by Hebb's rule."),
		setting.Integer(&s.k, "k", 3, 1, cluster.MaxClusters).Slide(1, 12, 1).Doc("Clusters k", "The number of centres."),
		setting.OneOf(&s.init, "init",
			setting.Named("kmeans++", cluster.PlusPlus), setting.Named("random", cluster.RandomRows), setting.Named("first", cluster.FirstRows),
		).Doc("Start", "Where the centres start: spread out by k-means++, on random rows, or on the first rows."),
		setting.Integer(&s.restarts, "restarts", 1, 1, cluster.MaxRestarts).Slide(1, 30, 1).
			Doc("Restarts", "k-means and elbow: try this many starts, and keep the one that ends at the least inertia."),
		setting.Rows(&s.centres, "centres").Doc("Centres", "Start from these centres, in the scaled units, instead.").In(setting.Hidden),
		setting.Integer(&s.pick, "pick", 0, 0, cluster.MaxRestarts).
			Doc("Start to show", "k-means: run this one of the restarts, counted from 1; 0 is the best.").In(setting.Hidden),
		setting.Integer(&s.maxK, "max-k", 8, 2, cluster.MaxSurveyed).Slide(2, 20, 1).Doc("Compare up to", "elbow: the largest k to try.").In(setting.More),
		setting.Number(&s.fuzzifier, "fuzzifier", 2, cluster.MinFuzzifier, cluster.MaxFuzzifier).Slide(1.1, 4, 0.1).
			Doc("Fuzzifier m", "c-means: near 1 the clusters are crisp, and above that they blend."),
		setting.Number(&s.tolerance, "tolerance", 0.001, cluster.MinTolerance, 1).
			Doc("Tolerance ε", "c-means: stop when no membership changes by more.").In(setting.More),
		setting.Number(&s.contest.Gain, "gain", 0.5, 1e-6, 1e6).Slide(0.05, 2, 0.05).
			Doc("Gain K", "competitive and hebbian: the rate is α = K/t, and at most 1."),
		setting.OneOf(&s.contest.Clock, "clock",
			setting.Named("epochs", cluster.EpochClock), setting.Named("samples", cluster.SampleClock), setting.Named("wins", cluster.WinClock),
		).Doc("t counts", "competitive and hebbian: t counts the epochs, all the samples, or the winner's own wins."),
		setting.Integer(&s.contest.Epochs, "epochs", 10, 1, cluster.MaxEpochs).
			Doc("Epochs", "competitive and hebbian: how often each sample is shown.").In(setting.More),
		setting.OneOf(&s.contest.InOrder, "order", setting.Named("shuffled", false), setting.Named("given", true)).
			Doc("Order", "competitive and hebbian: shuffle the samples for each epoch, or show them as given.").In(setting.More),
		setting.OneOf(&s.contest.Rule, "winner-output", setting.Named("activity", cluster.Hebb), setting.Named("one", cluster.HebbBinary)).
			Doc("Winner's y", "hebbian: the winner's output is its activity w·x, or 1.").In(setting.More),
		s.tool.Field(),
		setting.Flag(&s.regions, "regions", true).Doc("Shade each centre's region", "").In(setting.More).OnlyView(),
		setting.Flag(&s.quantised, "quantised", false).Doc("Show the coding error", "Tie each sample to the vector that stands for it.").OnlyView(),
		s.lower.Field(lab.LowerCurve),
	}, s.space.Fields(), s.export.Fields("rows", "centres"))
}

// unused lists the settings that mean nothing to the chosen method.
func (s *settings) unused() (keys []string) {
	unless := func(used bool, these ...string) {
		if !used {
			keys = append(keys, these...)
		}
	}
	unless(s.method <= elbowMethod, "restarts")
	unless(s.method == elbowMethod, "max-k")
	unless(s.method != elbowMethod, "below")
	unless(s.method == cmeansMethod, "fuzzifier", "tolerance")
	unless(s.method != cmeansMethod, "regions")
	unless(s.method >= competitiveMethod, "gain", "clock", "epochs", "order", "quantised")
	unless(s.method == hebbianMethod, "winner-output")
	return keys
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	m.Adapt(controls)
	controls.Resets("centres", "k", "init", "scale", "restarts")
	controls.Resets("pick", "k", "init", "scale", "restarts", "centres")
	controls.At("centres").Then(func(l lesson.Lesson) lesson.Lesson {
		var placed settings
		if placed.fields().Load(l.Settings) == nil && len(placed.centres) > 0 {
			return l.With("k", strconv.Itoa(len(placed.centres)))
		}
		return l
	})
	if m.placed.Len() > 0 && m.method != elbowMethod {
		controls.At("init").Overridden("placed")
	}
	if m.method >= competitiveMethod {
		controls.At("k").Label = "Units k"
	}
	controls.Hide(m.unused()...)
	if m.method == elbowMethod && !(elbow{m}).paints() {
		controls.Hide("tool")
	}
	if !m.Flat() {
		controls.Hide("tool", "regions")
	}
	controls = append(controls, lab.Button("again", "New start", func() (lesson.Lesson, error) {
		l := m.unplaced()
		if m.init == cluster.FirstRows {
			l = l.With("init", "random")
		}
		return l.Reseeded(), nil
	}))
	if m.method == elbowMethod {
		controls = append(controls, lab.Button("follow", "Step through this k", func() (lesson.Lesson, error) {
			return m.unplaced().Without("method"), nil
		}))
	}
	return append(append(controls, lab.Seed(m.lesson)), m.DataControls("centres", results.LeftOutKey)...)
}

// unplaced is the lesson without a start that was chosen by hand.
func (m *model) unplaced() lesson.Lesson { return m.lesson.Without("centres").Without("pick") }
