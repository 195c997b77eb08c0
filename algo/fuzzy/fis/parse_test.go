package fis_test

import (
	"fmt"
	"testing"

	"aiviz/algo/fuzzy/fis"
)

func TestACommentSignInsideQuotesIsPartOfTheName(t *testing.T) {
	for _, c := range []struct{ quote, name string }{
		{`'`, `50% open`}, {`'`, `driver's #1`}, {`'`, `5" #1`}, {`"`, `50% open`}, {`"`, `drivers' #1`},
	} {
		quoted := c.quote + c.name + c.quote
		s, _, err := fis.Parse(fmt.Sprintf("[System]\n[Input1]\nName=%s %% it's a comment\nMF1=%[1]s:'trimf',[0 1 2] # so is \"this\"\n[Output1]\nName='y'", quoted))
		if err != nil {
			t.Errorf("%s: %v", quoted, err)
		} else if v := s.Inputs[0]; v.Name != c.name || v.Terms[0].Name != c.name {
			t.Errorf("%s names the variable %q and the term %q", quoted, v.Name, v.Terms[0].Name)
		}
	}
}
