package eliza

import (
	"fmt"
	"strings"

	"aiviz/algo/game/eliza"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

var (
	sourceNames = [...]string{eliza.Matching: "matching", eliza.Memory: "memory", eliza.Continuation: "continuation"}
	sourceInks  = [...]plotting.Ink{eliza.Matching: plotting.Class(0), eliza.Memory: plotting.Class(2), eliza.Continuation: plotting.Class(1)}
)

var pseudocode = []string{
	"find the keywords, highest rank first",
	"if a pattern of theirs matches: swap, and fill in its next reply",
	"else if a memory is kept: say the oldest",
	"else: say the next continuation",
	"if a memory rule matches: keep its reply",
}

func template(r eliza.Reply) eliza.Template { return r.Rule.Replies[r.Turn] }

func quoted(words ...string) string { return "“" + strings.Join(words, " ") + "”" }

func rewrites(all []eliza.Rewrite) string {
	texts := make([]string, len(all))
	for i, r := range all {
		texts[i] = strings.Join(r.From, " ") + " → " + strings.Join(r.To, " ")
	}
	return strings.Join(texts, ", ")
}

func working(shown []*eliza.Run) plotting.Working {
	n := lab.Notebook{Working: plotting.Working{Code: pseudocode, Secret: true}}
	if len(shown) == 0 {
		n.Head(0, "Nothing has been said yet")
		n.Line("Each step answers one of your lines. Type one, and press Enter.")
		return n.Working
	}
	run := shown[len(shown)-1]
	e := run.Last
	n.Head(2+int(e.Source), fmt.Sprintf("Reply %d: a %s rule", run.Said, sourceNames[e.Source]))
	if len(e.Reads) > 0 {
		n.Line("Read " + rewrites(e.Reads) + ".")
	}
	keywords := make([]string, len(e.Keywords))
	for i, k := range e.Keywords {
		keywords[i] = fmt.Sprintf("%s (rank\u00a0%d)", k.Word, k.Rank)
	}
	if len(keywords) == 0 {
		keywords = []string{"none"}
	}
	n.Line("Keywords: " + strings.Join(keywords, ", ") + ".")
	n.Each(len(e.Failed), 3, func(i int) {
		n.Aside(fmt.Sprintf("Line %d, %s, does not match.", e.Failed[i].Line, quoted(e.Failed[i].Pattern.String())))
	})
	n.Gap()
	switch e.Source {
	case eliza.Memory:
		n.Line(fmt.Sprintf("Nothing matches, so the oldest memory is used. It was made of your line %d.", e.Reply.Exchange))
	case eliza.Continuation:
		n.Line("Nothing matches, and nothing is remembered.")
	case eliza.Matching:
	}
	explain(&n, e.Reply, sourceInks[e.Source])
	n.Result(quoted(e.Reply.Text))
	if e.Kept != nil {
		n.Gap()
		n.Inked(sourceInks[eliza.Memory], fmt.Sprintf("Line %d, %s, keeps a reply for later.", e.Kept.Rule.Line, quoted(e.Kept.Rule.Pattern.String())))
	}
	if len(run.Memories) > 0 {
		n.Aside(fmt.Sprintf("Memories waiting: %d.", len(run.Memories)))
	}
	return n.Working
}

func explain(n *lab.Notebook, r eliza.Reply, ink plotting.Ink) {
	if r.Rule.Pattern != nil {
		n.Inked(ink, fmt.Sprintf("Line %d, %s, matches.", r.Rule.Line, quoted(r.Rule.Pattern.String())))
	}
	if len(r.Swaps) > 0 {
		n.Line("Swap " + rewrites(r.Swaps) + ".")
	}
	for i, words := range r.Slots {
		if name := fmt.Sprint("$", i+1); strings.Contains(template(r).Text, name) {
			n.Line(name + " = " + quoted(words...))
		}
	}
	n.Aside(fmt.Sprintf("Its turn %d of %d is line %d:", r.Turn+1, len(r.Rule.Replies), template(r).Line))
	if template(r).Text != r.Text {
		n.Aside(quoted(template(r).Text))
	}
}
