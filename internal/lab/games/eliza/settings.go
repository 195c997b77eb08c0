package eliza

import (
	_ "embed" // The standard script is a file of its own.
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"aiviz/algo/game/eliza"
	"aiviz/internal/lab"
	"aiviz/internal/lab/games/choice"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

//go:embed script.txt
var standardScript string

const standardConversation = `Hello.
I'm worried about my essay.
I cannot get my thoughts in order.
My tutor says I am too careful.
Perhaps.
Well, the exam is on Friday and I am tired.
Who knows?
Not much.
Nothing at all.
I think you are a program.`

const (
	lineKey         = "line"
	scriptKey       = "script"
	conversationKey = "conversation"
)

type below int

const (
	scriptBelow below = iota
	conversationBelow
	stepsBelow
)

type settings struct {
	game                       choice.Game
	line, script, conversation string
	below                      below
}

func (s *settings) fields() setting.Fields {
	return setting.Fields{
		choice.Field(&s.game, choice.Eliza),
		setting.Custom(&s.line, lineKey, "", strings.Clone, parseLine).Doc("Your line", "What to say next.").OnlyView(),
		lab.Below(&s.below, "script", "your lines", "step table"),
		setting.Text(&s.script, scriptKey, strings.TrimSpace(standardScript)).Doc("The script", "The rules, one instruction a line."),
		setting.Text(&s.conversation, conversationKey, standardConversation).Doc("Your lines", "What has been said to ELIZA, a line each."),
	}
}

func parseLine(text string) (string, error) {
	if utf8.RuneCountInString(text) > eliza.MaxLineLength {
		return "", fmt.Errorf("a line has at most %d letters", eliza.MaxLineLength)
	}
	return text, nil
}

// placed puts a fault where the editor has it.
func placed(key string, err error) error {
	if fault, ok := errors.AsType[*eliza.SyntaxError](err); ok {
		return &setting.Error{Key: key, Err: err, Line: fault.Line, Column: fault.Column}
	}
	return lab.About(key, err)
}

func (m *model) Controls() lab.Controls {
	declared := lab.ControlsOf(m.lesson, new(settings).fields())
	editor := func(key string, when below) lab.Control {
		c := declared.Take(key)
		if c.Kind, c.Place = setting.Lines, setting.Hidden; m.below == when {
			c.Place = setting.Below
		}
		return c
	}
	script := editor(scriptKey, scriptBelow)
	// The step stays, so that a reply can be watched while its rule is edited.
	script.Reach = lab.LiveChanged
	saying := func(lines ...string) lesson.Lesson {
		return m.lesson.With(conversationKey, strings.TrimSpace(strings.Join(lines, "\n")))
	}
	said := strings.TrimSpace(m.conversation)
	declared.At(lineKey).Sends = "say"
	return lab.Controls{
		declared.Take(choice.Key), declared.Take(lineKey),
		lab.Button("say", "Say", func() (lesson.Lesson, error) { return saying(said, m.line).With(lineKey, ""), nil }),
		lab.Button("take-back", "Take back the last line", func() (lesson.Lesson, error) {
			lines := eliza.Lines(said)
			return saying(lines[:len(lines)-1]...), nil
		}),
		lab.Button("clear", "New conversation", func() (lesson.Lesson, error) { return saying(), nil }),
		declared.Take("below"), script, editor(conversationKey, conversationBelow),
	}
}
