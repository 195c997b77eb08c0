package catalog

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
)

// The files under testdata are as users have saved them, and must never be edited.
func TestSavedFilesOfEveryFormatOpenWhole(t *testing.T) {
	results := map[string]string{
		"membership": `"A":0.6,"B":0.7`, "inference": `"centroid":48.9947`, "clustering": `"inertia":16,`, "som": `"weights":[[0.008327`,
		"perceptron": `"run_b":{"fires_for":"1","epochs":23`, "tsp": `"length":38.98365`, "roads": `"total":[101,116,209]`,
		"networks": `"weights":[[0.108343`, "layers": `"rows right":4`, "digits": `"recognised":10`, "rbf": `"error":0.031866`, "hopfield": `"energy":-12`,
		"evolution": `"evaluations":838,"best":9.96261`, "colouring": `"evaluations":1008,"best":3,`, "evolved-network": `"units on":2,"error":0.004648`,
		"fuzzy-tuning": `"best":0.005292`, "regression": `"program":"1 + (x + 1)*x"`, "two-goals": `"hypervolume":18.32486`,
		"games": `"value":7,"move":"1","leaves":9,`, "connect-four": `"moves":"4 4 3 5 2 1 5"`, "eliza": `"eliza":"Suppose I were a page of rules.`,
		"search": `"cost":9,"moves":4,"path":["S","B","C","D","G"]`, "painted-grid": `"cost":52,"moves":50,`, "puzzle": `"moves":5,"path":["283/164/7_5",`,
		"and-or": `"solution-nodes":5,"steps":19,`,
	}
	for format := 1; format <= lesson.Format; format++ {
		folder := filepath.Join("testdata", fmt.Sprint("format-", format))
		for _, l := range Labs() {
			if _, err := os.Stat(filepath.Join(folder, l.Tab+".toml")); err != nil {
				t.Error(err)
			}
		}
		for name, want := range results {
			path := filepath.Join(folder, name+".toml")
			e := must(Open(must(File(path, Options{})).Lesson))
			if got := string(must(lab.Object(must(e.Run(t.Context(), lab.RunOptions{}))))); !strings.Contains(got, want) {
				t.Errorf("%s gives %s, want %s", path, got, want)
			}
			var saved strings.Builder
			if err := lesson.Write(&saved, e.Lesson()); err != nil {
				t.Fatal(err)
			}
			kept := slices.Collect(strings.Lines(saved.String()))
			for line := range strings.Lines(string(must(os.ReadFile(path)))) {
				if !slices.Contains(kept, line) && !strings.HasPrefix(line, "format = ") {
					t.Errorf("%s loses %q when it is saved again", path, line)
				}
			}
		}
		for _, part := range must(File(filepath.Join(folder, "lecture.toml"), Options{})).Lecture.Parts {
			must(Open(must(Part(part)).Lesson))
		}
	}
}
