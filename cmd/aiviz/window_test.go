//go:build linux && !nogui

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"aiviz/internal/number"
	"aiviz/internal/probe"
)

func TestWindowDragChangesTheInferredOutput(t *testing.T) {
	d := newDesktop(t, "mamdani-motor", "--tab", "membership")
	d.untilWorking("speed = 48.995")
	figure := d.window.Figure
	output := probe.Box{X: figure.X, Y: figure.Y + figure.Height + 5, Width: figure.Width, Height: 140}
	d.xdotool("sleep 0.5")
	before := d.pixels(output)

	d.dragHandle("hot: left foot", -150, 0)
	d.until("another speed", func(w probe.Window) bool { return !strings.Contains(w.Working, "48.995") })
	if bytes.Equal(before, d.pixels(output)) {
		t.Error("the picture of the output did not change")
	}

	// The saved lesson gives the command line the number that the window shows.
	d.key("ctrl+s")
	d.xdotool("sleep 0.5 type dragged")
	d.key("Return")
	d.until("the save", func(w probe.Window) bool { return w.Lesson == "dragged.toml" })
	speed := decoded[struct{ Outputs struct{ Speed float64 } }](t, "run", filepath.Join(d.folder, "dragged.toml")).Outputs.Speed
	if speed < 52 {
		t.Errorf("a wider hot gave the speed %v, from 48.995", speed)
	}
	d.untilWorking("speed = " + number.Show(speed))
	d.key("ctrl+z")
	d.untilWorking("speed = 48.995")
}

func TestWindowClickerStepsWhateverWasClicked(t *testing.T) {
	d := newDesktop(t, "kmeans-blobs")
	d.untilWorking("4 centres")
	steps := func(after string) {
		t.Helper()
		d.until("rest", func(probe.Window) bool { return true })
		from := d.window.Position
		d.key("Next")
		d.key("Next")
		d.untilStep("after "+after, from+2)
		d.key("Prior")
		d.untilStep("after "+after, from+1)
	}
	steps("nothing")
	for _, c := range [][2]string{
		{"scrubber", "slider"}, {"speed", "slider"}, {"k", "slider"}, {"k", "entry"}, {"init", "choice"},
		{"regions", "check"}, {"again", "button"}, {"more", "button"}, {"lesson", "choice"}, {"menu", "button"},
	} {
		d.clickControl(c[0], c[1])
		steps(fmt.Sprint("a click on ", c))
	}
	d.click(d.window.Figure.X+d.window.Figure.Width/2, d.window.Figure.Y+d.window.Figure.Height/2)
	steps("a click on the figure")
	d.click(d.window.Tabs.X+20, d.window.Tabs.Y+10)
	d.until("the first tab", func(w probe.Window) bool { return w.Tab == "membership" })
	steps("a click on a tab")

	d.clickControl("name", "entry")
	d.key("F5")
	d.until("presenter mode", func(w probe.Window) bool { return w.Presenting && w.Figure.X == 0 })
	steps("F5")
	d.key("Escape")
	d.until("the usual window", func(w probe.Window) bool { return !w.Presenting })
}

func TestWindowEditsRulesAsTextAndInTheGrid(t *testing.T) {
	d := newDesktop(t, "rule-gaps", "--set", "below=rules as text", "--set", "inputs=9 1")
	d.untilWorking("time = undefined")
	// The gap is the grid's bottom right cell. Its list opens under it, with "short" first.
	d.click(d.window.Figure.X+430, d.window.Figure.Y+135)
	d.key("Down")
	d.key("Return")
	d.untilWorking("time = 30")

	d.clickControl("rules", "entry")
	d.key("ctrl+a")
	d.run("xdotool", "type", "if dirt is high then time is long")
	d.untilWorking("Rules that fire: 1 of 1")
	d.untilWorking("time = 90")
	d.key("Next")
	d.untilStep("after typing a rule", 1)
}

func TestWindowWrapsALongValueAndKeepsItOneLine(t *testing.T) {
	d := newDesktop(t, "fuzzy-freehand")
	d.untilWorking("comfortable(19) = 0.75")
	if name, numbers := d.control("name", "entry"), d.control("params", "entry"); numbers.Width <= name.Width || numbers.Height <= name.Height {
		t.Errorf("the long value has %+v, and the short one %+v", numbers.Box, name.Box)
	}
	d.clickControl("params", "entry")
	d.key("ctrl+a")
	d.run("xdotool", "type", "14 0 19 0.5 21 1 28 0")
	d.key("Return")
	d.untilWorking("comfortable(19) = 0.5")
	d.key("Right")
	d.untilStep("as Return has left the field", 1)
}

func TestWindowKeepsTheCaretAsAFieldStartsToWrap(t *testing.T) {
	d := newDesktop(t, "fuzzy-freehand")
	d.untilWorking("comfortable(19) = 0.75")
	d.clickControl("name", "entry")
	d.key("End")
	// The rest is typed once the field has wrapped.
	name := "comfortable"
	for _, more := range []string{"_for_most_of_the_people_in_the_room", "_today"} {
		d.run("xdotool", "type", more)
		name += more
		d.until(name, func(probe.Window) bool { return d.control("name", "entry").Text == name })
	}
}

func TestWindowKeepsMoreInSightOfALongForm(t *testing.T) {
	d := newDesktop(t, "gp-regression")
	d.until("rest", func(probe.Window) bool { return true })
	d.clickControl("more", "button")
	d.key("Next")
	d.untilStep("with the form at its longest", 1)
	more, scrubber := d.control("more", "button"), d.control("scrubber", "slider")
	last := d.window.Controls[len(d.window.Controls)-1]
	if more.Y+more.Height > scrubber.Y || last.Y < more.Y {
		t.Errorf("More is at %+v, the last field at %+v and the scrubber at %+v", more.Box, last.Box, scrubber.Box)
	}
}

func TestWindowTabLeavesAFormulaAndBringsFieldsIntoSight(t *testing.T) {
	d := newDesktop(t, "ga-goldberg")
	d.key("Next")
	d.untilStep("by when the formula has been painted, and so has a place", 1)
	d.clickControl("formula", "entry")
	d.xdotool("key Tab ctrl+a type [0,30]")
	d.key("Return")
	d.until("new bounds", func(probe.Window) bool { return d.control("bounds", "entry").Text == "[0, 30]" })

	d.clickControl("more", "button")
	d.key("Next")
	d.untilStep("with the form scrolled down", 1)
	list := d.control("lesson", "choice")
	if first := d.control("problem", "choice"); first.Y > list.Y {
		t.Fatalf("the first field is still in sight, at %+v", first.Box)
	}
	d.clickControl("lesson", "choice")
	d.key("Escape Tab Tab Next")
	d.until("the first field", func(probe.Window) bool { return d.control("problem", "choice").Y > list.Y })
}

func TestWindowKeepsItsScrubberAtTheLargestSize(t *testing.T) {
	d := newDesktop(t, "perceptron-and")
	d.untilWorking("4 samples")
	usual := d.control("scrubber", "slider")
	d.xdotool("key --repeat 6 --delay 300 ctrl+equal sleep 1 key Next")
	d.untilStep("at the largest size", 1)
	if large := d.control("scrubber", "slider"); large.Height <= usual.Height || large.Width < 100 {
		t.Errorf("the scrubber went from %+v to %+v", usual.Box, large.Box)
	}
}

func TestWindowOpensEachFileInItsTab(t *testing.T) {
	for file, tab := range map[string]string{"fuzzy/matlab/saved-1.fis": "inference", "tables/iris.csv": "clustering", "tsp/xqf131.tsp": "tsp"} {
		t.Run(tab, func(t *testing.T) {
			d := newDesktop(t, casePath(t, file))
			d.until(file, func(w probe.Window) bool { return w.Tab == tab && w.Lesson == filepath.Base(file) && w.Length > 0 })
		})
	}
}

func TestWindowFileOpen(t *testing.T) {
	d := newDesktop(t, "perceptron-and")
	d.untilWorking("4 samples")
	open := func(name, text string) {
		path := filepath.Join(d.folder, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		d.key("ctrl+o")
		d.xdotool("sleep 1")
		// The dialog lists the parent folder and then the files by name, and has Open at its bottom right.
		d.click(500, 193)
		d.click(1056, 628)
	}
	open("b.csv", "x,y\n1,2\n3,4\n5,oops\n7,8\n9,1\n")
	d.until("the message", func(w probe.Window) bool {
		return strings.Contains(w.Failure, "b.csv: line 4") && w.Lesson == "perceptron-and"
	})
	d.key("Escape")
	open("a.tsp", "TYPE: TSP\nDIMENSION: 2\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 1 1\n")
	d.until("the problem", func(w probe.Window) bool { return w.Tab == "tsp" && w.Lesson == "a.tsp" })
}

func TestWindowNamesTheLineOfABrokenFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "broken.tsp")
	text := "TYPE: TSP\nDIMENSION: 2\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 one 1\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	newDesktop(t, path).until("the message", func(w probe.Window) bool { return strings.Contains(w.Failure, "broken.tsp: line 6") })
}
