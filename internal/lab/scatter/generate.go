package scatter

import (
	"slices"

	"aiviz/algo/points"
	"aiviz/algo/synth"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// DataControls replace the data. That also resets the given settings, which depend on it.
func (s *Space) DataControls(resets ...string) lab.Controls {
	var pattern synth.Pattern
	field := setting.Enum(&pattern, "generate", pattern, synth.Patterns()).Doc("Generate", "Replace the data with a pattern. Each choice gives new points.")
	generate := lab.Editing(field, func() (lesson.Lesson, error) { return s.generated(pattern, resets), nil })
	generate.Text = "" // It is a command, so any option can be chosen again.
	return lab.Controls{
		lab.Button("clear", "Clear points", func() (lesson.Lesson, error) { return s.replaced(points.Set{Dim: 2}, nil, s.Data.Classes, resets), nil }),
		generate,
	}
}

func (s *Space) replaced(rows points.Set, class []int32, classes, resets []string) lesson.Lesson {
	l := s.Framed()
	l.Data = &lesson.Data{Columns: s.Data.Columns, Points: rows, Classes: classes, Class: class}
	if !s.Flat() {
		l.Data.Columns = []string{"x", "y"}
	}
	for _, key := range slices.Concat(resets, []string{"scale", "x-axis", "y-axis"}) {
		l = l.Without(key)
	}
	return l
}

func (s *Space) generated(pattern synth.Pattern, resets []string) lesson.Lesson {
	const mostGroups = 8
	// Settings may name the present classes, so those stay, and blobs take their number.
	classes, groups := slices.Clone(s.Data.Classes), 3
	if len(classes) > mostGroups {
		classes = nil
	} else if len(classes) > 1 {
		groups = len(classes)
	}
	seed := s.lesson.Reseeded().Seed
	rows, class := synth.Generate(pattern, s.settings.Count, groups, seed)
	for i, x := range rows.Values {
		rows.Values[i] = number.Snap(x, min(0.01, 10/float64(s.settings.Count)))
	}
	for letter := 'A'; len(classes) <= int(slices.Max(class)); letter++ {
		if !slices.Contains(classes, string(letter)) {
			classes = append(classes, string(letter))
		}
	}
	l := s.replaced(rows, class, classes, resets).With("frame", "[-0.3, 10.3, -0.3, 10.3]")
	l.Seed, l.Title, l.Notes = seed, "Generated "+pattern.String(), ""
	return l
}
