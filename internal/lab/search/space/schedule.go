package space

import (
	"fmt"
	"strings"

	"aiviz/algo/search"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

const (
	scheduleKey = "schedule"

	mostStages = 200
	mostTries  = 100_000
	hottest    = 1e9
)

// cooling is annealing's schedule: as it was typed or, without that, falling geometrically.
type cooling struct {
	typed         []search.Stage
	first, last   float64
	stages, tries int
}

func coolingKeys() []string {
	return []string{"first-temperature", "last-temperature", "stages", "tries"}
}

func (c *cooling) fields() setting.Fields {
	return setting.Fields{
		setting.Custom(&c.typed, scheduleKey, nil, scheduleText, parseSchedule).
			Doc("Schedule", "annealing: each temperature and the number of tries at it, as in 2 x 50; 0.5 x 100."),
		setting.Number(&c.first, "first-temperature", 2, 1e-6, hottest).Doc("First T", "annealing: writes a schedule that starts at this temperature.").In(setting.More),
		setting.Number(&c.last, "last-temperature", 0.125, 1e-6, hottest).Doc("Last T", "annealing: writes a schedule that ends at this temperature.").In(setting.More),
		setting.Integer(&c.stages, "stages", 5, 1, mostStages).Doc("Stages", "annealing: writes a schedule of this many temperatures.").In(setting.More),
		setting.Integer(&c.tries, "tries", 200, 1, mostTries).Doc("Tries", "annealing: writes a schedule with this many tries at each temperature.").In(setting.More),
	}
}

// schedule keeps three digits of a temperature, so that the form shows all of it.
func (c *cooling) schedule() []search.Stage {
	if c.typed != nil {
		return c.typed
	}
	stages := search.Cooling(c.first, c.last, c.stages, c.tries)
	for i, stage := range stages {
		stages[i].Temperature = number.Snap(stage.Temperature, stage.Temperature/99)
	}
	return stages
}

func scheduleText(stages []search.Stage) string {
	parts := make([]string, len(stages))
	for i, stage := range stages {
		parts[i] = fmt.Sprintf("%s x %d", number.Exact(stage.Temperature), stage.Length)
	}
	return strings.Join(parts, "; ")
}

func parseSchedule(text string) (stages []search.Stage, err error) {
	text = strings.NewReplacer("\n", ";", "\r", ";", ", ", ";", "×", " ", "x", " ", "X", " ", "*", " ", ":", " ").Replace(text)
	for part := range strings.SplitSeq(text, ";") {
		words := strings.Fields(part)
		if len(words) == 0 {
			continue
		}
		if len(stages) == mostStages {
			return nil, fmt.Errorf("there are more than the limit of %d stages", mostStages)
		}
		stage, err := parseStage(words)
		if err != nil {
			return nil, fmt.Errorf("stage %d: %w", len(stages)+1, err)
		}
		stages = append(stages, stage)
	}
	return stages, nil
}

func parseStage(words []string) (stage search.Stage, err error) {
	if len(words) != 2 {
		return stage, fmt.Errorf("it has %s: write a temperature and a length, as in 2 x 50; 0.5 x 100", number.Count(len(words), "item", "items"))
	}
	if stage.Temperature, err = number.Parse(words[0]); err != nil {
		return stage, err
	}
	if stage.Temperature < 0 || stage.Temperature > hottest {
		return stage, fmt.Errorf("the temperature %s is outside the limits of 0 to %s", words[0], number.Show(hottest))
	}
	stage.Length, err = setting.ParseInteger(words[1], 1, mostTries)
	return stage, err
}
