package digits

import (
	"fmt"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func ending(r *neural.Run) string {
	switch {
	case r.Ending == neural.Converged:
		return "every output is within " + number.Show(r.Tolerance) + " of its target"
	case r.Ending == neural.Stalled:
		return "stalled: the error has all but stopped falling"
	case r.Ending == neural.OutOfEpochs:
		return "the epoch limit is reached"
	case r.Diverged():
		return "diverged: the weights grew without bound"
	}
	return "still training"
}

func (m *model) working(r *neural.Run, got reading) plotting.Working {
	n := &lab.Notebook{}
	n.Code = []string{"draw small random weights", "for each example: pass it forward, pass δ back, add η·δ·x to each weight", "stop when every output is near its target"}
	switch {
	case r.Ending != neural.Running:
		n.Head(3, "Ended after "+number.Count(r.Epoch, "epoch", "epochs"))
		n.Line("The cause: " + ending(r) + ".")
	case r.Stage == neural.Ready:
		n.Head(1, fmt.Sprintf("A %d-%d-%d network, untrained", pixels, m.hidden, classes))
		n.Line("Its weights are drawn from ±" + number.Show(m.spread) + ". Play to train it.")
	default:
		m.workSample(n, r)
	}
	n.Gap()
	n.Line(fmt.Sprintf("It reads %d of its %d examples rightly.", m.recognised(r.Net, 1, 0), len(m.examples)))
	if rounds := mostExamples / len(m.examples); m.noise > 0 {
		n.Line(fmt.Sprintf("With %s turned over: %d of %d tries.", number.Count(m.noise, "pixel", "pixels"), m.recognised(r.Net, rounds, m.noise), rounds*len(m.examples)))
	}
	n.Result(fmt.Sprintf("The pad reads as %d: the largest output is %s = %s.", got.digit, outputName(got.digit), number.Show(got.outputs[got.digit])))
	return n.Working
}

// workSample follows the step into the output that should be 1, and the weight of it that moves most.
func (m *model) workSample(n *lab.Notebook, r *neural.Run) {
	digit, got := m.digitOf(r.Sample), readingOf(r.Net, &r.Pass)
	what := "the digit"
	if r.Sample >= len(m.examples) {
		what = "a noisy"
	}
	n.Head(2, fmt.Sprintf("Epoch %d: %s %d", r.Epoch, what, digit))
	name, output, delta := outputName(digit), got.outputs[digit], r.Deltas[r.Net.Output().First+digit]
	n.Line(fmt.Sprintf("%s = 1/(1 + exp(%s)) = %s", name, number.Show(-r.Pass.Sums[r.Net.Output().First+digit]), number.Show(output)))
	n.Aside("Its target t is 1; the other nine have 0.")
	n.Line("E = ½Σ(t − o)² = " + number.Show(r.Error))
	n.Aside("δ = (t − o)·o·(1 − o)")
	miss := number.Difference(1, output)
	n.Line(fmt.Sprintf("δ = %s·%s·%s = %s", miss, number.Show(output), miss, number.Show(delta)))
	j := floats.MaxIdx(got.hidden)
	n.Aside(fmt.Sprintf("From %s to %s: Δw = η·δ·%s", hiddenName(j), name, hiddenName(j)))
	n.Line(fmt.Sprintf("Δw = %s·%s·%s = %s", number.Show(r.Rate), number.Operand(delta), number.Show(got.hidden[j]), number.Show(r.Change[r.Net.Index(outputLayer, digit)+j+1])))
}
