package fitting

import (
	"math"
	"slices"

	"aiviz/internal/lab"
)

// Facts judge a chromosome on every row, and in the target's own units.
func (t *Table) Facts(predict Predictor, genes []float64) []lab.Fact {
	squares, right := 0.0, 0.0
	for row := range slices.Chunk(t.All.Values, t.All.Dim) {
		miss := row[t.Inputs()] - t.Answer(predict, genes, row)
		if squares += miss * miss; miss == 0 {
			right++
		}
	}
	rows := float64(t.All.Len())
	quality := lab.NumberFact("rms error", math.Sqrt(squares/rows))
	if t.Classes != nil {
		quality = lab.NumberFact("accuracy", right/rows)
	}
	return []lab.Fact{lab.TextFact("target", t.Names[t.Inputs()]), lab.NumberFact("rows", t.All.Len()), lab.NumberFact("rows used", t.Used.Len()), quality}
}

// Predictions is the table with a chromosome's answer beside each row.
func (t *Table) Predictions(predict Predictor, genes []float64) lab.Output {
	return lab.CSV(append(slices.Clip(t.Names), "predicted"), lab.Numbered(t.All.Len(), func(i int) []lab.Cell {
		cells := append(lab.Nums(t.All.At(i)...), lab.Num(t.Answer(predict, genes, t.All.At(i))))
		for j := t.Inputs(); t.Classes != nil && j < len(cells); j++ {
			cells[j] = lab.Str(t.Classes[int(cells[j].Number)])
		}
		return cells
	}))
}
