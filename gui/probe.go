package gui

import (
	"encoding/json"
	"io"
	"os"

	"fyne.io/fyne/v2"

	"aiviz/internal/probe"
	"aiviz/internal/safefile"
	"aiviz/internal/session"
	"aiviz/plotting"
)

// writeProbe describes the window in the file that probe.Variable names, if it is set.
func (w *window) writeProbe() {
	path := os.Getenv(probe.Variable)
	if path == "" {
		return
	}
	scale := w.Canvas().Scale()
	boxOf := func(o fyne.CanvasObject) probe.Box {
		at := w.app.Driver().AbsolutePositionForObject(o)
		return probe.Box{X: int(at.X * scale), Y: int(at.Y * scale), Width: int(o.Size().Width * scale), Height: int(o.Size().Height * scale)}
	}
	u := w.latest
	state := probe.Window{
		Tab: w.session.Labs()[u.Tab].Tab, Lesson: u.Origin.Name, Position: u.Position, Length: u.Length,
		Settled: u.Complete && !u.Busy && !u.Starting && w.panels[session.Main].upToDate() && !u.Playing, Presenting: w.presenting, Lecture: u.Lecture, Failure: w.failure, Hint: w.hint.label.Text,
		Tabs: boxOf(w.tabs), Figure: boxOf(w.panels[session.Main]),
		Controls: []probe.Control{
			{Key: "lesson", Kind: "choice", Box: boxOf(w.sidebar.lessons)},
			{Key: "menu", Kind: "button", Box: boxOf(w.menuBar.Objects[0])},
			{Key: "more", Kind: "button", Box: boxOf(w.sidebar.more)},
			{Key: "scrubber", Kind: "slider", Box: boxOf(w.transport.scrubber)},
			{Key: "speed", Kind: "slider", Box: boxOf(w.transport.speed)},
		},
	}
	for _, id := range w.sidebar.listed {
		f := w.sidebar.fields[id]
		add := func(kind string, exists bool, o fyne.CanvasObject) {
			if exists {
				state.Controls = append(state.Controls, probe.Control{Key: f.Key, Kind: kind, Text: f.Text, Box: boxOf(o)})
			}
		}
		add("entry", f.entry != nil, f.entry)
		add("slider", f.slider != nil, f.slider)
		add("choice", f.choice != nil, f.choice)
		add("check", f.check != nil, f.check)
		add("button", f.button != nil, f.button)
	}
	if frame := w.panels[session.Main].frame; frame != nil {
		for _, h := range frame.Handles() {
			at := frame.Pixel(h.Plot, h.Anchor)
			state.Handles = append(state.Handles, probe.Handle{Name: h.Text, X: state.Figure.X + int(at.X), Y: state.Figure.Y + int(at.Y)})
		}
	}
	if frame := w.panels[session.Working].frame; frame != nil {
		state.Working = plotting.Transcript(frame)
	}
	if err := safefile.Write(path, func(out io.Writer) error { return json.NewEncoder(out).Encode(state) }); err != nil {
		fyne.LogError("probe", err)
	}
}
