package eliza

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const sample = `greet Hello.
read i'm as I am
swap i for you
swap i am for you are
swap you for me
swap my for your
group pet cat dog
key am
  match * i am *
    say A $2.
    say B $2.
key cat dog rank 2
  match * my @pet *
    say Pet $2 $3!
key think rank 2
  match * think *
    say Thought: $2
key my
  remember * my *
    say Kept $2.
continue One.
continue Two.`

func replies(t *testing.T, script string, lines ...string) (said []string) {
	t.Helper()
	s, err := Parse(script)
	if err != nil {
		t.Fatal(err)
	}
	r, err := NewRun(s, strings.Join(lines, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	for r.Step() {
		said = append(said, r.Last.Reply.Text)
	}
	return said
}

func TestReplies(t *testing.T) {
	for name, c := range map[string]struct{ lines, want []string }{
		"replies take turns":          {[]string{"I am x", "I’M y", "i am Zoë"}, []string{"A x.", "B y.", "A Zoë."}},
		"continuations take turns":    {[]string{"a", "?!", "c"}, []string{"One.", "Two.", "One."}},
		"the higher rank wins":        {[]string{"I am glad my dog barks"}, []string{"Pet dog barks!"}},
		"of equal ranks, the left":    {[]string{"I think my cat sings"}, []string{"Thought: your cat sings"}},
		"a failed keyword gives way":  {[]string{"I am a cat"}, []string{"A a cat."}},
		"only the keyword's clause":   {[]string{"Well, I am 1.85 m tall. Yes"}, []string{"A 1.85 m tall."}},
		"swaps are long and one pass": {[]string{"think I am why you and I left"}, []string{"Thought: you are why me and you left"}},
		"an empty slot":               {[]string{"my cat"}, []string{"Pet cat!"}},
		"memories come oldest first":  {[]string{"I am my hat", "my cat", "a", "b", "c"}, []string{"A your hat.", "Pet cat!", "Kept hat.", "Kept cat.", "One."}},
		"a line is not its own past":  {[]string{"my hat", "a"}, []string{"One.", "Kept hat."}},
		"typed slots stay text":       {[]string{"I am $1"}, []string{"A 1."}},
	} {
		for _, script := range []string{sample, strings.ReplaceAll(sample, "\n", "\r\n\r\n"), strings.NewReplacer("\n", "\r", "match * i", "MATCH\t*  I").Replace(sample)} {
			if got := replies(t, script, c.lines...); !slices.Equal(got, c.want) {
				t.Errorf("%s: got %q, want %q", name, got, c.want)
			}
		}
	}
}

func TestTheOldestMemoryIsForgotten(t *testing.T) {
	lines := append([]string{"I am my first"}, slices.Repeat([]string{"I am my later"}, MaxMemories)...)
	if got := replies(t, sample, append(lines, "so")...); got[len(got)-1] != "Kept later." {
		t.Errorf("got %q", got)
	}
}

func TestMatchingAgreesWithRegularExpressions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var pattern Pattern
		var words []string
		form := "^"
		for range 1 + random.IntN(5) {
			i := random.IntN(4)
			pattern = append(pattern, []Item{{Text: "*"}, {Text: "a"}, {Text: "b"}, {Text: "@g", group: map[string]bool{"a": true, "c": true}}}[i])
			form += []string{"(.*?)", "(a)", "(b)", "([ac])"}[i]
		}
		for range random.IntN(7) {
			words = append(words, string(rune('a'+random.IntN(3))))
		}
		want := regexp.MustCompile(form + "$").FindStringSubmatch(strings.Join(words, ""))
		parts, ok := pattern.match(words, words)
		if ok != (want != nil) || ok && !slices.EqualFunc(parts, want[1:], func(part []string, text string) bool { return strings.Join(part, "") == text }) {
			t.Fatalf("%v on %v: got %v, want %q", pattern, words, parts, want)
		}
	}
}

func TestFaultsArePlaced(t *testing.T) {
	for _, c := range []struct {
		script       string
		line, column int
		cause        string
	}{
		{"", 1, 1, "continue"},
		{"\n  shout x", 2, 3, "not an instruction"},
		{"say x", 1, 1, "needs"},
		{"match *", 1, 1, "needs"},
		{"key é rank high", 1, 12, "whole number"},
		{"key a\nkey b", 1, 1, "no \"match\""},
		{"key a\nmatch *\nmatch a", 2, 1, "no \"say\""},
		{"key a\nmatch * a\nsay é $2", 3, 7, "no $2"},
		{"key a\nmatch @b", 2, 7, "no group"},
		{"key a\nmatch a*", 2, 7, "single word"},
		{"key a A", 1, 7, "already"},
		{"swap a b", 1, 6, "for"},
		{"read a b as c", 1, 8, "one word"},
		{"continue $1", 1, 10, "no $1"},
		{"key a\nmatch" + strings.Repeat(" *", 13), 2, 31, "at most 12"},
		{strings.Repeat("x", 301), 1, 301, "at most 300"},
		{strings.Repeat("\n", 2000), 2001, 1, "at most 2000"},
	} {
		_, err := Parse(c.script)
		if fault, ok := errors.AsType[*SyntaxError](err); !ok || fault.Line != c.line || fault.Column != c.column || !strings.Contains(fault.Cause, c.cause) {
			t.Errorf("%.40q: got %v, want %d:%d %s", c.script, err, c.line, c.column, c.cause)
		}
	}
}

func FuzzConversation(f *testing.F) {
	f.Add(sample, "I'm my cat.\nso\nI think, I am")
	f.Add("key a\nmatch * * a *\nsay $3$1\ncontinue x", "a a a")
	f.Fuzz(func(t *testing.T, text, lines string) {
		script, err := Parse(text)
		var run *Run
		if err == nil {
			run, err = NewRun(script, lines)
		}
		if err != nil {
			if fault, ok := errors.AsType[*SyntaxError](err); !ok || fault.Line < 1 || fault.Column < 1 {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		for clone := run.Clone(); run.Step(); clone = run.Clone() {
			if clone.Step(); !reflect.DeepEqual(clone, run) {
				t.Fatalf("a clone answers %q, not %q", clone.Last.Reply.Text, run.Last.Reply.Text)
			}
		}
	})
}

// BenchmarkHardestLine has the longest script, whose patterns all fail as late as they can on the longest clause.
func BenchmarkHardestLine(b *testing.B) {
	script, err := Parse("continue x\nread a as" + strings.Repeat(" a", MaxPhrase) + "\nkey a" +
		strings.Repeat("\nmatch *"+strings.Repeat(" a", MaxPhrase-2)+" b\nsay x", (MaxScriptLines-3)/2))
	if err != nil {
		b.Fatal(err)
	}
	run, _ := NewRun(script, strings.Repeat("a ", MaxLineLength/2))
	for b.Loop() {
		run.Clone().Step()
	}
}
