package worksheet

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/expr-lang/expr"
)

// A student sees only the printed task, and shares no arithmetic with the product.
type student struct {
	*testing.T
	text   string
	givens []table
}

var plain = strings.NewReplacer("−", "-", "\u00a0", " ", "·", "*", "²", "**2", "√", "sqrt")

func (s student) told(words string) bool { return strings.Contains(s.text, words) }

// read returns the text between two phrases of the task.
func (s student) read(before, after string) string {
	_, rest, begins := strings.Cut(s.text, before)
	text, _, ends := strings.Cut(rest, after)
	if !begins || !ends {
		s.Fatalf("the task does not say %q … %q:\n%s", before, after, s.text)
	}
	return text
}

// value is the number that the task gives a symbol, or 0.
func (s student) value(symbol string) float64 {
	if found := regexp.MustCompile(symbol + ` = (−?[\d.]*\d)`).FindStringSubmatch(s.text); found != nil {
		return numbers(found[1])[0]
	}
	return 0
}

var numeral = regexp.MustCompile(`-?\d+(\.\d+)?`)

func numbers(text string) (all []float64) {
	for _, found := range numeral.FindAllString(plain.Replace(text), -1) {
		x, _ := strconv.ParseFloat(found, 64)
		all = append(all, x)
	}
	return all
}

func pointsOf(t table) [][]float64 { return each(t.rows[0][1:], numbers) }

func rounded(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Copysign(math.Floor(math.Abs(x)*scale+0.5+1e-7), x) / scale
}

// written has all of a number's digits, so that an answer that was silently rounded differs.
func written(x float64) string {
	return strings.ReplaceAll(strconv.FormatFloat(rounded(x, 9)+0, 'f', -1, 64), "-", "−")
}

func pair(v []float64) string { return "(" + written(v[0]) + ", " + written(v[1]) + ")" }

func line(label string, values ...float64) []string { return row(label, each(values, written)) }

// calculate evaluates a printed formula or tuple, and fails on words and unknown symbols.
func calculate(formula string, symbols map[string]any) ([]float64, error) {
	symbols["exp"], symbols["tanh"], symbols["sqrt"] = math.Exp, math.Tanh, math.Sqrt
	symbols["ln"], symbols["sin"], symbols["cos"] = math.Log, math.Sin, math.Cos
	formula = plain.Replace(formula)
	program, err := expr.Compile("["+formula+"]", expr.Env(symbols))
	if err != nil && strings.HasPrefix(formula, "(") {
		program, err = expr.Compile("["+formula[1:len(formula)-1]+"]", expr.Env(symbols))
	}
	if err != nil {
		return nil, err
	}
	result, err := expr.Run(program, symbols)
	if err != nil {
		return nil, err
	}
	return each(result.([]any), func(v any) float64 {
		x, _ := strconv.ParseFloat(fmt.Sprint(v), 64)
		return x
	}), nil
}

func (s student) calculate(formula string, symbols map[string]any) float64 {
	values, err := calculate(formula, symbols)
	if err != nil {
		s.Fatalf("cannot work out %s: %v", formula, err)
	}
	return values[0]
}

// smallest fails on a tie, which would leave the student in doubt.
func (s student) smallest(values []float64) (best int) {
	for i, v := range values {
		if v < values[best] {
			best = i
		}
	}
	for i, v := range values {
		if i != best && v-values[best] < 0.05 {
			s.Errorf("a near tie in %v", values)
		}
	}
	return best
}

func apart(a, b []float64) float64 { return (a[0]-b[0])*(a[0]-b[0]) + (a[1]-b[1])*(a[1]-b[1]) }

func (s student) kmeans() (tables [][][]string) {
	data, centres := pointsOf(s.givens[0]), pointsOf(s.givens[1])
	var moves [][]string
	var previous string
	for round := 1; round < 10; round++ {
		var rows [][]string
		for j, c := range centres {
			rows = append(rows, line("d² to "+s.givens[1].header[j+1], each(data, func(p []float64) float64 { return apart(p, c) })...))
		}
		clusters, totals, inertia := []string{"cluster"}, make([][3]float64, len(centres)), 0.0
		for _, p := range data {
			j := s.smallest(each(centres, func(c []float64) float64 { return apart(p, c) }))
			clusters, inertia = append(clusters, fmt.Sprint(j+1)), inertia+apart(p, centres[j])
			totals[j] = [3]float64{totals[j][0] + p[0], totals[j][1] + p[1], totals[j][2] + 1}
		}
		if tables = append(tables, append(rows, clusters)); fmt.Sprint(clusters) == previous {
			return append(tables, moves, [][]string{line("inertia", inertia)})
		}
		previous, centres = fmt.Sprint(clusters), each(totals, func(t [3]float64) []float64 { return []float64{t[0] / t[2], t[1] / t[2]} })
		moves = append(moves, row(fmt.Sprint("round ", round), each(centres, pair)))
	}
	return nil
}

func (s student) twoOpt() [][][]string {
	length := func(tour string) (total float64) {
		for i := range len(tour) - 1 {
			total += numbers(s.givens[0].rows[tour[i]-'A'][tour[i+1]-'A'+1])[0]
		}
		return total
	}
	var gains, moves [][]string
	for tour, round := s.read("the tour ", " "), 1; ; round++ {
		cells, next, move := []string{fmt.Sprint("round ", round)}, tour, []string{"–", "–", "–"}
		for _, edges := range []string{"13", "14", "15", "24", "25", "26", "35", "36", "46"} {
			if next != tour && s.told("make the first move") {
				cells = append(cells, "–")
				continue
			}
			i, j, tried := edges[0]-'0', edges[1]-'0', []byte(tour)
			for k := i; k < j; k++ {
				tried[k] = tour[i+j-1-k]
			}
			gain := written(length(tour) - length(string(tried)))
			if cells = append(cells, gain); length(string(tried)) < length(next) {
				next = string(tried)
				move = []string{tour[i-1:i+1] + ", " + tour[j-1:j+1], next[i-1:i+1] + ", " + next[j-1:j+1], gain}
			}
		}
		gains, moves = append(gains, cells), append(moves, append([]string{fmt.Sprint(round), tour, written(length(tour))}, move...))
		if next == tour {
			return [][][]string{gains, moves}
		}
		tour = next
	}
}

func (s student) perceptron() [][][]string {
	samples, w := pointsOf(s.givens[0]), [3]float64{s.value("w₀"), s.value("w₁"), s.value("w₂")}
	target := func(i int) float64 { return numbers(s.givens[0].rows[1][i+1])[0] }
	net := func(w [3]float64, x []float64) float64 { return rounded(w[0]+w[1]*x[0]+w[2]*x[1]-s.value("θ"), 9) }
	holds := func(condition string, u float64) bool {
		return u > numbers(condition)[0] || u == numbers(condition)[0] && strings.Contains(condition, "≥")
	}
	wrong := func(w [3]float64) (count float64) {
		for i, x := range samples {
			if holds(s.read("The unit fires if u", ","), net(w, x)) != (target(i) == 1) {
				count++
			}
		}
		return count
	}
	keep, from := func(x float64) float64 { return rounded(x, 2) }, 1
	if s.told("Do not round") {
		keep = func(x float64) float64 { return x }
	}
	if s.told(" to w₀") {
		from = 0
	}
	var rows [][]string
	pocket, epochs := w, numbers(regexp.MustCompile(`\d epochs`).FindString(s.text))[0]
	for epoch, erred := 1, true; epoch <= int(epochs) && (erred || !s.told("without errors")); epoch++ {
		erred = false
		for i, x := range samples {
			cells := []float64{net(w, x)}
			switch {
			case s.told("y = 1 if") && holds(s.read("y = 1 if u", ","), cells[0]):
				cells = append(cells, 1)
			case s.told("y = 1 if"):
				cells = append(cells, numbers(s.read("otherwise ", "."))[0])
			case s.told("The output is"):
				cells = append(cells, keep(s.calculate(s.read("The output is y = ", ".\n"), map[string]any{"u": cells[0]})))
			}
			if s.told("e = t − ") {
				cells = append(cells, target(i)-cells[len(cells)-1])
			}
			signal := cells[len(cells)-1]
			erred = erred || signal != 0
			for j := from; j < 3; j++ {
				w[j] = keep(w[j] + s.value("η")*signal*[]float64{1, x[0], x[1]}[j])
			}
			if cells = append(cells, w[from:]...); s.told("pocket") {
				if cells = append(cells, wrong(w)); wrong(w) < wrong(pocket) {
					pocket = w
				}
			}
			rows = append(rows, row(fmt.Sprint(epoch), line(s.givens[0].header[i+1], cells...)))
		}
	}
	if s.told("pocket") {
		return [][][]string{rows, {append(line("pocket", pocket[from:]...), written(wrong(pocket)))}}
	}
	return [][][]string{rows}
}

func (s student) som() [][][]string {
	samples, weights := pointsOf(s.givens[0]), pointsOf(s.givens[1])
	dot, batch, rate := s.told("dot product"), s.told("batch"), s.value("η")
	var rows [][]string
	move := func(label string, to func(unit, axis int) float64, moves func(unit int) bool) {
		for j := range weights {
			if !moves(j) {
				continue
			}
			v := []float64{to(j, 0), to(j, 1)}
			if dot {
				v = []float64{rounded(v[0], 3), rounded(v[1], 3)}
				length := rounded(math.Sqrt(v[0]*v[0]+v[1]*v[1]), 3)
				v = []float64{v[0] / length, v[1] / length}
			}
			weights[j] = []float64{rounded(v[0], 2), rounded(v[1], 2)}
		}
		rows = append(rows, row(label, row("new w", each(weights, pair))))
	}
	totals := make([][3]float64, len(weights))
	for i, x := range samples {
		name, score, scores := s.givens[0].header[i+1], "d²", each(weights, func(w []float64) float64 { return apart(x, w) })
		losses := scores
		if s.told("Round d²") {
			scores = each(scores, func(d float64) float64 { return rounded(d, 2) })
		}
		if dot {
			score, scores = "x·w", each(weights, func(w []float64) float64 { return x[0]*w[0] + x[1]*w[1] })
			losses = each(scores, func(a float64) float64 { return -a })
		}
		winner, h := s.smallest(losses), make([]float64, len(weights))
		h[winner] = 1
		for j := range h {
			if s.told("0.5 to the power g²") {
				h[j] = math.Pow(0.5, numbers(s.givens[2].rows[winner][j+1])[0])
			} else if s.told("bubble") && numbers(s.givens[2].rows[winner][j+1])[0] <= 1 {
				h[j] = 1
			}
			totals[j] = [3]float64{totals[j][0] + h[j]*x[0], totals[j][1] + h[j]*x[1], totals[j][2] + h[j]}
		}
		if rows = append(rows, row(name, line(score, scores...)), row(name, line("h", h...))); batch {
			continue
		}
		move(name, func(j, axis int) float64 {
			if dot {
				return weights[j][axis] + rate*h[j]*x[axis]
			}
			return weights[j][axis] + rate*h[j]*(x[axis]-weights[j][axis])
		}, func(j int) bool { return h[j] > 0 })
	}
	if batch {
		move("all", func(j, axis int) float64 { return totals[j][axis] / totals[j][2] }, func(j int) bool { return totals[j][2] > 0 })
	}
	return [][][]string{rows}
}
