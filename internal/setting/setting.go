// Package setting declares a setting once, for the form, the lesson file, the
// command line and validation alike.
package setting

import (
	"fmt"
	"slices"
	"strings"
)

// Kind chooses the widget that edits a setting.
type Kind int

// The kinds.
const (
	// Typed is a line of text: a name, a list, or a number with no useful slider.
	Typed Kind = iota
	// Slider is a number with a slider beside it.
	Slider
	Choice
	Switch
	// Lines is text of many lines.
	Lines
	// Action is a button, and has no value.
	Action
)

// Place is where a setting appears in the window.
type Place int

// The places.
const (
	Main Place = iota
	More
	// Below takes the place of the lower panel.
	Below
	// Hidden settings are made by gestures or written in lesson files.
	Hidden
)

// Spec describes a setting.
type Spec struct {
	Key, Label, Help string
	Kind             Kind
	Place            Place
	// Low, High and Step shape a slider. Typing may go further.
	Low, High, Step float64
	Options         []string
	// View settings change the picture but not the run.
	View bool
	// Sends is the key of the Action that Enter presses in a typed field, which then gets a whole row.
	Sends string
}

// Error says which setting is wrong, and why.
type Error struct {
	Key string
	Err error
	// Line and Column, from 1, place the fault in a setting of many lines.
	Line, Column int
}

func (e *Error) Error() string { return e.Key + ": " + e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// Field is a setting bound to the variable that holds its value.
type Field struct {
	Spec
	get func() string
	set func(text string) error
}

// Text is the value as a user would type it.
func (f Field) Text() string { return f.get() }

// Set checks text and stores its value in the variable.
func (f Field) Set(text string) error {
	if err := f.set(strings.TrimSpace(text)); err != nil {
		return &Error{Key: f.Key, Err: err}
	}
	return nil
}

// Doc gives the field its label in the form and its help.
func (f Field) Doc(label, help string) Field {
	f.Label, f.Help = label, help
	return f
}

// In moves the field from the Main place.
func (f Field) In(place Place) Field {
	f.Place = place
	return f
}

// OnlyView marks the field as leaving the run alone.
func (f Field) OnlyView() Field {
	f.View = true
	return f
}

// Slide gives a number a slider over its usual values.
func (f Field) Slide(low, high, step float64) Field {
	f.Spec = f.WithSlider(low, high, step)
	return f
}

// WithSlider is Slide for a range that only the lesson's data can tell.
func (s Spec) WithSlider(low, high, step float64) Spec {
	s.Kind, s.Low, s.High, s.Step = Slider, low, high, step
	return s
}

// Fields are all the settings of a lab.
type Fields []Field

// Load sets each of the values, and refuses a key that is not declared.
func (fields Fields) Load(values Values) error {
	for _, entry := range values {
		field, ok := fields.Find(entry.Key)
		if !ok {
			return &Error{Key: entry.Key, Err: fmt.Errorf("there is no such setting; this tab has %s", strings.Join(fields.keys(), ", "))}
		}
		if err := field.Set(entry.Text); err != nil {
			return err
		}
	}
	return nil
}

// Values lists every setting, defaults too, so that a saved lesson does not
// change when a default does.
func (fields Fields) Values() Values {
	values := make(Values, len(fields))
	for i, f := range fields {
		values[i] = Entry{Key: f.Key, Text: f.Text()}
	}
	return values
}

// Find looks a field up by its key, in any letter case.
func (fields Fields) Find(key string) (Field, bool) {
	if i := slices.IndexFunc(fields, func(f Field) bool { return strings.EqualFold(f.Key, key) }); i >= 0 {
		return fields[i], true
	}
	return Field{}, false
}

func (fields Fields) keys() []string {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.Key
	}
	return keys
}
