package session

import (
	"slices"
	"testing"

	"aiviz/plotting"
)

func TestAGameShowsEachReplyAndTakesQuickClicks(t *testing.T) {
	v := newViewer(t, "game-connect-four")
	for range 2 {
		before := v.working()
		v.drag(Primary, plotting.XY{X: 0, Y: 3})
		v.until("a reply", func(u *Update) bool { return u.Position == u.Length && v.working() != before })
	}
	moves := func(want string) func(*Update) bool {
		return func(u *Update) bool {
			return u.Position == u.Length && slices.ContainsFunc(u.Fields, func(f Field) bool { return f.Key == "moves" && f.Text == want })
		}
	}
	v.Set("depth", "1", false)
	v.until("the reply, kept", moves("4 1 4 1 5"))
	if slices.ContainsFunc(v.notices, func(n Notice) bool { return n.DoubleClicked != nil }) {
		t.Error("two discs in one column made a double click")
	}
	v.Undo()
	v.Undo()
	v.until("one move undone", moves("4 1"))
}
