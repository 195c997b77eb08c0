// Package eliza is the lesson of the Games tab in which a script of rules holds a conversation.
package eliza

import (
	"context"

	"aiviz/algo/game/eliza"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Lab describes the lesson.
func Lab() lab.Lab {
	return lab.Lab{Tab: "games", Title: "Games", Preset: "eliza", Settings: func() setting.Fields { return new(settings).fields() }, Open: open}
}

type model struct {
	lab.Unmeasured[*talk]
	settings
	lesson   lesson.Lesson
	greeting string
	start    *eliza.Run
}

func open(l lesson.Lesson) (_ lab.Experiment, err error) {
	m := &model{}
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	script, err := eliza.Parse(lab.AsTyped(l, scriptKey, m.script))
	if err != nil {
		return nil, placed(scriptKey, err)
	}
	if m.start, err = eliza.NewRun(script, lab.AsTyped(l, conversationKey, m.conversation)); err != nil {
		return nil, placed(conversationKey, err)
	}
	m.greeting = script.Greeting
	return lab.Bind[*talk](m), nil
}

// talk walks through a finished conversation. Step 0 is the greeting.
type talk struct {
	lab.Walk
	// runs holds the run after each line.
	runs []*eliza.Run
}

func (t *talk) Clone() *talk { return &talk{Walk: t.Walk, runs: t.runs} }

// shown is the part of the conversation that is on the screen.
func (t *talk) shown() []*eliza.Run { return t.runs[:t.At] }

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	return lab.Outline{
		Grains: []string{"reply"}, Speed: lab.WalkSpeed / 2, RestsAtEnd: true, Columns: []string{"step", "you", "ELIZA", "rule", "script line"},
		Hint: "Type a line and press Enter. Step back to see which rule made each reply.",
	}
}

func (m *model) Start(ctx context.Context) (*talk, error) {
	t := &talk{}
	for run := m.start.Clone(); ctx.Err() == nil && run.Step(); t.Last++ {
		t.runs = append(t.runs, run.Clone())
	}
	return t, ctx.Err()
}

func (m *model) Screen(moment lab.Moment[*talk]) lab.Screen {
	shown := moment.State.shown()
	screen := lab.Screen{Main: m.figure(shown), Working: working(shown)}
	if m.below == stepsBelow {
		screen.Lower = lab.StepTable(m, moment)
	}
	return screen
}

func (m *model) Row(t *talk) []lab.Cell { return row(t.runs[t.At-1]) }

func row(r *eliza.Run) []lab.Cell {
	e := r.Last
	return []lab.Cell{lab.Num(r.Said), lab.Str(e.Heard), lab.Str(e.Reply.Text), lab.Str(sourceNames[e.Source]), lab.Num(template(e.Reply).Line)}
}

func (m *model) Result(t *talk) []lab.Fact {
	type exchange struct {
		You   string `json:"you"`
		Eliza string `json:"eliza"`
		Rule  string `json:"rule"`
		Line  int    `json:"line"`
	}
	exchanges, text := []exchange{}, ""
	for _, r := range t.shown() {
		e := r.Last
		exchanges = append(exchanges, exchange{e.Heard, e.Reply.Text, sourceNames[e.Source], template(e.Reply).Line})
		text += "\nYou: " + e.Heard + "\nELIZA: " + e.Reply.Text
	}
	return []lab.Fact{lab.NumberFact("replies", len(exchanges)), lab.DataFact("conversation", exchanges).Reading(text)}
}

func (m *model) Outputs(t *talk) []lab.Output {
	shown := t.shown()
	return []lab.Output{lab.CSV(m.Outline().Columns, lab.Numbered(len(shown), func(i int) []lab.Cell { return row(shown[i]) }))}
}

func (m *model) Gesture(*talk, lab.Gesture) lab.Edit { return lab.Edit{} }
