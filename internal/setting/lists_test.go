package setting

import (
	"slices"
	"testing"
)

func TestNamesReadBackAsTheyWereSaved(t *testing.T) {
	for text, want := range map[string][]string{
		"[a, b]": {"a", "b"}, "0,],": {"0", "]"}, "v [m/s], t [s]": {"v [m/s]", "t [s]"}, "[[a], [b]]": nil, ",[a],": nil,
	} {
		var names []string
		field := Names(&names, "names", 5)
		if err := field.Set(text); (err != nil) != (want == nil) {
			t.Errorf("%q: %v", text, err)
		} else if err == nil && (field.Set(field.Text()) != nil || !slices.Equal(names, want)) {
			t.Errorf("%q reads back as %q, want %q", text, names, want)
		}
	}
}
