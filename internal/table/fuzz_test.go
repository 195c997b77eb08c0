package table

import (
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func checkColumns(t *testing.T, table *Table) {
	for _, c := range table.Columns {
		if len(c.Numbers)+len(c.Texts) != table.Len() {
			t.Fatalf("column %d does not have %d values", c.Position, table.Len())
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{
		birds, "sep=;\nTitle\n\n1,5;\"2\";\n1.234,5;?;\n", "# x y\n 1  2\t\n3 4", "\"x\" \"y\"\n\"a\" 1 2\n", ",0,1\n0,5,6\n",
		"@relation r\n@attribute x real\n@attribute 'c' {a,b}\n@data\n1,'a'\n{0 2}\n",
	} {
		f.Add(text, "1-2,x")
	}
	f.Fuzz(func(t *testing.T, text, columns string) {
		table, err := Parse(text)
		if err != nil {
			return
		}
		checkColumns(t, table)
		check := func(s *Selection, err error) {
			if err != nil {
				return
			}
			if s.Points.Len()+s.LeftOut != table.Len() {
				t.Fatal("rows are unaccounted for")
			}
			for _, v := range s.Points.Values {
				if math.IsNaN(v) || math.IsInf(v, 0) {
					t.Fatalf("selected %v", v)
				}
			}
		}
		check(table.Select(Choice{}))
		check(table.Select(Choice{Columns: columns, NeedLabel: true}))
		check(table.Select(Choice{Label: columns}))
		check(table.Pick(strings.Split(columns, ",")))
	})
}

// BenchmarkParse sets Parse beside the standard library, on 200,000 rows of two numbers.
func BenchmarkParse(b *testing.B) {
	for _, decimals := range []int{6, 16} {
		random := rand.New(rand.NewPCG(1, 2))
		var rows strings.Builder
		for range 200_000 {
			fmt.Fprintf(&rows, "%.*f,%.*f\n", decimals, random.NormFloat64(), decimals, random.NormFloat64())
		}
		text := rows.String()
		b.Run(fmt.Sprintf("%d-decimals/table", decimals), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustParse(b, text)
			}
		})
		b.Run(fmt.Sprintf("%d-decimals/encoding-csv", decimals), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				reader := csv.NewReader(strings.NewReader(text))
				reader.ReuseRecord = true
				values := make([]float64, 0, 400_000)
				for record, err := reader.Read(); err == nil; record, err = reader.Read() {
					for _, cell := range record {
						v, _ := strconv.ParseFloat(cell, 64)
						values = append(values, v)
					}
				}
				if len(values) != cap(values) {
					b.Fatalf("read %d values", len(values))
				}
			}
		})
	}
}
