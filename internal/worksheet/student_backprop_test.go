package worksheet

import (
	"strings"
	"testing"
)

// backprop takes every formula from the task's own words.
func (s student) backprop() [][][]string {
	decimals := int(numbers(s.read("Δw to ", " decimals"))[0])
	given, target, rate := s.givens[0], s.value("target t"), s.value("η")
	values := []float64{1, s.value("x₁"), s.value("x₂")}
	last := len(given.rows) - 1
	sums, deltas := make([]float64, last+1), make([]float64, last+1)
	weight := func(unit, from int) float64 { return append(numbers(given.rows[unit][from+1]), 0)[0] }
	work := func(formula string, unit int) float64 {
		return s.calculate(formula, map[string]any{"v": sums[unit], "y": append(values, 0)[3+unit], "t": target})
	}
	for unit := range given.rows {
		for from, a := range values {
			sums[unit] += weight(unit, from) * a
		}
		formula := s.read("hidden unit gives y = ", ". ")
		if unit == last {
			formula = s.read("output unit gives y = ", ". ")
		}
		values = append(values, rounded(work(formula, unit), decimals))
	}
	deltas[last] = rounded(work(s.read("has δ = ", ". "), last), decimals)
	slope := strings.Replace(s.read("The slope is ", ".\n"), "1 if v > 0, and otherwise 0", "v > 0 ? 1 : 0", 1)
	for unit := range last {
		deltas[unit] = rounded(work(slope, unit)*weight(last, 3+unit)*deltas[last], decimals)
	}
	var units, changes, moved [][]string
	for unit, cells := range given.rows {
		units = append(units, line(cells[0], sums[unit], values[3+unit], deltas[unit]))
		change, after := row(cells[0], cells[1:]), row(cells[0], cells[1:])
		for from, cell := range cells[1:] {
			if cell != "–" {
				step := rounded(rate*deltas[unit]*values[from], decimals)
				change[from+1], after[from+1] = written(step), written(weight(unit, from)+step)
			}
		}
		changes, moved = append(changes, change), append(moved, after)
	}
	return [][][]string{units, {line("E", rounded(work(s.read("E = ", ".\n"), last), decimals))}, changes, moved}
}

func TestABackpropagationStepCanBeReworkedAndKeepsTheMethod(t *testing.T) {
	for changes, phrase := range map[string]string{
		"": "η = 1.", ",activation=tanh,rate=0.25": "η = 0.25", ",activation=ReLU,loss=cross-entropy": "ln(y)", ",activation=sine,output-units=linear": "radians",
		",activation=linear,output-units=tanh": "tanh(v)", ",hidden=3": "h₃", ",hidden=1,shortcuts=true": "exp", ",hidden=8 8,rate=0.003": "η = 0.5",
	} {
		t.Run(changes, func(t *testing.T) {
			l := open(t, "backprop-one-step"+changes).Lesson()
			reread(t, l)
			exercises, err := variants(t.Context(), l, 1)
			if err != nil {
				t.Fatal(err)
			}
			given := exercises[0].givens[0]
			if task := strings.Join(append(given.header, exercises[0].task...), "\n"); !strings.Contains(task, phrase) {
				t.Errorf("no %q in:\n%s", phrase, task)
			}
			if shortcut := given.rows[len(given.rows)-1][2] != "–"; shortcut != strings.Contains(changes, "shortcuts") {
				t.Errorf("the weights are %v", given.rows)
			}
		})
	}
}
