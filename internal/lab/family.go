package lab

import (
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Topic is a value of the setting that chooses among the labs of one tab.
type Topic interface {
	comparable
	String() string
	// Title names a new lesson of the topic.
	Title() string
}

// Family is a tab of several labs, among which a setting chooses. They share no other
// setting, so choosing another topic starts a new lesson.
type Family[T Topic] struct {
	// Field declares the setting. The zero topic is its default.
	Field func(variable *T, standard T) setting.Field
	Lab   func(T) Lab
	// Carry, if set, brings something of the old lesson to the new, which is kept only if that still opens.
	Carry func(old, fresh lesson.Lesson, topic T) lesson.Lesson
}

// Tab describes the tab as the default topic's lab does.
func (f Family[T]) Tab() Lab {
	var standard T
	tab := f.Lab(standard)
	tab.Open = f.open
	return tab
}

func (f Family[T]) open(l lesson.Lesson) (Experiment, error) {
	var topic T
	if err := Peek(l, f.Field(&topic, topic)); err != nil {
		return nil, err
	}
	e, err := f.Lab(topic).Open(l)
	if err != nil {
		return nil, err
	}
	return &member[T]{Experiment: e, family: f, topic: topic}, nil
}

// member is the experiment of one topic, from which the others can be reached.
type member[T Topic] struct {
	Experiment
	family Family[T]
	topic  T
}

func (m *member[T]) Controls() Controls {
	var next T
	controls, old, field := m.Experiment.Controls(), m.Lesson(), m.family.Field(&next, m.topic)
	change := Editing(field, func() (lesson.Lesson, error) {
		if next == m.topic {
			return old, nil
		}
		fresh := lesson.Lesson{Tab: old.Tab, Title: next.Title(), Seed: old.Seed}.With(field.Key, next.String())
		if m.family.Carry != nil {
			carried := m.family.Carry(old, fresh, next)
			if _, err := m.family.open(carried); err == nil {
				return carried, nil
			}
		}
		return fresh, nil
	})
	change.Reach, change.Shared = Replaced, true
	*controls.At(field.Key) = change
	return controls
}
