package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```.*?^```|^    [^\n]*")
	shellLine = regexp.MustCompile(`(?m)^\s*((?:echo .*\| )?(?:bin/)?aiviz\b.*)$`)
	makeUse   = regexp.MustCompile("(?m)(?:^|`)make ([a-z]+)(?:$|`| +#)")
	link      = regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
)

// userFiles makes a folder with stand-ins for the files that the examples name.
func userFiles(t *testing.T) string {
	folder, random := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	// In a pattern, # is a random number, @ the row's number and ? its class.
	write := func(name, header, pattern string, rows int) {
		text := header + "\n"
		for row := range rows {
			line := strings.NewReplacer("@", fmt.Sprint(row+1), "?", []string{"setosa", "versicolor", "virginica"}[row%3]).Replace(pattern)
			for strings.Contains(line, "#") {
				line = strings.Replace(line, "#", fmt.Sprint(1+random.IntN(9)), 1)
			}
			text += line + "\n"
		}
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("iris.csv", "a,b,c,d,species", "#,#,#,#,?", 30)
	write("penguins.csv", "species,island,bill,depth,flipper,body_mass_g", "?,?,#,#,#,####", 30)
	write("houses.csv", "area,rooms,price", "##,#,###", 30)
	write("table.csv", "temperature,speed", "##,##", 30)
	write("meals.csv", "service,food", "#,#", 3)
	for _, name := range []string{"xqf131.tsp", "pr1002.tsp"} {
		write(name, "TYPE: TSP\nDIMENSION: 12\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION", "@ ## ##", 12)
	}
	for _, name := range []string{"tipper.fis", "my-system.fis"} {
		output(t, "convert", "tipping", filepath.Join(folder, name))
	}
	if err := os.Symlink(filepath.Dir(binary), filepath.Join(folder, "bin")); err != nil {
		t.Fatal(err)
	}
	return folder
}

// runExamples has no display, so a command that opens the window must get as far as asking for one.
func runExamples(t *testing.T, text string) (count int) {
	lines := shellLine.FindAllStringSubmatch(text, -1)
	if lines == nil {
		return 0
	}
	folder := userFiles(t)
	for _, line := range lines {
		shell := exec.Command("sh", "-c", line[1])
		shell.Dir, shell.Env = folder, append(os.Environ(), "DISPLAY=", "PATH="+filepath.Dir(binary)+":"+os.Getenv("PATH"))
		if out, err := shell.CombinedOutput(); err != nil && !strings.Contains(string(out), "no display") {
			t.Errorf("%s: %v\n%.500s", line[1], err, out)
		}
	}
	return len(lines)
}

func TestTheManualsCommandsAndLinksWork(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	commands := 0
	for _, page := range append(pages, "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			commands += runExamples(t, strings.Join(codeBlock.FindAllString(string(text), -1), "\n"))
			for _, use := range makeUse.FindAllStringSubmatch(string(text), -1) {
				if out, err := exec.Command("make", "-n", "-C", "../..", use[1]).CombinedOutput(); err != nil {
					t.Errorf("%s", out)
				}
			}
			for _, target := range link.FindAllStringSubmatch(string(text), -1) {
				if _, err := os.Stat(filepath.Join(filepath.Dir(page), target[1])); err != nil {
					t.Error(err)
				}
			}
		})
	}
	if commands < len(pages) {
		t.Errorf("found only %d commands", commands)
	}
}

func TestEveryCommandsHelpHasAnExampleThatWorks(t *testing.T) {
	root := rootCommand()
	for _, c := range append(root.Commands(), root) {
		if runExamples(t, c.Example) == 0 {
			t.Errorf("%s has no example", c.CommandPath())
		}
	}
}
