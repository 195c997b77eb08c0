package fuzzy_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fcl"
	"aiviz/algo/fuzzy/fis"
	"aiviz/algo/fuzzy/fll"
)

func writeFile(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func rowsText(rows [][]float64) string {
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(strings.Trim(fmt.Sprint(row), "[]") + "\n")
	}
	return text.String()
}

func run(t testing.TB, program string, args ...string) string {
	t.Helper()
	var messages strings.Builder
	command := exec.Command(program, args...)
	command.Stderr = &messages
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", program, err, out, &messages)
	}
	return string(out)
}

// agree compares a peer's outputs, row after row, with ours, as a share of the range.
func agree(t *testing.T, s *fuzzy.System, rows [][]float64, printed string, share float64) {
	t.Helper()
	words := strings.Fields(printed)
	if len(words) != len(rows)*len(s.Outputs) {
		t.Fatalf("the peer printed %s", printed)
	}
	e, theirs, ours := compile(t, s), numbers(t, words), make([]float64, len(s.Outputs))
	for i, row := range rows {
		e.Evaluate(row, ours)
		for j, o := range s.Outputs {
			if got := theirs[i*len(ours)+j]; !near(got, ours[j], share*(o.Max-o.Min)) {
				t.Errorf("%s at %v: the peer gives %v, and we %v", o.Name, row, got, ours[j])
			}
		}
	}
}

// unusual has what fuzzylite can only be given in another form.
func unusual(t testing.TB) []named {
	hedged := motor(t)
	hedged.Outputs[0].Terms[1] = term("medium", fuzzy.SigmoidExcess, 30, 0.3, 60, 0.8)
	hedged.Inputs[0].Terms[0].Height = 0.8
	hedged.Outputs = append(hedged.Outputs, fuzzy.Output{
		Variable: variable("fuel use", -9, 9,
			fuzzy.Term{Name: "max", Shape: fuzzy.Formula, Formula: "-(temperature/50)^2 + 1e-2*(speed > 40 and 2)"},
			term("-1", fuzzy.Constant, -1)),
		Defuzzifier: fuzzy.WeightedAverage,
	})
	withRules(t, hedged, `if not (temperature is warm or temperature is hot) then speed is not low
		if temperature is power 3 warm then somewhat (speed is medium) and "fuel use" is max
		if temperature is power 4 hot then speed is extremely high and "fuel use" is -1
		if temperature is seldom cold then "fuel use" is -1 with 0.25`)
	sums := motor(t)
	sums.Outputs[0].Defuzzifier, sums.Gamma, sums.Blocks[0].Implication = fuzzy.CentreOfSums, 2, fuzzy.HamacherProduct
	systems := []named{{"hedged", hedged}, {"centre-of-sums", sums}}
	for _, selection := range fuzzy.Selections() {
		s := grid(2, 3, fuzzy.Gaussian, fuzzy.Constant)
		s.Outputs[0].Defuzzifier = fuzzy.WeightedSum
		s.Blocks[0].Activation = fuzzy.Activation{Selection: selection, Count: 2, Threshold: 0.05, Comparison: fuzzy.Below}
		s.Blocks[0].And = fuzzy.Product
		for i := range 3 { // wide enough to stay above fuzzylite's least strength
			s.Inputs[0].Terms[i].Params[1], s.Inputs[1].Terms[i].Params[1] = 0.6, 0.7
		}
		systems = append(systems, named{selection.String(), s})
	}
	return systems
}

// peerSystems are the systems to give a peer, each with inputs inside its ranges.
func peerSystems(t *testing.T, own []named, visit func(c named, rows [][]float64)) {
	for _, c := range own {
		visit(c, randomRows(c.system, 6))
	}
	if os.Getenv("AIVIZ_CASES") == "" {
		t.Log("AIVIZ_CASES is not set, so only generated systems are tried")
		return
	}
	for _, c := range recordedCases(t) {
		var rows [][]float64
		for _, row := range c.rows[:min(len(c.rows), 4)] {
			row = slices.Clone(row[:len(c.system.Inputs)])
			for i, v := range c.system.Inputs {
				row[i] = min(max(row[i], v.Min), v.Max)
			}
			rows = append(rows, row)
		}
		visit(named{c.name, c.system}, rows)
	}
}

func TestFuzzyliteReadsOurFiles(t *testing.T) {
	if _, err := exec.LookPath("fuzzylite"); err != nil {
		t.Skip("fuzzylite is not installed")
	}
	faults := map[string]string{
		"traps/two-plateaus.fis": "fuzzylite takes the mean of the first plateau only",
		"traps/bisector.fis":     "fuzzylite takes the far side of a gap",
	}
	peerSystems(t, unusual(t), func(c named, rows [][]float64) {
		t.Run(c.name, func(t *testing.T) {
			if faults[c.name] != "" {
				t.Skip(faults[c.name])
			}
			for i := range c.system.Outputs {
				c.system.Outputs[i].Resolution = 10_000
			}
			text, _, err := fll.Format(c.system)
			if err != nil && strings.Contains(err.Error(), "gathers") {
				t.Skip(err)
			} else if err != nil {
				t.Fatal(err)
			}
			// fuzzylite ignores a strength under 1e-6.
			e := compile(t, c.system)
			if rows = slices.DeleteFunc(rows, func(row []float64) bool {
				ex, err := e.Explain(row)
				return err == nil && slices.ContainsFunc(ex.Outputs, func(r fuzzy.Result) bool { return r.TotalWeight > 0 && r.TotalWeight < 0.01 })
			}); len(rows) == 0 {
				t.Skip("every strength is too small for fuzzylite")
			}
			table := writeFile(t, "rows.fld", rowsText(rows))
			evaluate := func(name, text string) string {
				return run(t, "fuzzylite", "-i", writeFile(t, name, text), "-of", "fld", "-d", table,
					"-decimals", "9", "-dheader", "false", "-dinputs", "false")
			}
			agree(t, c.system, rows, evaluate("system.fll", text), 5e-4)
			if text, _, err = fcl.FormatDialect(c.system, fcl.Fuzzylite); err == nil && !strings.HasPrefix(c.name, "jfuzzy") &&
				c.name != "traps/narrow-output.fis" { // a .fcl cannot ask for more than 100 samples
				agree(t, c.system, rows, evaluate("system.fcl", text), 2e-2)
			}
		})
	})
}

func TestOctaveReadsOurFiles(t *testing.T) {
	const load = "pkg load fuzzy-logic-toolkit;"
	if exec.Command("octave-cli", "--norc", "--eval", load).Run() != nil {
		t.Skip("Octave's fuzzy toolkit is not installed")
	}
	hedged := motor(t)
	hedged.Inputs[0].Terms[2], hedged.Outputs[0].Terms[1].Name = term("hot", fuzzy.Ramp, 50, 80), "half way"
	withRules(t, hedged, `if temperature is not very cold then speed is somewhat "half way" with 0.5
		if temperature is power 3 hot then speed is not low`)
	script, cases, tables := load, []named{}, [][][]float64{}
	peerSystems(t, []named{{"motor", motor(t)}, {"hedged", hedged}}, func(c named, rows [][]float64) {
		for i := range c.system.Outputs {
			c.system.Outputs[i].HasDefault, c.system.Outputs[i].LockPrevious = false, false
		}
		// Octave is slow, has no answer when no rule fires, aggregates a lone rule along the wrong
		// axis, samples too coarsely for the ip systems, and gives a bisector outside the range.
		e, outputs := compile(t, c.system), make([]float64, len(c.system.Outputs))
		rows = slices.DeleteFunc(rows, func(row []float64) bool { return !e.Evaluate(row, outputs) })
		text, _, err := fis.FormatOctave(c.system)
		if n := c.system.RuleCount(); err != nil || len(rows) == 0 || n == 1 || n > 16 ||
			strings.Contains(c.name, "/ip") || c.system.Outputs[0].Defuzzifier == fuzzy.Bisector {
			return
		}
		rows = rows[:min(len(rows), 2)]
		script += fmt.Sprintf("printf('%%.9g ', evalfis([%s], readfis('%s'), 1001)'); disp('');\n",
			strings.ReplaceAll(rowsText(rows), "\n", ";"), writeFile(t, "system.fis", text))
		cases, tables = append(cases, c), append(tables, rows)
	})
	printed := strings.Split(run(t, "octave-cli", "--norc", writeFile(t, "check.m", script)), "\n")
	for i, c := range cases {
		t.Run(c.name, func(t *testing.T) { agree(t, c.system, tables[i], printed[min(i, len(printed)-1)], 2e-3) })
	}
}
