package space

import (
	"slices"
	"strings"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/limit"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

func (m *model) Controls() lab.Controls {
	rest := lab.ControlsOf(m.lesson, m.declared)
	m.adapt(rest)
	var ofProblem lab.Controls
	for _, field := range m.problem.New().Fields() {
		ofProblem = append(ofProblem, rest.Take(field.Key))
	}
	problem, controls := rest.Take(choice.Key), m.subject.Controls(ofProblem)
	for _, key := range slices.Concat([]string{methodKey}, m.keys(), []string{besideKey, picturesKey, lab.BelowKey}) {
		controls = append(controls, rest.Take(key))
	}
	controls = m.withEditor(controls, rest.Take(editorKey))
	for i, c := range controls {
		if !c.View && c.Key != heuristicKey {
			controls[i].Then(afresh)
		}
	}
	return slices.Concat(lab.Controls{problem}, controls, lab.Controls{rest.Take(limitKey), m.continueButton(), lab.Seed(m.lesson)}, rest.Rest())
}

// withEditor adds a switch after the schedule or, without one, after the problem's long text. It opens that
// under the figure, as the form has no room for many lines.
func (m *model) withEditor(controls lab.Controls, opener lab.Control) lab.Controls {
	at := -1
	for i, c := range controls {
		if c.Key == scheduleKey {
			at = i
		} else if c.Kind == setting.Lines && c.Place != setting.Hidden {
			at, controls[i].Place = i, setting.Hidden
		}
	}
	if at < 0 {
		opener.Place = setting.Hidden
		return append(controls, opener)
	}
	text := &controls[at]
	if opener.Label = "Edit the " + strings.ToLower(text.Label) + " below"; text.Key != scheduleKey {
		opener.Place = setting.More
	}
	if m.editing {
		text.Kind, text.Place, text.Text = setting.Lines, setting.Below, strings.ReplaceAll(text.Text, "; ", "\n")
	}
	return slices.Insert(controls, at+1, opener)
}

// afresh drops what an edit has left without meaning.
func afresh(l lesson.Lesson) lesson.Lesson {
	if name, _ := l.Settings.Get(heuristicKey); name != "" && lacksHeuristic(l) {
		l = l.Without(heuristicKey)
	}
	return l.Without(treeview.FoldsKey)
}

// adapt fits the lab's own controls to the problem.
func (m *model) adapt(c lab.Controls) {
	chooser := c.At(methodKey)
	chooser.Options = nil
	for _, candidate := range methods() {
		if m.suits(candidate) {
			chooser.Options = append(chooser.Options, candidate.String())
		}
	}
	c.At(heuristicKey).Among(m.heuristics, slices.Index(m.heuristics, m.heuristic.Name))
	c.At(scheduleKey).Text = scheduleText(m.cooling.schedule())
	c.Resets(scheduleKey, coolingKeys()...)
	c.At(limitKey).Reach = lab.LiveChanged
	if _, prunes := m.subject.Problem().(search.Pruner); !prunes {
		c.Hide("pruning")
	}
	if m.beside != besideTree || m.subject.Picture(m.subject.Problem().Start()).Columns == 0 {
		c.Hide(picturesKey)
	}
	if shown := c.At(besideKey); m.isMapped() && m.beside != besideGraph {
		shown.Options = slices.Delete(slices.Clone(shown.Options), int(besideGraph), int(besideGraph)+1)
	}
}

func (m *model) stop() limit.Nodes { return limit.Doubling(m.lesson, m.nodeLimit(), mostNodes) }

func (m *model) continueButton() lab.Control {
	button := m.stop().Button("Double the node limit")
	if m.limit == 0 {
		button.Place = setting.More
	}
	return button
}

func (m *model) Gesture(r *run, g lab.Gesture) lab.Edit {
	if edit, folded := m.folds.Gesture(m.lesson, g); folded {
		return edit
	}
	if edit, onBanner := m.stop().Gesture(g); onBanner {
		return edit
	}
	edit := m.subject.Gesture(m.scene(r), g)
	if edit.Change == lab.RunChanged {
		edit.Lesson = edit.Lesson.Without(treeview.FoldsKey)
	}
	return edit
}
