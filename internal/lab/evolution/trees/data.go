package trees

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/evolution/fitting"
	"aiviz/internal/lab/evolution/typed"
	"aiviz/internal/lab/results"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/internal/table"
)

const (
	farthest      = 1e12
	mostGenerated = 1000
)

// recipe makes the points of a lesson that has none of its own.
type recipe struct {
	formula         string
	from, to, noise float64
	points          int
}

func (r recipe) generate(seed uint64) (*lesson.Data, error) {
	f, err := typed.Parse("formula", r.formula, []string{"x"})
	if err != nil {
		return nil, err
	}
	data, random := &lesson.Data{Columns: []string{"x", "y"}, Points: points.Set{Dim: 2}}, rand.New(rand.NewPCG(seed, 2))
	for i := range r.points {
		x := decimal(number.Sum(r.from*float64(r.points-1-i), r.to*float64(i)) / float64(r.points-1))
		// Digits much finer than the noise would only lengthen the working.
		y := decimal(number.Snap(f.Eval([]float64{x})+r.noise*random.NormFloat64(), r.noise/10))
		if !points.Finite(y) {
			return nil, lab.Refuse("formula", "it has no finite value at x = %s; change it, or the range of x", number.Show(x))
		}
		data.Points.Values = append(data.Points.Values, x, y)
	}
	return data, nil
}

// decimal drops the residue of binary arithmetic.
func decimal(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', 14, 64), 64)
	return rounded
}

func (m *model) loadData() (err error) {
	shown := m.lesson
	if shown.Data == nil {
		if shown.Data, err = m.generate(shown.Seed); err != nil {
			return err
		}
	}
	if m.data = shown.Data; m.data.Points.Dim < 2 {
		return errors.New("regression needs a column to predict beside its inputs, and there is only one column of numbers")
	}
	m.space, err = scatter.New(shown, scatter.Settings{Frame: m.frame})
	return err
}

func (m *model) targetName() string { return m.data.Columns[len(m.data.Columns)-1] }

func (m *model) paint(g lab.Gesture) lab.Edit {
	if !m.paints() {
		return lab.Edit{}
	}
	return m.export.Follow(m.data, m.space.Paint(g, m.tool, scatter.Painted))
}

func (m *model) cleared() (lesson.Lesson, error) {
	l := m.space.Framed().Without(results.LeftOutKey)
	l.Data = &lesson.Data{Columns: m.data.Columns, Points: points.Set{Dim: 2}}
	return l, nil
}

// withData gives a lesson other data or, with nil, the formula's. Given programs go if their inputs do.
func (m *model) withData(l lesson.Lesson, data *lesson.Data) lesson.Lesson {
	l.Data = data
	if data == nil {
		l = l.Without(results.LeftOutKey)
	}
	if data != nil || !slices.Equal(m.plain.Inputs, []string{"x"}) {
		l = l.Without("first").Without("script")
	}
	return l.Without("frame")
}

// targetControl makes a column the target by moving it to the end.
func (m *model) targetControl() lab.Control {
	var name string
	control := lab.Editing(setting.Text(&name, "target", "").Doc("Target", "The column to predict from the others."), func() (lesson.Lesson, error) {
		return m.withData(m.lesson, fitting.TargetLast(*m.data, slices.Index(m.data.Columns, name))), nil
	})
	control.Among(m.data.Columns, len(m.data.Columns)-1)
	if m.space.Flat() {
		control.Place = setting.More
	}
	return control
}

// fromTable predicts the label column if that holds numbers, and else the last of the chosen columns.
func fromTable(t *table.Table, chosen table.Choice) (lesson.Lesson, error) {
	picked, err := t.Select(chosen)
	if err != nil {
		return lesson.Lesson{}, err
	}
	positions, remark := picked.Positions, ""
	if label := slices.IndexFunc(t.Columns, func(c table.Column) bool { return c.Name() == picked.Label }); label >= 0 {
		column := &t.Columns[label]
		if column.Kind == table.Text {
			remark = fmt.Sprintf(" %s holds text, so it cannot be the target.", picked.Label)
		} else {
			positions = append(slices.DeleteFunc(positions, func(p int) bool { return p == column.Position }), column.Position)
		}
	}
	chosen = table.Choice{NoLabel: true, Columns: strings.ReplaceAll(strings.Trim(fmt.Sprint(positions), "[]"), " ", ",")}
	if picked, err = t.Select(chosen); err != nil {
		return lesson.Lesson{}, err
	}
	l, err := results.Import(t, chosen)
	if err != nil {
		return l, err
	}
	l.Notes = strings.Join(append(picked.Notes, "The programs predict "+picked.Features[len(picked.Features)-1]+"."), " ") + remark
	return l.With(choice.Key, choice.Regression.String()).With("decimals", "1"), nil
}
