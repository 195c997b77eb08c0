package trees

import (
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/evolve/gp"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

func (m *model) Row(r *gp.Run) []lab.Cell {
	generation, operator := r.Current.Number, "best"
	var parents, errors, programs []string
	if breeding(r) {
		generation, operator = generation+1, operatorNames[r.Last.Operator]
		for _, parent := range r.Last.Parents[:r.Last.Operator.Arity()] {
			parents = append(parents, strconv.Itoa(parent+1))
		}
	}
	for _, t := range inFocus(r) {
		errors, programs = append(errors, number.Round(t.Error, number.ScreenDigits)), append(programs, m.plain.Format(t.Program))
	}
	return []lab.Cell{
		lab.Num(generation), lab.Str(operator), lab.Str(strings.Join(parents, "; ")),
		lab.Str(strings.Join(errors, "; ")), lab.Num(r.Evaluated), lab.Str(strings.Join(programs, "; ")),
	}
}

func (m *model) Result(r *gp.Run) []lab.Fact {
	outcomes := [...]string{gp.Running: "running", gp.Solved: "solved", gp.GenerationLimit: "reached the last generation", gp.EvaluationLimit: "reached the limit of evaluations"}
	best := r.Champion
	facts := []lab.Fact{
		lab.TextFact("outcome", outcomes[r.Outcome]), lab.TextFact("program", m.plain.Format(best.Program)), lab.TextFact("simplified", m.plain.Format(m.simplified(r))),
		lab.NumberFact("error", best.Error), lab.NumberFact("nodes", len(best.Program)), lab.NumberFact("depth", best.Program.Depth()),
		lab.NumberFact("generations", r.Current.Number), lab.NumberFact("evaluations", r.Evaluated),
		lab.NumberFact("mean_error", r.Current.Mean), lab.NumberFact("mean_nodes", r.Current.MeanSize), lab.NumberFact("diversity", r.Current.Diversity),
		lab.NumberFact("rows", m.space.Len()),
	}
	if len(r.Targets) < m.space.Len() {
		all := 0.0
		m.overAllRows(best.Program, func(outputs, targets []float64) { all += r.Loss.Sum(outputs, targets) })
		facts = append(facts, lab.NumberFact("rows_scored", len(r.Targets)), lab.NumberFact("error_all_rows", all))
	}
	return facts
}

// overAllRows runs a program on the whole table, a stretch at a time to bound the memory.
func (m *model) overAllRows(p gp.Program, visit func(outputs, targets []float64)) {
	const stretch = 1024
	for rows := range slices.Chunk(gp.SampleRows(m.space.Len(), m.space.Len(), 0), stretch) {
		cases := gp.CasesOf(m.data.Points, rows)
		visit(p.Values(cases.Inputs), cases.Targets)
	}
}

func (m *model) Outputs(r *gp.Run) []lab.Output {
	const exportPopulation = 1
	if g := r.Current; m.export.Kind == exportPopulation {
		return []lab.Output{lab.CSV([]string{"number", "error", "nodes", "depth", "program"}, lab.Numbered(len(g.Order), func(rank int) []lab.Cell {
			p := g.Ranked(rank).Program
			return append(lab.Nums(float64(g.Order[rank]+1), g.Ranked(rank).Error, float64(len(p)), float64(p.Depth())), lab.Str(m.plain.Format(p)))
		}))}
	}
	var all []float64
	m.overAllRows(r.Champion.Program, func(outputs, _ []float64) { all = append(all, outputs...) })
	return m.export.Rows(m.data, []string{"output"}, func(i int) []lab.Cell { return lab.Nums(all[i]) })
}
