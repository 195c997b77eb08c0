package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// binary is the real program, built once for all the tests.
var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "aiviz-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	binary = filepath.Join(folder, "aiviz")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	m.Run()
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("LANG", "C") // Fyne complains of this locale.
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "aiviz STATUS ARGS..." runs the program and expects that exit status.
			"aiviz": func(ts *testscript.TestScript, _ bool, args []string) {
				status := 0
				if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(binary, args[1:]...)); ok {
					status = exit.ExitCode()
				}
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("exit status %d, want %s", status, args[0])
				}
			},
		},
	})
}

// output runs the program, which must succeed.
func output(t *testing.T, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.Command(binary, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("aiviz %s: %v\n%s", strings.Join(args, " "), err, &stderr)
	}
	return out
}
