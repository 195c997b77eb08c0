package tree_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"aiviz/algo/game/tree"
)

func ExampleParse() {
	t, _ := tree.Parse("[−2, 7] 5:[4, 8.5]")
	fmt.Println(t)
	_, err := tree.Parse("((1 2)\n (3 x))")
	fmt.Println(err)
	// Output:
	// ((-2 7) 5:(4 8.5))
	// line 2, column 5: "x" is not a number
}

func TestWaysToTypeATree(t *testing.T) {
	for _, text := range []string{
		"((1 -2) (0 4))", "(1 −2)(-0 +4)", "[[1,-2],[0,4]]", "{ {1; –2}\r\n\r\n\t{0; 4.0} }\r", "[[1, -2], [0, 4],]", "((1\u00a0-2), (0 4e0))", "( (1,-2) , (0,4) )",
	} {
		if got, err := tree.Parse(text); err != nil || got.String() != "((1 -2) (0 4))" {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                "line 1, column 1: there is no tree",
		"((1 2) (3":                          "column 8: this ( is never closed",
		"(1 2))":                             "column 6: ) closes no bracket",
		"(−1 2]":                             "column 6: ] should be )",
		"(1\r\r ())":                         "line 3, column 2: these brackets are empty",
		"(1: 2)":                             "column 3: a bracket must follow",
		"(:(2))":                             "column 2: a number must come before",
		"(1,5 2)":                            "column 3: this comma could be a decimal comma",
		"(1,5; 2)":                           "column 3: this comma could be a decimal comma",
		"(1 nan)":                            "column 4: the value NaN is outside",
		"(1e999)":                            "outside the limits of ±1000000000",
		strings.Repeat("(", 1e5):             "limit of 64 plies",
		strings.Repeat("1 ", 300):            "limit of 256 children",
		strings.Repeat(broad(200), 101):      "limit of 20000 nodes",
		"1 " + nested(tree.MaxDepth):         "limit of 64 plies",
		"(" + strings.Repeat("9", 99) + "x)": `9…" is not a number`,
	} {
		if _, err := tree.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
	if _, err := tree.Parse(nested(tree.MaxDepth)); err != nil {
		t.Error(err)
	}
}

func broad(leaves int) string { return "(" + strings.Repeat("1 ", leaves) + ")" }

func nested(depth int) string { return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) }

func TestWithChangesOnlyTheCopy(t *testing.T) {
	old, _ := tree.Parse("((1 2) 3)")
	if changed, err := old.With(1, 9); err != nil || changed.String() != "(9:(1 2) 3)" || old.String() != "((1 2) 3)" {
		t.Errorf("%v became %v, %v", old, changed, err)
	}
	_, errPlace := old.With(old.Len(), 0)
	if _, errValue := old.With(0, math.Inf(1)); errPlace == nil || errValue == nil {
		t.Errorf("got %v and %v", errPlace, errValue)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"((−2 7 2) (−4 8 −1))", "5:[1,2] 3", "(1,5 2", "1e-300"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := tree.Parse(text)
		if err != nil {
			if fault, ok := errors.AsType[*tree.Fault](err); !ok || fault.Line < 1 || fault.Column < 1 {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		if again, err := tree.Parse(parsed.String()); err != nil || again.String() != parsed.String() || again.Len() != parsed.Len() {
			t.Fatalf("%v is read back as %v, %v", parsed, again, err)
		}
	})
}
