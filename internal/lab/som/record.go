package som

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"sync"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/plotting"
)

// The arithmetic that may go into mapping the samples: for a frame, for a
// point of the error curves, and once at the end of a run.
const (
	frameWork = 6e6
	curveWork = 2e7
	finalWork = 1e10
)

// survey is the samples that a map is measured on: all, or an even share of too many.
type survey struct {
	samples points.Set
	class   []int32
}

func (m *model) affordable(work float64) int {
	const fewest = 16
	return min(m.Len(), max(fewest, int(work/float64(m.grid.Units()*(m.Dim()+4)))))
}

func (m *model) survey(work float64) survey {
	all, n := survey{m.samples(), m.Data.Class}, m.affordable(work)
	if n == m.Len() {
		return all
	}
	some, random := survey{samples: points.New(n, m.Dim())}, rand.New(rand.NewPCG(m.lesson.Seed, 2))
	for i := range n {
		// A fixed stride could fall in step with rows that repeat a pattern.
		from, to := i*m.Len()/n, (i+1)*m.Len()/n
		row := from + random.IntN(to-from)
		copy(some.samples.At(i), all.samples.At(row))
		if all.class != nil {
			some.class = append(some.class, all.class[row])
		}
	}
	return some
}

// among qualifies a title, if what it shows was measured on only n samples.
func (m *model) among(n int) string {
	if n == m.Len() {
		return ""
	}
	return fmt.Sprintf(", on %d samples", n)
}

// record is what running ahead has measured. A run and its clones share it.
type record struct {
	sync.Mutex
	quantization, topographic []plotting.XY
	// final is the fit of all samples at the end.
	final  *som.Fit
	ranges *ranges
	// start holds the first weights of the units that are drawn. It never changes.
	start points.Set
	// foreseen gives the ranges of a short run at once, so that they do not flicker while it is edited.
	foreseen func() *ranges

	// Only the goroutine that runs ahead uses these.
	survey survey
	due    int
}

func (r *record) read() (quantization, topographic []plotting.XY, final *som.Fit) {
	r.Lock()
	defer r.Unlock()
	return r.quantization, r.topographic, r.final
}

// finished is nil for a long run, until running ahead has reached its end.
func (r *record) finished() *ranges {
	if r.foreseen != nil {
		return r.foreseen()
	}
	r.Lock()
	defer r.Unlock()
	return r.ranges
}

func (m *model) Measure(r *run) (float64, bool) {
	const curvePoints = 120
	steps, total := r.progress()
	record := r.record
	if steps < total && (steps < record.due || m.batch && r.batch.Phase != som.Moved && steps > 0) {
		return 0, false
	}
	if steps == 0 {
		record.survey = m.survey(curveWork)
	}
	record.due = steps + max(1, total/curvePoints)
	fit := r.Fit(record.survey.samples)
	var final *som.Fit
	if steps == total && m.affordable(finalWork) == m.Len() {
		whole := r.Fit(m.samples())
		final = &whole
	}
	var spans *ranges
	if steps == total && record.foreseen == nil {
		spans = m.rangesOf(r, *cmp.Or(final, &fit), record.survey.samples)
	}
	record.Lock()
	defer record.Unlock()
	record.quantization = append(record.quantization, plotting.XY{X: float64(steps), Y: fit.QuantizationError})
	record.topographic = append(record.topographic, plotting.XY{X: float64(steps), Y: fit.TopographicError})
	record.final, record.ranges = final, spans
	return fit.QuantizationError, true
}
