package catalog

import (
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
)

func TestATableFindsItsProblemOfEvolution(t *testing.T) {
	const numbers, classes = "a,b\n1,2\n2,4\n3,7\n5,9\n", "a,b,kind\n1,2,p\n2,4,p\n3,7,q\n5,9,q\n6,1,\n"
	for _, c := range []struct{ text, front, problem, result string }{
		{numbers, "function", "regression", `"rows":4`},
		{classes, "function", "network", `"target":"kind","rows":4`},
		{classes, "regression", "network", `"accuracy":1`},
		{"a,b,name\n1,2,p\n5,4,q\n3,7,r\n", "function", "regression", `"rows":3`},
		{numbers, "network", "network", `"target":"b"`},
		{numbers, "fuzzy", "fuzzy", `"target":"b"`},
		{classes, "fuzzy", "fuzzy", `"target":"b","rows":5`},
	} {
		pasted := must(Paste(c.text, Options{Front: lesson.Lesson{Tab: "evolution"}.With("problem", c.front)}))
		if c.problem == "network" && c.text == classes && !strings.HasSuffix(pasted.Lesson.Notes, "kind: p, q.") {
			t.Errorf("the classes are not named in %q", pasted.Lesson.Notes)
		}
		again := must(pasted.Sheet.Open(must(pasted.Sheet.Preview(pasted.Lesson).Options())))
		for _, l := range []lesson.Lesson{pasted.Lesson, again.Lesson} {
			got := string(must(lab.Object(must(must(Open(l.With("generations", "2"))).Run(t.Context(), lab.RunOptions{})))))
			if problem, _ := l.Settings.Get("problem"); problem != c.problem || !strings.Contains(got, c.result) {
				t.Errorf("%+v opens as %s, and gives %s", c, problem, got)
			}
		}
	}
}
