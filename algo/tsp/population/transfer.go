package population

import (
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp"
)

// Transfer is one infection. Its target is Step.Individual.
type Transfer struct {
	Source int
	// Cities is the run, in the order in which the target gets it. The source has it from the
	// position First on, wrapping round the end; or, if Backwards, from that position back.
	Cities    []int
	First     int
	Backwards bool
	// Position counts the target's cities before the run, its own copies still among them.
	Position int
}

// Transfer details the last step, which is empty unless it was Transferring.
func (r *Run) Transfer() Transfer {
	if r.Last.Phase != Transferring {
		return Transfer{}
	}
	t := &r.transfer
	return Transfer{t.source, tsp.Convert[int](t.run), t.first, t.backwards, t.position}
}

type transfer struct {
	source, first, position int
	backwards               bool
	// run is replaced by each infection, and never changed.
	run    []int32
	fitter fitter
}

func (r *Run) infect() {
	source, i := evolve.Infection(&r.random, r.Lengths)
	target := r.begin(i)
	r.keepIfShorter(&r.outsider)
	if r.Last.Phase == Restarting {
		target.Reorder(tsp.Convert[int32](r.founder()))
		target.WakeAll()
		r.remeasure()
		return
	}
	if r.Config.Method == Memetic && r.Config.Recovery && target.healthy.tour == nil {
		r.keepIfShorter(&target.healthy)
	}
	r.chooseRun(source, target.Circuit)
	target.Reorder(evolve.Transfer(r.before, r.transfer.run, r.transfer.position))
	r.remeasure()
}

func (r *Run) chooseRun(source int, target *tsp.Circuit) {
	n, from := r.Problem.Len(), r.individuals[source].Circuit
	r.transfer.source = source
	if r.Config.Insertion == Fitted && n > 2 {
		r.fitRun(from, target)
		return
	}
	r.transfer.first, r.transfer.backwards = r.random.IntN(n), false
	r.transfer.run = evolve.Run(from.Order(), r.transfer.first, r.Config.TransferLength)
	r.transfer.position = r.random.IntN(n + 1)
}

// keepIfShorter saves the tour that the step started from, unless a shorter one is saved.
func (r *Run) keepIfShorter(saved *measured) {
	if saved.tour == nil || r.Last.LengthBefore < saved.length {
		*saved = measured{slices.Clone(r.before), r.Last.LengthBefore}
	}
}
