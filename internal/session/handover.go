package session

import (
	"errors"
	"slices"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// handOverKey names the button that opens a result in another tab. It is the session's, as no control knows the step on screen.
const handOverKey = "hand-over"

func handOverFields(outline lab.Outline) []Field {
	if outline.HandsOver == "" {
		return nil
	}
	return []Field{{Spec: setting.Spec{Key: handOverKey, Label: "Open in " + outline.HandsOver, Kind: setting.Action}}}
}

func (s *Session) handOver(t *tab) {
	var outputs []lab.Output
	if playback := t.playback(); playback != nil {
		t.halt()
		outputs = playback.Outputs(t.step(playback.Index()))
	}
	i := slices.IndexFunc(outputs, func(o lab.Output) bool { return o.Lesson != nil })
	if i < 0 {
		s.succeeded(errors.New("there is no result to open yet"))
		return
	}
	if _, err := catalog.Open(*outputs[i].Lesson); s.succeeded(err) {
		s.open(catalog.Opened{Lesson: *outputs[i].Lesson, Origin: lesson.Origin{Name: "untitled"}})
	}
}
