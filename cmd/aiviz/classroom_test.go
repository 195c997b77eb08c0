//go:build linux && !nogui

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"aiviz"
	"aiviz/internal/catalog"
	"aiviz/internal/lesson"
	"aiviz/internal/probe"
	"aiviz/plotting"
)

func TestWindowClickerWalksAWholeLecture(t *testing.T) {
	const name = "lecture-fuzzy-sets"
	opened, err := catalog.Preset(name)
	if err != nil {
		t.Fatal(err)
	}
	d := newDesktop(t, name)
	d.key("F5")
	parts := opened.Lecture.Parts
	for i, part := range parts {
		for stop, step := range part.Steps {
			place := fmt.Sprintf("lesson %d of %d, stop %d of %d", i+1, len(parts), stop+1, len(part.Steps))
			d.until(place, func(w probe.Window) bool {
				return w.Presenting && strings.HasSuffix(w.Lecture, place) && w.Lesson == part.Preset &&
					(w.Position == step || step == lesson.LastStep && w.Position == w.Length)
			})
			d.key("Next")
		}
	}
}

func TestWindowBlanksAndComesBack(t *testing.T) {
	d := newDesktop(t, "perceptron-and")
	d.untilWorking("4 samples")
	black := func() bool {
		d.xdotool("sleep 0.6")
		return bytes.Count(d.pixels(probe.Box{X: 600, Y: 20, Width: 600, Height: 690}), []byte{0, 0, 0}) == 600*690
	}
	if d.key("b"); !black() {
		t.Error("B did not blank the screen")
	}
	if d.key("Next"); black() {
		t.Error("the clicker did not bring it back")
	}
	d.untilStep("as nothing went by unseen", 0)
}

func TestWindowWorkSurvivesAKill(t *testing.T) {
	d := newDesktop(t, "mamdani-motor", "--tab", "membership")
	d.untilWorking("speed = 48.995")
	d.dragHandle("hot: left foot", -150, 0)
	d.until("another speed", func(w probe.Window) bool { return !strings.Contains(w.Working, "48.995") })
	edited := d.window.Working
	for deadline := time.Now().Add(30 * time.Second); !d.autosaved(`"Unsaved":true`); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("nothing was autosaved")
		}
	}
	d.xdotool("sleep 1.5") // The end of the drag may come in a later autosave than its start.
	if err := d.app.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_, _ = d.app.Process.Wait()
	d.launch()
	d.untilWorking(edited)
}

func (d *desktop) autosaved(text string) bool {
	indexes, _ := filepath.Glob(filepath.Join(d.config, "fyne", "*", "recovery", "*", "index.json"))
	return slices.ContainsFunc(indexes, func(path string) bool {
		content, _ := os.ReadFile(path)
		return strings.Contains(string(content), text)
	})
}

func TestWindowOpensInEachTheme(t *testing.T) {
	d := newDesktop(t, "mamdani-motor")
	for _, name := range plotting.ThemeNames() {
		if err := d.app.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		_, _ = d.app.Process.Wait()
		path := filepath.Join(d.config, "fyne", aiviz.About().ID, "preferences.json")
		if err := os.WriteFile(path, fmt.Appendf(nil, `{"theme":%q}`, name), 0o600); err != nil {
			t.Fatal(err)
		}
		d.launch("mamdani-motor")
		d.key("Next")
		d.untilStep("in the theme "+name, 1)
	}
}

func TestWindowGalleryFindsAPreset(t *testing.T) {
	d := newDesktop(t, "perceptron-and")
	d.untilWorking("4 samples")
	d.xdotool("key ctrl+g sleep 1 type pheromone")
	d.key("Return")
	d.until("the ants", func(w probe.Window) bool { return w.Lesson == "tsp-ants" })
}

func TestWindowStillStepsAfterEveryShortcut(t *testing.T) {
	d := newDesktop(t, "perceptron-and")
	d.untilWorking("4 samples")
	for i, name := range strings.Fields("ctrl+o ctrl+g ctrl+s ctrl+shift+s ctrl+e ctrl+plus ctrl+minus ctrl+0 question s p e t F5") {
		d.xdotool("key " + name + " sleep 0.5 key Escape sleep 0.2 key Right")
		d.untilStep("after "+name, i+1)
	}
}

func TestWindowExportsAPDF(t *testing.T) {
	d := newDesktop(t, "perceptron-and")
	d.untilWorking("4 samples")
	path := filepath.Join(d.folder, "and.pdf")
	d.xdotool("key ctrl+e sleep 1 type " + path)
	d.key("Return")
	d.until("the file", func(probe.Window) bool {
		content, _ := os.ReadFile(path)
		return bytes.HasPrefix(content, []byte("%PDF"))
	})
}

func TestWindowEscapeClosesADialogUnderAnother(t *testing.T) {
	d := newDesktop(t, "perceptron-and")
	d.untilWorking("4 samples")
	// Tab leads back from the name to the button that browses for a folder.
	d.xdotool("key ctrl+s sleep 1 key shift+Tab sleep 0.3 key space sleep 1 key Escape sleep 0.3 key Escape sleep 0.3 key Right")
	d.untilStep("once both are closed", 1)
}

func TestWindowClickerWorksWhateverADialogHasFocused(t *testing.T) {
	d := newDesktop(t, "perceptron-and")
	d.untilWorking("4 samples")
	for i, keys := range []string{
		"ctrl+s sleep 1 key Tab Escape Right", "ctrl+s sleep 1 key Tab Tab Next", "ctrl+o sleep 1 key Tab Escape Right",
		"ctrl+g sleep 1 key Tab Escape Right", "ctrl+s sleep 1 key Tab ctrl+Next ctrl+o sleep 0.5 key Escape Right",
	} {
		d.key(keys)
		d.untilStep("after "+keys, i+1)
	}
}

func TestWindowExportsInTheChosenFormat(t *testing.T) {
	d := newDesktop(t, "perceptron-and")
	d.untilWorking("4 samples")
	d.xdotool("key ctrl+e sleep 1 key Tab Right shift+Tab ctrl+a type and")
	d.key("Return")
	d.until("and.svg", func(probe.Window) bool {
		_, err := os.Stat(filepath.Join(d.folder, "and.svg"))
		return err == nil
	})
}
