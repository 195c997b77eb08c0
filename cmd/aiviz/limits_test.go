//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func lines(count int, pattern string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, pattern, i+1)
	}
	return text.String()
}

// bomb is a small workbook that unpacks to more than a file may hold.
func bomb(t *testing.T) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	sheet, err := archive.Create("xl/worksheets/sheet1.xml")
	for megabytes := 0; err == nil && megabytes < 260; megabytes++ {
		_, err = sheet.Write(make([]byte, 1<<20))
	}
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestEachLimitIsRefusedUnderAMemoryCap(t *testing.T) {
	const (
		capped   = `ulimit -d 1048576; exec "$0" "$@"`
		variable = "Variable: v%d\n range: 0 1\n term: a Triangle 0 0.5 1\n"
	)
	system := "Engine: e\n" + fmt.Sprintf("Input"+variable+"Output"+variable, 1, 2) + " aggregation: Maximum\n defuzzifier: Centroid\nRuleBlock:\n implication: Minimum\n"
	for _, c := range []struct{ file, text, command, limit string }{
		{"huge.csv", "", "kmeans huge.csv -k 2", "256 MB"},
		{"bomb.xlsx", bomb(t), "kmeans bomb.xlsx -k 2", "256 MB"},
		{"rows.csv", strings.Repeat("1,2\n", 2_000_001), "kmeans rows.csv -k 2", "2,000,000"},
		{"columns.csv", strings.Repeat(strings.Repeat("1,", 1000)+"1\n", 3), "kmeans columns.csv -k 2", "1,000"},
		{"cells.csv", strings.Repeat(strings.Repeat("1,", 99)+"1\n", 500_001), "kmeans cells.csv -k 2", "50,000,000"},
		{"inputs.fll", "Engine: e\n" + lines(65, "Input"+variable), "run inputs.fll", "64"},
		{"rules.fll", system + strings.Repeat(" rule: if v1 is a then v2 is a\n", 100_001), "run rules.fll", "100,000"},
		{"deep.fll", system + " rule: if " + strings.Repeat("(", 1e6) + "v1 is a" + strings.Repeat(")", 1e6) + " then v2 is a\n", "run deep.fll", "64"},
		{"cities.tsp", "TYPE: TSP\nDIMENSION: 100001\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n" + lines(100_001, "%[1]d %[1]d 0\n"), "tsp cities.tsp", "100,000"},
		{"matrix.tsp", "TYPE: TSP\nDIMENSION: 5001\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n0 1\n", "tsp matrix.tsp", "5,000"},
		{"map.csv", "1,2\n3,4\n", "som map.csv --grid 501x500", "250,000"},
		{"image", "", "render tipping -o big.png --size 8193x100", "8192"},
	} {
		t.Run(c.file, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), c.file)
			err := os.WriteFile(path, []byte(c.text), 0o600)
			if c.file == "huge.csv" {
				err = errors.Join(err, os.Truncate(path, 4<<30))
			}
			if err != nil {
				t.Fatal(err)
			}
			shell := exec.Command("sh", append([]string{"-c", capped, binary}, strings.Fields(c.command)...)...)
			shell.Dir = filepath.Dir(path)
			began := time.Now()
			out, err := shell.CombinedOutput()
			t.Logf("%v: %.200s", time.Since(began), out)
			digits := strings.NewReplacer(",", "")
			if err == nil || !bytes.HasPrefix(out, []byte("aiviz: ")) || !strings.Contains(digits.Replace(string(out)), digits.Replace(c.limit)) {
				t.Errorf("want a refusal that names %s, got %v", c.limit, err)
			}
		})
	}
}

func TestALongRunMakesAGIFOfAtMost600Frames(t *testing.T) {
	path := filepath.Join(t.TempDir(), "long.gif")
	output(t, "render", "som-ring", "-o", path, "--size", "200x150")
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if animation, err := gif.DecodeAll(bytes.NewReader(raw)); err != nil {
		t.Error(err)
	} else if len(animation.Image) != 600 {
		t.Errorf("it has %d frames", len(animation.Image))
	}
}
