package roads

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"aiviz/algo/tsp/roads"
	"aiviz/internal/lab"
	"aiviz/internal/lab/tsp/choice"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

const (
	roadsKey = "roads"
	rushKey  = "rush"
	homeKey  = "home"
	roadKey  = "road"
)

// below is the choice of lower panel.
type below int

const (
	belowChart below = iota
	belowTimetable
	belowRoad
	belowSteps
)

const roadCostName = "road cost"

type settings struct {
	problem roads.Problem
	options roads.Options
	// homeName and roadName are names, so that they outlast the removal of another town or road.
	homeName, roadName string
	longestWait        float64
	builds, followStep bool
	below              below
	frame              lab.Frame
}

func (s *settings) fields() setting.Fields {
	p, o, standard := &s.problem, &s.options, roads.DefaultOptions()
	more := func(f setting.Field, label, help string) setting.Field { return f.Doc(label, help).In(setting.More) }
	return setting.Fields{
		choice.Field(new(choice.Problem), choice.Roads),
		setting.Number(&p.Aversion, "aversion", 0, 0, 1).Slide(0, 1, 0.05).
			Doc("Risk aversion", "0 ranks a fuzzy total by its centre of gravity, and 1 by its worst case."),
		setting.Number(&p.WaitCost, "wait-cost", 0.5, 0, 1).Slide(0, 1, 0.05).
			Doc("Cost of waiting", "What a minute of waiting costs, when a minute of driving costs 1."),
		setting.Custom(&p.Depart, "depart", 7*60, clock, parseClock).Doc("Set out at", "The earliest time to leave home, such as 7:30."),
		setting.Custom(&p.Rushes, rushKey, nil, rushesText, parseRushes).
			Doc("Rush hours", "Beginning, peak, end and the factor at the peak: 7:00 8:00 9:30 2.5; 16:00 17:00 18:00 2"),
		setting.OneOf(&s.builds, "drag", setting.Named("moves a town", false), setting.Named("builds a road", true)).
			Doc("A drag", "What dragging from a town does.").OnlyView(),
		lab.Below(&s.below, "timetable chart", "timetable", roadCostName, "step table"),
		setting.Text(&s.roadName, roadKey, "").Doc("Road", "The road to edit.").OnlyView(),
		more(setting.OneOf(&s.followStep, "route", setting.Named("best so far", false), setting.Named("this step", true)),
			"Route", "Whose route the map, the timetable and the triangle show.").OnlyView(),
		more(setting.Text(&s.homeName, homeKey, ""), "Home", "The town where the trip starts and ends."),
		more(setting.Number(&s.longestWait, "longest-wait", 60, 0, roads.Day), "Longest wait", "In minutes, at one stop. 0 forbids waiting."),
		more(setting.Number(&p.WaitStep, "wait-step", 15, 1, roads.Day), "Wait step", "Waits are multiples of this many minutes."),
		more(setting.Integer(&o.Generations, "generations", standard.Generations, 1, roads.MaxGenerations), "Generations", ""),
		more(setting.Integer(&o.Population, "population", standard.Population, 2, roads.MaxPopulation), "Population", "The number of bacteria."),
		more(setting.Integer(&o.Clones, "clones", standard.Clones, 1, roads.MaxClones), "Clones", "How many are made for each segment."),
		more(setting.Integer(&o.SegmentLength, "segment", standard.SegmentLength, 1, roads.MaxTowns), "Segment", "The number of stops that are mutated together."),
		more(setting.Number(&o.Loose, "loose", standard.Loose, 0, 1), "Loose", "The chance that a bacterium's segments are scattered stops, not adjacent ones."),
		more(setting.Number(&o.Resize, "resize", standard.Resize, 0, 1), "Resize", "The chance that a clone grows or shrinks by a stop before it is mutated."),
		more(setting.Integer(&o.Infections, "infections", standard.Infections, 0, roads.MaxInfections), "Infections", "Gene transfers in a generation."),
		more(setting.Integer(&o.TransferLength, "transfer", standard.TransferLength, 1, roads.MaxTowns), "Transfer", "The number of stops that a gene transfer copies."),
		more(setting.Flag(&o.LocalSearch, "local-search", standard.LocalSearch), "Local search", "Without it, this is the bacterial evolutionary algorithm."),
		setting.Custom(&p.Roads, roadsKey, nil, roadsText, parseRoads).
			Doc("Roads", "Rows of: two towns' numbers; least, likeliest and greatest minutes; and traffic, which is 1 if left out.").In(setting.Hidden),
		s.frame.Field(),
	}
}

// clock writes minutes after midnight to the nearest minute. The next day's hours go on from 24.
func clock(minutes float64) string {
	whole := int(math.Round(minutes))
	return fmt.Sprintf("%d:%02d", whole/60, whole%60)
}

func parseClock(text string) (float64, error) {
	if text == clock(roads.Day) {
		return roads.Day, nil
	}
	for _, layout := range []string{"15:04", "15"} {
		if at, err := time.Parse(layout, text); err == nil {
			return float64(60*at.Hour() + at.Minute()), nil
		}
	}
	return 0, fmt.Errorf("write a time of day such as 7:30, not %q", text)
}

func rushesText(rushes []roads.Rush) string {
	texts := make([]string, len(rushes))
	for i, r := range rushes {
		texts[i] = strings.Join([]string{clock(r.Begin), clock(r.Peak), clock(r.End), number.Exact(r.Factor)}, " ")
	}
	return strings.Join(texts, "; ")
}

func parseRushes(text string) (rushes []roads.Rush, err error) {
	for part := range strings.SplitSeq(text, ";") {
		items := strings.Fields(strings.ReplaceAll(part, ", ", " "))
		if len(items) == 0 {
			continue
		}
		if len(items) != 4 {
			return nil, fmt.Errorf("rush hour %d: write its beginning, peak, end and factor, such as 7:00 8:00 9:30 2.5", len(rushes)+1)
		}
		var values [4]float64
		for i, parse := range []func(string) (float64, error){parseClock, parseClock, parseClock, number.Parse} {
			if values[i], err = parse(items[i]); err != nil {
				return nil, fmt.Errorf("rush hour %d: %w", len(rushes)+1, err)
			}
		}
		rushes = append(rushes, roads.Rush{Begin: values[0], Peak: values[1], End: values[2], Factor: values[3]})
	}
	return rushes, roads.ValidateRushes(rushes)
}

func roadsText(all []roads.Road) string {
	rows := make([][]float64, len(all))
	for i, r := range all {
		rows[i] = []float64{float64(r.From + 1), float64(r.To + 1), r.Minutes.Low, r.Minutes.Mode, r.Minutes.High, r.Traffic}
	}
	return setting.RowsText(rows)
}

func parseRoads(text string) (all []roads.Road, err error) {
	var rows [][]float64
	if err := setting.Records(&rows, roadsKey).Set(text); err != nil {
		return nil, errors.Unwrap(err)
	}
	for i, row := range rows {
		if len(row) == 5 {
			row = append(row, 1)
		}
		if len(row) != 6 || float64(int32(row[0])) != row[0] || float64(int32(row[1])) != row[1] {
			return nil, fmt.Errorf("road %d: write two towns' numbers, the least, likeliest and greatest minutes, and perhaps the traffic", i+1)
		}
		all = append(all, roads.Road{From: int(row[0]) - 1, To: int(row[1]) - 1, Minutes: triangleOf(row[2:]), Traffic: row[5]})
	}
	return all, nil
}

func triangleOf(v []float64) roads.Triangle { return roads.Triangle{Low: v[0], Mode: v[1], High: v[2]} }

func corners(t roads.Triangle) []float64 { return []float64{t.Low, t.Mode, t.High} }
