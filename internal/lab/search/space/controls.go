package space

import (
	"fmt"
	"slices"
	"strconv"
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
	for _, key := range slices.Concat([]string{methodKey}, m.keys(), []string{besideKey, picturesKey, belowKey}) {
		controls = append(controls, rest.Take(key))
	}
	for i, c := range controls {
		if !c.View && c.Key != heuristicKey {
			controls[i].Then(afresh)
		}
	}
	return slices.Concat(lab.Controls{problem}, controls, lab.Controls{rest.Take(limitKey), m.continueButton(), lab.Seed(m.lesson)}, rest.Rest())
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
	c.At(scheduleKey).Text = strings.ReplaceAll(scheduleText(m.cooling.schedule()), "; ", "\n")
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

func (m *model) continueButton() lab.Control {
	button := lab.Button("continue", "Double the node limit", m.continued)
	if button.Reach = lab.LiveChanged; m.limit == 0 {
		button.Place = setting.More
	}
	return button
}

func (m *model) raisedLimit() int { return min(2*m.nodeLimit(), mostNodes) }

func (m *model) continued() (lesson.Lesson, error) {
	if m.nodeLimit() == mostNodes {
		return m.lesson, fmt.Errorf("the node limit cannot be raised above %d", mostNodes)
	}
	return m.lesson.With(limitKey, strconv.Itoa(m.raisedLimit())), nil
}

func (m *model) Gesture(r *run, g lab.Gesture) lab.Edit {
	if edit, folded := m.folds.Gesture(m.lesson, g); folded {
		return edit
	}
	if limit.Pressed(g) {
		if l, err := m.continued(); err == nil {
			return lab.Edit{Lesson: l, Change: lab.LiveChanged}
		}
		return lab.Edit{}
	}
	edit := m.subject.Gesture(m.scene(r), g)
	if edit.Change == lab.RunChanged {
		edit.Lesson = edit.Lesson.Without(treeview.FoldsKey)
	}
	return edit
}
