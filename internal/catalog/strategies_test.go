package catalog

import (
	"math"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
)

// transcriptOf is the working of every step.
func transcriptOf(t *testing.T, e lab.Experiment) string {
	playback, last := explored(t, e, timeline.DefaultLimits())
	var all strings.Builder
	for step := range last + 1 {
		all.WriteString(playback.Screen(step).Working.String() + "\n")
	}
	return all.String()
}

func TestStrategyAndSwarmNotesAreTrue(t *testing.T) {
	last := func(header, name string, sets ...string) float64 {
		values := column(t, preset(name, sets...), header)
		return values[len(values)-1]
	}
	for claim, pair := range map[string][2]float64{
		"fixed steps crawl":           {1000 * last("best", "es-comma"), last("best", "es-comma", "adaptation=0")},
		"one step size is slower":     {1000 * last("best", "es-valley"), last("best", "es-valley", "step-sizes=one")},
		"inertia 1 never settles":     {10 * last("diversity", "swarm-global"), last("diversity", "swarm-global", "inertia=1")},
		"the ring stays more diverse": {2 * last("diversity", "swarm-global"), last("diversity", "swarm-ring")},
	} {
		if pair[0] >= pair[1] {
			t.Errorf("%s: %v is not below %v", claim, pair[0], pair[1])
		}
	}
	const lost = "The best parent is lost"
	comma, plus := transcriptOf(t, preset("es-comma")), transcriptOf(t, preset("es-plus"))
	if !strings.Contains(comma, lost) || strings.Contains(plus, lost) || !strings.Contains(plus, "\nparent 1: ") {
		t.Error("only the comma strategy should lose its best parent")
	}
	if strings.Count(comma, "It starts as parent") != 15*25 {
		t.Error("without recombination, every child has one parent")
	}
}

func TestStrategyArithmeticIsTrueAsPrinted(t *testing.T) {
	for _, e := range []lab.Experiment{
		preset("es-valley", "generations=3", "recombination=intermediate"), preset("es-comma", "generations=8"), preset("swarm-steps", "inertia=1.1"), preset("nsga-steps"),
	} {
		text := transcriptOf(t, e)
		if n := checkArithmetic(t, text); n < 40 {
			t.Errorf("%s has only %d equations", e.Lesson().Title, n)
		}
		// Nor may a cancellation, which rounding excuses, leave a result that looks wrong.
		for line := range strings.Lines(text) {
			for _, q := range equations(line) {
				if !(math.Abs(q.left.value-q.right.value) <= 2e-4+5e-3*math.Abs(q.right.value)) {
					t.Errorf("%s: %s, but it comes to %v", e.Lesson().Title, strings.TrimSpace(line), q.left.value)
				}
			}
		}
	}
}

func TestStrategiesRunOnEveryProblemWithRealGenes(t *testing.T) {
	for _, method := range []string{"es", "swarm"} {
		for _, problem := range []string{"function", "network", "fuzzy"} {
			e := preset("es-comma", "problem="+problem, "method="+method, "population=4", "learning=baldwinian", "search-budget=3", "evaluations=50")
			if text := transcriptOf(t, e); !strings.Contains(text, "Local search") || strings.Contains(text, "NaN") {
				t.Errorf("%s on %s:\n%s", method, problem, text)
			}
			if spent := result[struct{ Evaluations int }](t, e).Evaluations; spent != 50 {
				t.Errorf("%s on %s took %d evaluations", method, problem, spent)
			}
		}
	}
}
