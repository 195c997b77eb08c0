package space

import (
	"slices"
	"strings"
	"testing"

	"aiviz/internal/lab/labtest"
	"aiviz/internal/setting"
)

func TestAScheduleIsReadAsPeopleTypeIt(t *testing.T) {
	for _, text := range []string{"2 x 50; 0.5 x 100", "2x50, 0.5X100;", "2×50\r\n0,5 × 100\r\n", "2 50;; .5*100"} {
		if got := scheduleText(labtest.Must(parseSchedule(text))); got != "2 x 50; 0.5 x 100" {
			t.Errorf("%q reads as %q", text, got)
		}
	}
	for text, place := range map[string]string{"2 x 50; 1": "stage 2", "-1 x 5": "stage 1", "1 x 5; 1 x 5; 1 x 0": "stage 3", strings.Repeat("1 x 1;", 201): "200 stages"} {
		if _, err := parseSchedule(text); err == nil || !strings.Contains(err.Error(), place) {
			t.Errorf("%.20q gives %v", text, err)
		}
	}
}

func TestTheCoolingSettingsWriteTheSchedule(t *testing.T) {
	e := preset("annealing", "schedule=9 x 9", "stages=3", "tries=10", "first-temperature=4", "last-temperature=1")
	if got := e.Controls().At(scheduleKey).Text; got != "4 x 10; 2 x 10; 1 x 10" {
		t.Errorf("the schedule is %s", got)
	}
}

func FuzzSchedule(f *testing.F) {
	f.Add("2 x 50; 0,5 × 100")
	f.Fuzz(func(t *testing.T, text string) {
		if stages, err := parseSchedule(text); err == nil && !slices.Equal(stages, labtest.Must(parseSchedule(scheduleText(stages)))) {
			t.Errorf("%q does not read back", text)
		}
	})
}

func TestLongTextsAreEditedUnderTheFigure(t *testing.T) {
	for recipe, want := range map[string]string{"": "cells", "method=annealing": scheduleKey, "map=maze": ""} {
		var below string
		for _, c := range fresh("grid", strings.Fields(recipe+" editor=true")...).Controls() {
			if c.Place == setting.Below && strings.Contains(c.Text, "\n") {
				below += c.Key
			} else if c.Kind == setting.Lines && c.Place != setting.Hidden {
				t.Errorf("%q: %s is squeezed into the form", recipe, c.Key)
			}
		}
		if below != want {
			t.Errorf("%q: the editor has %q", recipe, below)
		}
	}
}
