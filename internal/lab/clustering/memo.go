package clustering

import (
	"sync/atomic"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lesson"
)

// searches remember the last slow search of each kind, so that a click on one
// of its results does not repeat it. They change no answer.
type searches struct {
	restarts memo[cluster.Best]
	survey   memo[cluster.Survey]
}

// question is all that a search depends on. Data never changes, so its address stands for it.
type question struct {
	data        *lesson.Data
	scale       points.Scaling
	init        cluster.Init
	seed        uint64
	k, restarts int
}

func (m *model) question(k, restarts int) question {
	return question{m.Data, m.space.Scale, m.init, m.lesson.Seed, k, restarts}
}

type memo[T any] struct{ last atomic.Pointer[answer[T]] }

type answer[T any] struct {
	to    question
	value T
}

func (m *memo[T]) find(q question, search func() (T, error)) (T, error) {
	if last := m.last.Load(); last != nil && last.to == q {
		return last.value, nil
	}
	value, err := search()
	if err == nil {
		m.last.Store(&answer[T]{q, value})
	}
	return value, err
}
