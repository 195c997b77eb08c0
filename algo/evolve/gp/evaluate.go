package gp

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"aiviz/algo/points"
)

// Cases are the rows to fit, held column by column.
type Cases struct {
	Inputs  [][]float64
	Targets []float64
}

// CasesOf takes some rows of a table whose last column is the target.
func CasesOf(table points.Set, rows []int) Cases {
	columns := make([][]float64, table.Dim)
	for j := range columns {
		columns[j] = make([]float64, len(rows))
		for i, row := range rows {
			columns[j][i] = table.At(row)[j]
		}
	}
	return Cases{Inputs: columns[:table.Dim-1], Targets: columns[table.Dim-1]}
}

// SampleRows returns all of n rows if they are few enough. If not, it draws one from each of most equal stretches.
func SampleRows(n, most int, seed uint64) []int {
	random, rows := rand.New(rand.NewPCG(seed, 1)), make([]int, min(n, most))
	for i := range rows {
		from, to := i*n/len(rows), (i+1)*n/len(rows)
		rows[i] = from + random.IntN(to-from)
	}
	return rows
}

func (c Cases) check() error {
	switch {
	case len(c.Targets) == 0 || len(c.Inputs) == 0:
		return errors.New("there must be a row, and an input beside the target")
	case len(c.Targets) > MaxCases:
		return fmt.Errorf("there are %d rows, past the limit of %d", len(c.Targets), MaxCases)
	}
	for j, column := range append(slices.Clip(c.Inputs), c.Targets) {
		if len(column) != len(c.Targets) {
			return fmt.Errorf("column %d has %d rows, and the target has %d", j+1, len(column), len(c.Targets))
		}
		if i := slices.IndexFunc(column, func(v float64) bool { return !points.Finite(v) }); i >= 0 {
			return fmt.Errorf("row %d, column %d: %g is not a finite number", i+1, j+1, column[i])
		}
	}
	return nil
}

// Loss is what a point adds to a program's error.
type Loss uint8

// The losses.
const (
	Absolute Loss = iota
	Squared
)

// Of is the loss at one point. An output within 1e-13 of the target's size differs only by rounding, and costs nothing.
func (l Loss) Of(output, target float64) float64 {
	switch miss := math.Abs(output - target); {
	case miss <= 1e-13*math.Abs(target):
		return 0
	case l == Squared:
		return float64(miss * miss)
	default:
		return miss
	}
}

// Sum adds up the losses. It is +Inf if any output, or the sum, is not finite.
func (l Loss) Sum(outputs, targets []float64) (sum float64) {
	for i, target := range targets {
		sum += l.Of(outputs[i], target)
	}
	if math.IsNaN(sum) {
		return math.Inf(1)
	}
	return sum
}

// Values returns the program's output for each row of at least one column of inputs.
func (p Program) Values(inputs [][]float64) []float64 {
	return slices.Clone(new(machine).run(p, inputs))
}

// machine runs a program a node at a time on whole columns, so that a node is decoded once for all rows.
type machine struct {
	stack [][]float64
	// scratch has a column for each place on the stack.
	scratch [][]float64
}

// run's result is valid until the next call, which must have as many rows.
func (m *machine) run(p Program, inputs [][]float64) []float64 {
	stack := m.stack[:0]
	for _, node := range slices.Backward(p) {
		if node.Op == Input {
			stack = append(stack, inputs[node.Input])
			continue
		}
		top, place := len(stack)-1, len(stack)-node.Op.Arity()
		for len(m.scratch) <= place {
			m.scratch = append(m.scratch, make([]float64, len(inputs[0])))
		}
		out := m.scratch[place]
		switch node.Op.Arity() {
		case 0:
			for i := range out {
				out[i] = node.Value
			}
		case 1:
			unary(node, out, stack[top])
		case 2:
			binary(node.Op, out, stack[top], stack[top-1])
		default:
			choose(out, stack[top], stack[top-1], stack[top-2])
		}
		stack = append(stack[:place], out)
	}
	m.stack = stack
	return stack[0]
}

func unary(node Node, out, a []float64) {
	var f func(float64) float64
	switch node.Op {
	case Sin:
		f = math.Sin
	case Cos:
		f = math.Cos
	case Exp:
		f = math.Exp
	case Log:
		f = protectedLog
	case Sqrt:
		f = func(x float64) float64 { return math.Sqrt(math.Abs(x)) }
	case Abs:
		f = math.Abs
	case Negate:
		f = func(x float64) float64 { return -x }
	default:
		f = func(x float64) float64 { return math.Pow(x, node.Value) }
	}
	for i, x := range a {
		out[i] = f(x)
	}
}

func protectedLog(x float64) float64 {
	if x == 0 {
		return 0
	}
	return math.Log(math.Abs(x))
}

func binary(op Op, out, a, b []float64) {
	a, b = a[:len(out)], b[:len(out)]
	switch op {
	case Add:
		for i := range out {
			out[i] = a[i] + b[i]
		}
	case Subtract:
		for i := range out {
			out[i] = a[i] - b[i]
		}
	case Multiply:
		for i := range out {
			out[i] = a[i] * b[i]
		}
	case Divide:
		for i := range out {
			if b[i] == 0 {
				out[i] = 1
			} else {
				out[i] = a[i] / b[i]
			}
		}
	case Greater:
		binary(Less, out, b, a)
	default:
		for i := range out {
			if a[i] < b[i] {
				out[i] = 1
			} else {
				out[i] = 0
			}
		}
	}
}

func choose(out, condition, then, otherwise []float64) {
	for i := range out {
		if condition[i] > 0 {
			out[i] = then[i]
		} else {
			out[i] = otherwise[i]
		}
	}
}
