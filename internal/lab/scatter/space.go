// Package scatter is what the tabs that learn from a table share: scaling it,
// showing it in a plane, and painting points into it.
package scatter

import (
	"errors"
	"fmt"
	"math"
	"sync"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/internal/table"
	"aiviz/plotting"
)

// Settings are the settings of the data and its view.
type Settings struct {
	Scale        points.Scaling
	XAxis, YAxis string
	Frame        lab.Frame
	Count        int
}

const principalPlane = "PCA plane"

// Fields declares the settings.
func (s *Settings) Fields() setting.Fields {
	return setting.Fields{
		setting.Text(&s.XAxis, "x-axis", "").Doc("Across", "The column to show across, or "+principalPlane+". Learning uses all columns.").OnlyView(),
		setting.Text(&s.YAxis, "y-axis", "").Doc("Up", "The column to show upwards.").OnlyView(),
		setting.OneOf(&s.Scale, "scale",
			setting.Named("none", points.Unscaled), setting.Named("zscore", points.ZScore), setting.Named("minmax", points.MinMax),
		).Doc("Scaling", "Put the columns on a common scale before learning.").In(setting.More),
		setting.Integer(&s.Count, "points", 300, 4, table.MaxRows).Doc("Points", "How many points Generate makes.").In(setting.More).OnlyView(),
		s.Frame.Field(),
	}
}

// Space is a lesson's data as the algorithm and the figure see it.
type Space struct {
	lesson   lesson.Lesson
	settings Settings
	Data     *lesson.Data
	// x and y are the columns on show, unless principal is set. A lone column has y = -1.
	x, y      int
	principal bool

	// Scaling and projecting wait until they are needed, which keeps Open quick.
	scaled func() (scaled, error)
	view   func() view
	bounds func() points.Box
}

type scaled struct {
	points points.Set
	scaler points.Scaler
}

type view struct {
	plane  points.Plane
	xy     []plotting.XY
	window plotting.Window
}

// New checks the settings against the lesson's data.
func New(l lesson.Lesson, settings Settings) (*Space, error) {
	if l.Data == nil {
		return nil, errors.New("the lesson has no [data] table")
	}
	s := &Space{lesson: l, settings: settings, Data: l.Data, y: min(1, 2*l.Data.Points.Dim-3)}
	s.scaled, s.view = sync.OnceValues(s.scale), sync.OnceValue(s.project)
	s.bounds = sync.OnceValue(func() points.Box {
		data, _ := s.Points()
		box, _ := data.Bounds()
		return box
	})
	if s.Dim() <= 2 {
		return s, nil
	}
	var errX, errY error
	if s.principal = settings.XAxis == "" || settings.XAxis == principalPlane; !s.principal {
		s.x, errX = setting.IndexOf(l.Data.Columns, settings.XAxis)
	}
	if settings.YAxis != "" {
		s.y, errY = setting.IndexOf(l.Data.Columns, settings.YAxis)
	}
	if s.x == s.y {
		s.y = (s.x + 1) % s.Dim()
	}
	if err := errors.Join(errX, errY); err != nil {
		return nil, fmt.Errorf("axis: %w", err)
	}
	return s, nil
}

// Dim is the number of columns.
func (s *Space) Dim() int { return s.Data.Points.Dim }

// Len is the number of rows.
func (s *Space) Len() int { return s.Data.Points.Len() }

// Flat reports whether the figure shows the data whole, so that points can be placed by hand.
func (s *Space) Flat() bool { return s.Dim() == 2 }

func (s *Space) scale() (scaled, error) {
	if !s.isScaled() {
		return scaled{points: s.Data.Points}, nil
	}
	scaler, err := points.NewScaler(s.Data.Points, s.settings.Scale)
	if err != nil {
		return scaled{}, err
	}
	return scaled{points: scaler.Apply(s.Data.Points), scaler: scaler}, nil
}

func (s *Space) isScaled() bool { return s.settings.Scale != points.Unscaled && s.Len() > 0 }

// Points returns the rows to learn from. The other methods rely on this having succeeded.
func (s *Space) Points() (points.Set, error) {
	data, err := s.scaled()
	return data.points, err
}

// Unscale returns vectors in the table's own units.
func (s *Space) Unscale(set points.Set) points.Set {
	if data, _ := s.scaled(); s.isScaled() {
		return data.scaler.Invert(set)
	}
	return set
}

// Tidy returns a copy of vectors learned from the points, with 0 for what is only the residue of rounding.
func (s *Space) Tidy(set points.Set) points.Set {
	tidy, box := set.Clone(), s.bounds()
	for i, x := range tidy.Values {
		if j := i % set.Dim; len(box.Min) > 0 && math.Abs(x) < 1e-14*max(-box.Min[j], box.Max[j]) && box.Min[j] < 0 {
			tidy.Values[i] = 0
		}
	}
	return tidy
}

// Vectors checks that the rows of a setting fit the data, and returns them as a set.
func (s *Space) Vectors(key string, rows [][]float64) (points.Set, error) {
	if len(rows) > 0 && len(rows[0]) != s.Dim() {
		return points.Set{}, lab.Refuse(key, "each needs %d numbers, one for each column, and has %d", s.Dim(), len(rows[0]))
	}
	return points.FromRows(rows), nil
}

// Describe names row i for the pointer.
func (s *Space) Describe(i int) string {
	text := fmt.Sprintf("point %d %s", i+1, number.Tuple(s.Data.Points.At(i)))
	if s.Data.Class != nil {
		text += ", " + s.Data.Classes[s.Data.Class[i]]
	}
	return text
}

// Adapt fits the controls of the space's settings to the data.
func (s *Space) Adapt(controls lab.Controls) {
	if s.Dim() > 2 {
		controls.At("scale").Place = setting.Main
	}
	across := append([]string{principalPlane}, s.Data.Columns...)
	switch {
	case s.Dim() <= 2:
		controls.Hide("x-axis", "y-axis")
	case s.principal:
		controls.At("x-axis").Among(across, 0)
		controls.Hide("y-axis")
	default:
		controls.At("x-axis").Among(across, s.x+1)
		controls.At("y-axis").Among(s.Data.Columns, s.y)
	}
}

// Classes returns each row's class and the legend, if the data has few enough classes to tell apart.
func (s *Space) Classes() ([]uint16, []plotting.Key) {
	const most = 20
	if s.Data.Class == nil || len(s.Data.Classes) > most {
		return nil, nil
	}
	class := make([]uint16, s.Len())
	for i, c := range s.Data.Class {
		class[i] = uint16(c)
	}
	keys := make([]plotting.Key, len(s.Data.Classes))
	for c, name := range s.Data.Classes {
		keys[c] = plotting.ClassKey(c, name)
	}
	return class, keys
}

// Differences writes out (a₁ − b₁)² + (a₂ − b₂)² + … with the numbers in it.
func Differences(a, b []float64) string {
	return number.Series(len(a), " + ", func(j int) string { return number.Difference(a[j], b[j]) + "²" })
}
