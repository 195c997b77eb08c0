package session

import (
	"errors"
	"time"

	"aiviz/internal/lab"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// form is what the window shows of an experiment, besides its figures.
type form struct {
	of     lab.Experiment
	grains []string
	hint   string
	fields []Field
}

// describe works out the form once for each experiment, even if that hits a fault.
func (t *tab) describe() {
	if t.form.of == t.experiment {
		return
	}
	if t.form = (form{of: t.experiment}); t.experiment == nil {
		return
	}
	outline := t.experiment.Outline()
	t.form.grains, t.form.hint = outline.Grains, outline.Hint
	for _, c := range t.experiment.Controls() {
		if c.Place != setting.Hidden {
			t.form.fields = append(t.form.fields, Field{Spec: c.Spec, Text: c.Text})
		}
	}
	t.form.fields = append(t.form.fields, handOverFields(outline)...)
}

// Set uses a control. With continuing, the text replaces that of the call
// before: it applies to the same lesson, so nothing typed on the way leaves a trace.
func (s *Session) Set(key, text string, continuing bool) {
	s.command(func(t *tab) { s.set(t, key, text, continuing) })
}

func (s *Session) set(t *tab, key, text string, continuing bool) {
	if t.experiment == nil {
		return
	}
	if key == handOverKey {
		s.handOver(t)
		return
	}
	if !continuing || s.setting.key != key {
		s.setting = settingStreak{key: key, base: t.experiment}
	} else {
		s.hurryUntil = time.Now().Add(hurryTime)
	}
	controls := s.setting.base.Controls()
	edit, err := controls.Use(key, text)
	if err == nil {
		err = s.apply(edit, &s.setting.streak)
	}
	if t.problem = (Problem{}); t.draft.Key == key {
		t.draft = draft{}
	}
	if c := controls.At(key); err != nil && c != nil && c.Kind == setting.Lines {
		// Long text is mended bit by bit, so what was good of it stays in force.
		t.draft = draft{Problem: problemOf(key, err), text: text}
		return
	}
	if err != nil || edit.Change == lab.Unchanged {
		s.retract()
	}
	if err != nil {
		t.problem = problemOf(key, err)
	} else if edit.Change == lab.ViewChanged || edit.Change == lab.TopicChanged {
		t.views = [parts]plotting.View{} // The plots may now show other things.
	}
}

// retract undoes what the keystrokes so far have done: on the way to "35", the 3 was never meant.
func (s *Session) retract() {
	t, base := s.tab, s.setting.base
	if t.experiment == base {
		return
	}
	if s.setting.pushed {
		t.history.Retract()
	}
	t.history.Restyle(base.Lesson())
	s.setting.pushed = false
	s.forgetOthers(t)
	t.start(s, base)
}

// draft is long text that was refused. It is work, so it stays until it is mended, undone or replaced by another lesson.
type draft struct {
	Problem
	text string
}

// retryDraft applies a draft that an edit elsewhere may have made right.
func (s *Session) retryDraft(t *tab) {
	if t.draft.Key == "" || t.experiment.Controls().At(t.draft.Key) == nil {
		return
	}
	edit, err := t.experiment.Controls().Use(t.draft.Key, t.draft.text)
	if err == nil && s.apply(edit, &streak{}) == nil {
		t.draft = draft{}
	}
}

type settingStreak struct {
	streak
	key  string
	base lab.Experiment
}

func problemOf(key string, err error) Problem {
	problem := Problem{Key: key, Text: err.Error()}
	if about, ok := errors.AsType[*setting.Error](err); ok && about.Key == key {
		problem.Text, problem.Line, problem.Column = about.Err.Error(), about.Line, about.Column
	}
	return problem
}
