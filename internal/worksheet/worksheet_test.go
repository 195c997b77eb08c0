package worksheet

import (
	"bytes"
	"context"
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"aiviz/algo/fuzzy"
	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
)

// open takes a preset's name, and any changes as KEY=VALUE after commas.
func open(t *testing.T, recipe string) lab.Experiment {
	t.Helper()
	parts := strings.Split(recipe, ",")
	opened, errPreset := catalog.Preset(parts[0])
	changes, errChanges := lesson.ParseAssignments(parts[1:])
	e, err := catalog.Open(opened.Lesson)
	if err = errors.Join(errPreset, errChanges, err); err == nil {
		e, err = lab.Changed(catalog.Open, e, changes)
	}
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// reread solves many variants from their printed tasks, and checks the printed solutions.
func reread(t *testing.T, l lesson.Lesson) {
	t.Helper()
	for l.Seed = range 8 {
		exercises, err := variants(t.Context(), l, 3)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range exercises {
			s := student{t, strings.Join(e.task, "\n") + "\n", e.givens}
			solve := map[string]func() [][][]string{"clustering": s.kmeans, "tsp": s.twoOpt, "perceptron": s.perceptron, "som": s.som, "networks": s.backprop, "evolution": s.genetic, "search": s.astar, "games": s.alphaBeta}[l.Tab]
			if chosen(l, "model") == "hopfield" {
				solve = s.hopfield
			}
			if solve == nil {
				solve = func() [][][]string { return s.inference(e.answers) }
			}
			if diff := cmp.Diff(solve(), each(e.answers, func(t table) [][]string { return t.rows })); diff != "" {
				t.Fatalf("seed %d: by hand (-), and printed (+):\n%s\n%s%v", l.Seed, diff, s.text, e.givens)
			}
			if l.Seed < 3 {
				checkFormulas(t, e)
			}
		}
	}
}

var equation = regexp.MustCompile(`(?:: |= )([^=≈:;]+) ([=≈]) ([^=≈:;]+)(?:;|$)`)

// checkFormulas evaluates every equation of the working as it is printed.
func checkFormulas(t *testing.T, e *exercise) {
	t.Helper()
	checked := 0
	for _, l := range e.working {
		for _, found := range equation.FindAllStringSubmatch(l.Text, -1) {
			if !strings.ContainsAny(found[1], "0123456789") {
				continue
			}
			left, err := calculate(found[1], map[string]any{})
			if checked++; err != nil || !slices.EqualFunc(left, numbers(found[3]), func(a, b float64) bool {
				return math.Abs(a-b) < 1e-8 || found[2] == "≈" && (rounded(a, 2) == b || rounded(a, 3) == b)
			}) {
				t.Fatalf("%s is false: the left side is %v (%v)", l.Text, left, err)
			}
		}
	}
	if checked == 0 {
		t.Fatalf("no equation in %v", e.working)
	}
}

func TestThePrintedNumbersGiveThePrintedAnswers(t *testing.T) {
	for _, recipe := range []string{
		"mamdani-motor", "sugeno-motor", "tsukamoto-motor", "tipping", "fuzzy-fan", "rule-grid", "rule-gaps", "loop-pendulum", "loop-tank",
		"perceptron-and", "perceptron-and,fires=above,rate=0.25", "perceptron-and-bias", "perceptron-xor", "perceptron-not", "perceptron-sign",
		"perceptron-clouds,learn-bias=false,bias=0.3", "perceptron-adaline", "perceptron-adaline-diverges", "perceptron-hebb", "perceptron-linear",
		"perceptron-logistic", "perceptron-tanh", "perceptron-pocket", "perceptron-pocket,activation=linear,linear-to=2", "perceptron-three-classes",
		"kmeans-blobs,k=2", "kmeans-blobs,k=3", "kmeans-blobs,k=5", "tsp-seven-cities", "tsp-seven-cities,move=first",
		"som-four-patterns", "som-unfolding", "som-ring", "som-iris,topology=hex,grid=3x2", "som-iris,neighbourhood=bubble", "som-iris,topology=chain",
		"kohonen-dot-product", "som-iris,rule=dot-product,grid=3x2", "som-iris,training=batch", "som-iris,training=batch,neighbourhood=winner",
		"som-iris,training=batch,rule=dot-product",
	} {
		t.Run(recipe, func(t *testing.T) { reread(t, open(t, recipe).Lesson()) })
	}
}

func TestEveryFuzzyMethodCanBeReworked(t *testing.T) {
	l := open(t, "tipping").Lesson()
	rules, err := l.System.ParseRules(`if service is not very good and (food is bad or service is poor) then tip is small with 0.5
		if service is good then tip is usual
		if service is superb or food is delicious then tip is generous`)
	if err != nil {
		t.Fatal(err)
	}
	for i, defuzzifier := range fuzzy.Defuzzifiers() {
		t.Run(defuzzifier.String(), func(t *testing.T) {
			l.System = l.System.Clone()
			l.System.Blocks[0] = fuzzy.Block{Rules: rules, And: fuzzy.TNorm(i % 3), Or: fuzzy.SNorm((i + 1) % 3), Implication: fuzzy.TNorm(i % 2)}
			l.System.Outputs[0].Defuzzifier = defuzzifier
			l.System.Outputs[0].Aggregation = []fuzzy.SNorm{fuzzy.BoundedSum, fuzzy.Maximum, fuzzy.Sum, fuzzy.Maximum}[i%4]
			reread(t, l)
		})
	}
}

func TestAVariantKeepsTheLessonsMethod(t *testing.T) {
	for recipe, phrases := range map[string][]string{
		"perceptron-and,fires=above,rate=0.25":                   {"u > 0", "η = 0.25", "θ = 0.2"},
		"perceptron-tanh,slope=2":                                {"tanh(2·u)"},
		"perceptron-adaline":                                     {"e = t − u"},
		"kmeans-blobs,k=4":                                       {"k = 4"},
		"tsp-seven-cities,move=first":                            {"the first move"},
		"som-four-patterns":                                      {"a chain of 2", "η = 0.6", "every other unit h = 0"},
		"som-iris,grid=3x2,topology=hex,neighbourhood=bubble":    {"3×2 hexagonal", "bubble"},
		"tsukamoto-motor":                                        {"z = a + w·(b − a)"},
		"mamdani-motor,defuzzifier=bisector,implication=product": {"bisector", "multiplies"},
	} {
		exercises, err := variants(t.Context(), open(t, recipe).Lesson(), 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, phrase := range phrases {
			if task := strings.Join(exercises[0].task, "\n"); !strings.Contains(task, phrase) {
				t.Errorf("%s does not say %q:\n%s", recipe, phrase, task)
			}
		}
	}
}

func TestARefusalNamesTheCauseAndWhatWorks(t *testing.T) {
	for recipe, cause := range map[string]string{
		"cmeans-overlap": "c-means, not k-means", "kmeans-blobs,k=7": "k is 7", "tsp-roads-town": "road map", "tsp-seven-cities,method=lk": "lk, not 2opt",
		"fuzzy-ages": "no rules", "fuzzy-observation": "fuzzy observations", "mamdani-motor,aggregation=algebraic-sum": "aggregation",
	} {
		_, err := variants(t.Context(), open(t, recipe).Lesson(), 1)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "perceptron-and") {
			t.Errorf("%s: got %v, want %q", recipe, err, cause)
		}
	}
}

func TestTheSeedDecidesTheFile(t *testing.T) {
	write := func(seed uint64) []byte {
		l := open(t, "mamdani-motor").Lesson()
		l.Seed = seed
		form, err := catalog.Open(l)
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), "sheet.pdf")
		err = Write(t.Context(), form, Options{Path: path, Variants: 2})
		pdf, errRead := os.ReadFile(path)
		if err = errors.Join(err, errRead); err != nil {
			t.Fatal(err)
		}
		return pdf
	}
	first := write(1)
	if !bytes.Equal(first, write(1)) || !bytes.Contains(first, []byte("/CreationDate (D:1970")) {
		t.Error("the same seed gave another file, or one that tells the time")
	}
	if bytes.Equal(first, write(2)) {
		t.Error("another seed gave the same file")
	}
}

func TestVariantsDifferAndMoreKeepTheFirst(t *testing.T) {
	l := open(t, "perceptron-and").Lesson()
	few, errFew := variants(t.Context(), l, 3)
	all, errAll := variants(t.Context(), l, MaxVariants)
	if err := errors.Join(errFew, errAll); err != nil {
		t.Fatal(err)
	}
	task := func(e *exercise) string { return e.task[0] + strings.Join(e.givens[0].rows[0], "") }
	if tasks := each(all, task); !slices.Equal(each(few, task), tasks[:3]) || len(slices.Compact(slices.Sorted(slices.Values(tasks)))) != MaxVariants {
		t.Errorf("the tasks are %q", tasks)
	}
}

func TestCancellingKeepsTheOldFile(t *testing.T) {
	for _, at := range []int{1, 3} {
		path := filepath.Join(t.TempDir(), "sheet.pdf")
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		err := Write(lab.WithReporter(ctx, func(done, _ int) {
			if done == at {
				cancel()
			}
		}), open(t, "kmeans-blobs"), Options{Path: path, Variants: 3})
		cancel()
		if kept, _ := os.ReadFile(path); !errors.Is(err, context.Canceled) || string(kept) != "old" {
			t.Errorf("cancelled at %d: %v, and the file has %d bytes", at, err, len(kept))
		}
	}
}

func TestThePagesHoldAllTheTextAndTheTaskNoAnswer(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed")
	}
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, recipe := range []string{"tipping", "rule-grid", "perceptron-pocket", "kmeans-restarts", "som-iris,grid=3x2", "backprop-one-step", "tsp-seven-cities"} {
		path, form := filepath.Join(t.TempDir(), "sheet.pdf"), open(t, recipe)
		errWrite := Write(t.Context(), form, Options{Path: path, Variants: 1})
		text, errRead := exec.Command("pdftotext", "-raw", path, "-").Output()
		exercises, err := variants(t.Context(), form.Lesson(), 1)
		if err = errors.Join(errWrite, errRead, err); err != nil {
			t.Fatal(err)
		}
		task, solution, _ := strings.Cut(squeeze(string(text)), "Solution1")
		expect := func(pages, text string, wanted bool) {
			if strings.Contains(pages, squeeze(text)) != wanted {
				t.Errorf("%s: %q should be printed: %t", recipe, text, wanted)
			}
		}
		e := exercises[0]
		for _, text := range e.task {
			expect(task, text, true)
		}
		for _, l := range e.working {
			expect(solution, l.Text, true)
		}
		for _, given := range e.givens {
			for _, cells := range given.rows {
				expect(task, strings.Join(cells, ""), true)
			}
		}
		for _, answer := range e.answers {
			filled := strings.Join(answer.header, "") + strings.Join(answer.rows[0], "")
			expect(solution, filled, true)
			expect(task, filled, false)
		}
	}
}
