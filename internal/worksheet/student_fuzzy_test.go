package worksheet

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
)

// gradeOf reads a printed triangle or trapezoid.
func gradeOf(definition string) func(x float64) float64 {
	p := numbers(definition)
	a, b, c, d := p[0], p[1], p[len(p)-2], p[len(p)-1]
	return func(x float64) float64 {
		switch {
		case x >= b && x <= c:
			return 1
		case x > a && x < b:
			return (x - a) / (b - a)
		case x > c && x < d:
			return (d - x) / (d - c)
		}
		return 0
	}
}

// truth reads a condition from the left, with “and” binding tighter than “or”.
func (s student) truth(words *[]string, grades map[string]float64, level int) float64 {
	next := func() string {
		word := (*words)[0]
		*words = (*words)[1:]
		return word
	}
	apply := func(phrase string, p, q float64) float64 {
		return s.calculate(regexp.MustCompile("“" + phrase + `” is (.*?)[;.]`).FindStringSubmatch(s.text)[1], map[string]any{"p": p, "q": q})
	}
	if level < 2 {
		op, value := []string{"or", "and"}[level], s.truth(words, grades, level+1)
		for (*words)[0] == op {
			next()
			value = apply("p "+op+" q", value, s.truth(words, grades, level+1))
		}
		return value
	}
	var term func(variable string) float64
	term = func(variable string) float64 {
		word := next()
		if word == "not" || word == "very" {
			return apply(word+" p", term(variable), 0)
		}
		return grades[variable+" "+word]
	}
	variable := next()
	if variable == "(" {
		defer next()
		return s.truth(words, grades, 0)
	}
	next()
	return term(variable)
}

// inference also gets the printed answers, as it checks their strips instead of finding corners itself.
func (s student) inference(printed []table) (tables [][][]string) {
	variables, inputs, grades, sets := s.givens[0].rows, map[string]any{}, map[string]float64{}, map[string]string{}
	for i, v := range variables {
		cells := []string{"grade"}
		for _, term := range strings.Split(strings.ReplaceAll(v[2], "\u00a0", " "), ";  ") {
			name, definition, _ := strings.Cut(term, ": ")
			if i == len(variables)-1 {
				sets[name] = definition
				continue
			}
			inputs[v[0]], grades[v[0]+" "+name] = s.value(v[0]), gradeOf(definition)(s.value(v[0]))
			cells = append(cells, written(grades[v[0]+" "+name]))
		}
		if i < len(variables)-1 {
			tables = append(tables, [][]string{cells})
		}
	}
	var firing [][]string
	var implied []func(float64) float64
	var moment, weight float64
	for _, rule := range s.givens[1].rows {
		words := strings.Fields(strings.NewReplacer("(", "( ", ")", " )").Replace(rule[1]))[1:]
		w := s.truth(&words, grades, 0)
		if len(words) > 4 {
			w *= numbers(words[5])[0]
		}
		if w < 1e-12 {
			continue
		}
		cells, set := []string{rule[0], written(w), words[3]}, sets[words[3]]
		if s.told("Σw·z") {
			var z float64
			switch p := numbers(set); {
			case strings.HasPrefix(set, "ramp"):
				z = p[0] + w*(p[1]-p[0])
			case strings.HasPrefix(set, "tr"):
				z = (p[1] + p[len(p)-2]) / 2
			default:
				z = s.calculate(set, inputs)
			}
			cells, moment, weight = append(cells, written(z), written(w*z)), moment+w*z, weight+w
		} else if grade := gradeOf(set); s.told("cuts its output set off") {
			implied = append(implied, func(x float64) float64 { return min(w, grade(x)) })
		} else {
			implied = append(implied, func(x float64) float64 { return w * grade(x) })
		}
		firing = append(firing, cells)
	}
	tables = append(tables, firing)
	answer, output := moment, variables[len(variables)-1]
	if s.told("weighted average") {
		answer /= weight
	} else if implied != nil {
		var rows [][]string
		rows, answer = s.defuzzify(implied, numbers(output[1]), printed[len(printed)-2])
		tables = append(tables, rows)
	}
	return append(tables, [][]string{line(output[0], rounded(answer, int(numbers(s.read("the answer, to ", " "))[0])))})
}

func (s student) defuzzify(implied []func(float64) float64, limits []float64, printed table) (rows [][]string, answer float64) {
	highest, capped := s.told("the highest of these"), s.told("at most 1")
	aggregate := func(x float64) (y float64) {
		for _, set := range implied {
			if highest {
				y = max(y, set(x))
			} else if y += set(x); capped {
				y = min(y, 1)
			}
		}
		return y
	}
	if s.told("that stretch") {
		height, from, to := 0.0, 0.0, 0.0
		for i := limits[0] * 100; i <= limits[1]*100; i++ {
			if y := aggregate(i / 100); y > height+1e-9 {
				height, from, to = y, i/100, i/100
			} else if y > height-1e-9 {
				to = i / 100
			}
		}
		places := map[string]float64{"middle": (from + to) / 2, "left end": from, "right end": to}
		return [][]string{each([]float64{height, from, to}, written)}, places[s.read("The answer is the ", " of that")]
	}
	var strips [][]float64
	var area, moments float64
	for _, cells := range printed.rows {
		p := numbers(strings.Join(cells[1:5], " "))
		p = append(p, (p[2]-p[0])*(p[1]+p[3])/2)
		if s.told("ΣS") {
			formula := strings.NewReplacer("₁", "1", "₂", "2").Replace(s.read("S = ", ". "))
			p = append(p, s.calculate(formula, map[string]any{"x1": p[0], "y1": p[1], "x2": p[2], "y2": p[3]}))
			moments += p[5]
		}
		rows, strips, area = append(rows, line(cells[0], p...)), append(strips, p), area+p[4]
	}
	for i := range 997 {
		x, y := limits[0]+(limits[1]-limits[0])*(float64(i)+1/math.Pi)/997, 0.0
		for _, p := range strips {
			if p[0] < x && x < p[2] {
				y += p[1] + (p[3]-p[1])*(x-p[0])/(p[2]-p[0])
			}
		}
		if math.Abs(y-aggregate(x)) > 1e-9 {
			s.Fatalf("at %g the strips are %g high, and the set %g\n%s", x, y, aggregate(x), fmt.Sprint(s.givens, printed))
		}
	}
	if s.told("ΣS/(6·ΣA)") {
		return rows, moments / (6 * area)
	}
	rest := area / 2
	p := strips[slices.IndexFunc(strips, func(p []float64) bool { rest -= p[4]; return rest < 0 })]
	return rows, p[2] + rest/p[3]
}
