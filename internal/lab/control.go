package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Control is a form field or a button.
type Control struct {
	setting.Spec
	Text string
	// Reach is how far its edit reaches, if that is not what the Spec's View implies.
	Reach Change
	// Shared marks a control of whatever is selected. Compared runs share its edit, as it cannot be repeated on another selection.
	Shared bool
	// Apply returns the lesson as it is with the text typed, chosen or, for an Action, ignored.
	Apply func(text string) (lesson.Lesson, error)
}

// Controls are the form of a tab.
type Controls []Control

// ControlsOf makes a control of each field, for the value that it has among
// the settings of a loaded lesson.
func ControlsOf(l lesson.Lesson, fields setting.Fields) Controls {
	controls := make(Controls, len(fields))
	for i, field := range fields {
		value, _ := l.Settings.Get(field.Key)
		controls[i] = Control{Spec: field.Spec, Text: value, Apply: func(text string) (lesson.Lesson, error) {
			return l.With(field.Key, text), nil
		}}
	}
	return controls
}

// Editing makes a control of a field that is not among the lesson's settings.
// Once the field's variable has the new value, edit makes the lesson.
func Editing(field setting.Field, edit func() (lesson.Lesson, error)) Control {
	return Control{Spec: field.Spec, Text: field.Text(), Apply: func(text string) (lesson.Lesson, error) {
		if err := field.Set(text); err != nil {
			return lesson.Lesson{}, err
		}
		return edit()
	}}
}

// Button makes an Action.
func Button(key, label string, edit func() (lesson.Lesson, error)) Control {
	return Control{
		Spec:  setting.Spec{Key: key, Label: label, Kind: setting.Action},
		Apply: func(string) (lesson.Lesson, error) { return edit() },
	}
}

// Seed is the control for the lesson's seed.
func Seed(l lesson.Lesson) Control {
	field := setting.Custom(&l.Seed, "seed", l.Seed, func(seed uint64) string { return strconv.FormatUint(seed, 10) }, lesson.ParseSeed)
	return Editing(field.Doc("Seed", "The same seed gives the same run.").In(setting.More),
		func() (lesson.Lesson, error) { return l, nil })
}

// At returns the control with a key, for a lab to adapt. Letter case, and a
// prefix such as that of input.speed, matter only where they tell controls apart.
func (c Controls) At(key string) *Control {
	for _, matches := range []func(string) bool{
		func(own string) bool { return own == key },
		func(own string) bool { _, name, _ := strings.Cut(own, "."); return name == key },
		func(own string) bool {
			_, name, _ := strings.Cut(own, ".")
			return strings.EqualFold(own, key) || strings.EqualFold(name, key)
		},
	} {
		if i := slices.IndexFunc(c, func(each Control) bool { return matches(each.Key) }); i >= 0 && key != "" {
			return &c[i]
		}
	}
	return nil
}

// Take removes a control and returns it, for a lab that orders its own form.
func (c *Controls) Take(key string) Control {
	taken := *c.At(key)
	*c = slices.DeleteFunc(*c, func(each Control) bool { return each.Key == key })
	return taken
}

// Rest returns the controls that were not taken, hidden, so that --set still reaches them.
func (c Controls) Rest() Controls {
	for i := range c {
		c[i].Place = setting.Hidden
	}
	return c
}

// Share marks the controls as Shared.
func (c Controls) Share() Controls {
	for i := range c {
		c[i].Shared = true
	}
	return c
}

// Among turns a text setting into a choice among names that the lesson's data gives.
func (c *Control) Among(names []string, chosen int) {
	c.Kind, c.Options, c.Text = setting.Choice, names, names[chosen]
	apply := c.Apply
	c.Apply = func(text string) (lesson.Lesson, error) {
		i, err := setting.IndexOf(names, text)
		if err != nil {
			return lesson.Lesson{}, &setting.Error{Key: c.Key, Err: err}
		}
		return apply(names[i])
	}
}

// Overridden shows a choice as having been overruled by a gesture, until another option is chosen.
func (c *Control) Overridden(as string) { c.Text, c.Options = as, append(slices.Clip(c.Options), as) }

// Resets makes each of some controls put another setting back to its default.
func (c Controls) Resets(other string, keys ...string) {
	for _, key := range keys {
		c.At(key).Then(func(l lesson.Lesson) lesson.Lesson { return l.Without(other) })
	}
}

// Hide takes controls out of the form, when the other settings leave them without meaning.
func (c Controls) Hide(keys ...string) {
	for _, key := range keys {
		c.At(key).Place = setting.Hidden
	}
}

// Then makes a control's edit bring another with it.
func (c *Control) Then(follow func(lesson.Lesson) lesson.Lesson) {
	apply := c.Apply
	c.Apply = func(text string) (lesson.Lesson, error) {
		l, err := apply(text)
		if err != nil {
			return l, err
		}
		return follow(l), nil
	}
}

// Use applies text to the control with a key.
func (c Controls) Use(key, text string) (Edit, error) {
	control := c.At(key)
	if control == nil {
		keys := make([]string, len(c))
		for i, each := range c {
			keys[i] = each.Key
		}
		return Edit{}, fmt.Errorf("there is no setting %q: this lesson has %s", key, strings.Join(keys, ", "))
	}
	if control.Kind != setting.Action && control.Text == text {
		return Edit{}, nil
	}
	l, err := control.Apply(text)
	edit := Restart(l)
	if control.View {
		edit.Change = ViewChanged
	}
	edit.Change = cmp.Or(control.Reach, edit.Change)
	return edit, err
}

// Changed uses an experiment's controls in turn. It leaves out the changes that are refused, and returns the first such error.
func Changed(open func(lesson.Lesson) (Experiment, error), e Experiment, changes setting.Values) (_ Experiment, refused error) {
	for _, change := range changes {
		edit, err := e.Controls().Use(change.Key, change.Text)
		if err == nil && edit.Change != Unchanged {
			var next Experiment
			if next, err = open(edit.Lesson); err == nil {
				e = next
			}
		}
		refused = cmp.Or(refused, err)
	}
	return e, refused
}
