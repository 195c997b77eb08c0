package eliza

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"image"
	"io"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// play uses controls in turn, given as keys and texts.
func play(t *testing.T, uses ...string) (lab.Experiment, lab.Playback) {
	t.Helper()
	var changes setting.Values
	for i := 0; i < len(uses); i += 2 {
		changes = append(changes, setting.Entry{Key: uses[i], Text: uses[i+1]})
	}
	e := labtest.Must(lab.Changed(open, labtest.Must(open(lesson.Lesson{Tab: "games"})), changes))
	playback, _ := labtest.Explore(t, e)
	return e, playback
}

func TestEachStepNamesItsRule(t *testing.T) {
	_, playback := play(t)
	for step, wants := range map[int][]string{
		2: {"a matching rule", "I'm → I am", "$2 = “worried”", "keeps a reply"},
		4: {"tutor (rank\u00a04), am (rank\u00a01), my (rank\u00a00)", "I am → you are", "And if your tutor is right that you are too careful, what follows?"},
		5: {"a memory rule", "your line 2", `"your essay"`},
		6: {"exam (rank\u00a05), am", "So the exam is on Friday"},
		9: {"a continuation rule", "turn 1 of 3"},
	} {
		for _, want := range wants {
			if got := playback.Screen(step).Working.String(); !strings.Contains(got, want) {
				t.Errorf("step %d lacks %q:\n%s", step, want, got)
			}
		}
	}
}

func TestALineIsAnsweredAsSoonAsItIsSaid(t *testing.T) {
	e, playback := play(t, "clear", "", "line", "hi", "say", "", "say", "", "line", "oops", "say", "", "take-back", "", "line", "I can't sleep", "say", "")
	if got := playback.Screen(2).Working.String(); !e.Outline().RestsAtEnd || !strings.Contains(got, "Reply 2") || !strings.Contains(got, "you try to sleep?") {
		t.Error(got)
	}
	if got := playback.Screen(0).Working.String(); strings.Contains(got, "Reply") {
		t.Errorf("reply 0 shows %s", got)
	}
	if left := e.Controls().At(lineKey).Text; left != "" {
		t.Errorf("the field still holds %q", left)
	}
}

func TestRaisingARankChangesTheReply(t *testing.T) {
	_, playback := play(t, scriptKey, strings.Replace(standardScript, "key am rank 1", "key am rank 9", 1))
	if got := playback.Screen(6).Working.String(); !strings.Contains(got, "when you are tired?") {
		t.Error(got)
	}
}

func TestAFaultInTheScriptIsPlaced(t *testing.T) {
	for _, script := range []string{"continue x\n  shout y", "\n  shout y"} {
		_, err := open(lesson.Lesson{}.With(scriptKey, script))
		if about, ok := errors.AsType[*setting.Error](err); !ok || about.Key != scriptKey || about.Line != 2 || about.Column != 3 {
			t.Errorf("%q: got %v", script, err)
		}
	}
}

func TestTypedTextStaysTextInExports(t *testing.T) {
	const typed = `=1+1 <b>&"`
	_, playback := play(t, conversationKey, typed)
	var file bytes.Buffer
	if _, err := playback.Outputs(1)[0].Write(&file); err != nil {
		t.Fatal(err)
	}
	if rows, err := csv.NewReader(&file).ReadAll(); err != nil || rows[1][1] != "'"+typed {
		t.Errorf("the table has %q: %v", rows, err)
	}
	size, theme := image.Pt(900, 600), plotting.Light()
	format, _ := plotting.FormatOf("chat.svg")
	if err := plotting.Export(&file, format, playback.Screen(1).Figure(lab.WholeScreen, plotting.RoomOf(size, theme)), size, theme); err != nil {
		t.Fatal(err)
	}
	found := false
	for decoder := xml.NewDecoder(&file); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		text, _ := token.(xml.CharData)
		found = found || string(text) == typed
	}
	if !found {
		t.Error("the picture does not hold the line as text")
	}
}

func TestASavedConversationComesBackAsTyped(t *testing.T) {
	for _, typed := range []string{"", "007", "1.50", "true", "[1, 2]", "I said \"\"\" and \\n\n" + strings.Repeat("[", 99)} {
		e, _ := play(t, conversationKey, typed)
		var file strings.Builder
		if err := lesson.Write(&file, e.Lesson()); err != nil {
			t.Fatal(err)
		}
		saved, err := lesson.Parse(file.String())
		conversation, _ := saved.Settings.Get(conversationKey)
		if script, _ := saved.Settings.Get(scriptKey); err != nil || conversation != typed || script != strings.TrimSpace(standardScript) {
			t.Errorf("%q came back as %q: %v", typed, conversation, err)
		}
	}
}
