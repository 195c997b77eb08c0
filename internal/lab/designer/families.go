package designer

import (
	"fmt"
	"math"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/sets"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// NormSettings choose an operation on sets, and the family of norms that it uses.
type NormSettings struct {
	Family    int
	Gamma     float64
	Operation Operation
}

// FamilyNames lists the families of norms.
func FamilyNames() []string {
	return []string{"Zadeh", "algebraic", "bounded", "drastic", "Hamacher", "Einstein"}
}

// Operation is an expression in the sets A and B.
type Operation int

// The operations. The last three are the left sides of laws.
const (
	Intersection Operation = iota
	Union
	Complement
	WithItself
	WithoutMiddle
	WithComplement
)

func operationNames() []string {
	return []string{"A and B", "A or B", "not A", "A and A", "A or not A", "A and not A"}
}

func (o Operation) String() string { return operationNames()[o] }

func (s *NormSettings) fields() setting.Fields {
	return setting.Fields{
		setting.Listed(&s.Operation, "operation", operationNames()...).Doc("Operation", "The set to draw.").OnlyView(),
		setting.Listed(&s.Family, "norms", FamilyNames()...).Doc("Norms", "The pair of norms for and and or."),
		setting.Number(&s.Gamma, "gamma", 0, 0, 1e6).Slide(0, 5, 0.1).Doc("Hamacher's γ", "At 1 the family is algebraic, and at 2 it is Einstein's."),
	}
}

// Norms is a family's pair.
func (s NormSettings) Norms(family int) sets.Norms {
	t := [...]fuzzy.TNorm{fuzzy.Minimum, fuzzy.Product, fuzzy.BoundedDifference, fuzzy.DrasticProduct, fuzzy.HamacherProduct, fuzzy.EinsteinProduct}[family]
	return sets.Norms{T: t, S: t.Dual(), Gamma: s.Gamma}
}

// Operands are the two grades that the operation's norm combines, and whether that is the union.
func (o Operation) Operands(a, b float64) (first, second float64, union bool) {
	switch o {
	case WithItself:
		b = a
	case WithoutMiddle, WithComplement:
		b = 1 - a
	case Intersection, Union, Complement:
	}
	return a, b, o == Union || o == WithoutMiddle
}

// Apply is the operation's grade.
func (o Operation) Apply(n sets.Norms, a, b float64) float64 {
	first, second, union := o.Operands(a, b)
	switch {
	case o == Complement:
		return 1 - a
	case union:
		return n.Or(first, second)
	}
	return n.And(first, second)
}

// Working is the operation with its numbers filled in.
func (o Operation) Working(n sets.Norms, a, b float64) string {
	first, second, union := o.Operands(a, b)
	formula := AndFormula(n.T, number.Show(first), number.Show(second), n.Gamma)
	switch {
	case o == Complement:
		formula = "1 − " + number.Show(a)
	case union:
		formula = OrFormula(n.S, number.Show(first), number.Show(second), n.Gamma)
	}
	return fmt.Sprintf("%s = %s = %s", o, formula, number.Show(tidy(o.Apply(n, a, b))))
}

// tidy drops the residue that binary arithmetic leaves of a grade of 0.
func tidy(grade float64) float64 {
	if math.Abs(grade) < 1e-15 {
		return 0
	}
	return grade
}

// NormRemark explains the norms whose formulas do not show their meaning.
func NormRemark(n *lab.Notebook, norms sets.Norms) {
	if norms.T == fuzzy.DrasticProduct {
		n.Aside("The drastic and is the other grade if one is 1, and otherwise 0. The drastic or is the other grade if one is 0, and otherwise 1.")
	}
}

// LawsPanel shows which laws of crisp sets each family keeps, with one family marked.
func (s NormSettings) LawsPanel(marked int) lab.Panel {
	return func(plotting.Room) plotting.Figure {
		grid := plotting.Grid{
			Corner: plotting.Tile{Text: "Law that holds"}, Columns: plotting.Tiles(FamilyNames()...),
			Rows: plotting.Tiles("De Morgan", "idempotence", "excluded middle", "contradiction", "absorption"),
		}
		grid.Columns[marked].Ink, grid.Columns[marked].Shade = plotting.Accent, 0.25
		for _, law := range sets.Laws() {
			row := make([]plotting.Tile, len(grid.Columns))
			for family := range row {
				row[family] = plotting.Tile{Text: "✗"}
				if s.Norms(family).Keeps(law) {
					row[family] = plotting.Tile{Text: "✓", Ink: plotting.Added, Shade: 0.25}
				}
			}
			grid.Cells = append(grid.Cells, row)
		}
		return plotting.Sheet(grid)
	}
}

// Turned is the edit of a drag on a mesh.
func (d *Design) Turned(g lab.Gesture) lab.Edit {
	const degreesPerPixel = 0.45
	offset := g.Offset()
	turn := math.Remainder(math.Round(d.Turn+degreesPerPixel*offset.X/g.Pixel.X), 360)
	tilt := min(max(math.Round(d.Tilt-degreesPerPixel*offset.Y/g.Pixel.Y), 0), 90)
	return lab.Edit{Lesson: d.lesson.With("turn", number.Exact(turn)).With("tilt", number.Exact(tilt)), Change: lab.ViewChanged}
}

// The kinds of grip that the two tabs' packages share out, as their plots meet in one figure.
const (
	MeshGrip = iota + 1
	SurfaceGrip
	// FirstTermGrip starts those of the term editor, and FirstViewGrip those of a single view.
	FirstTermGrip
	FirstViewGrip = FirstTermGrip + 10
)
