//go:build linux && !nogui

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"aiviz/internal/probe"
)

// desktop is the real program in a window on an X server of its own.
type desktop struct {
	t testing.TB
	// folder is the program's working folder, config holds its preferences, and report is its probe.
	folder, config, report string
	app                    *exec.Cmd
	env                    []string
	window                 probe.Window
	// firstFrame is how long the program took to show a lesson.
	firstFrame time.Duration
}

func start(t testing.TB, command *exec.Cmd) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt)
		stuck := time.AfterFunc(5*time.Second, func() { _ = command.Process.Kill() })
		_ = command.Wait()
		stuck.Stop()
	})
}

func newDesktop(t testing.TB, args ...string) *desktop {
	for _, program := range []string{"Xvfb", "xdotool", "xwd"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed; make test installs it", program)
		}
	}
	server := exec.Command("Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1280x760x24", "-nolisten", "tcp")
	announced, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, server)
	display, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	d := &desktop{t: t, folder: t.TempDir(), config: t.TempDir(), report: filepath.Join(t.TempDir(), "window.json")}
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "FYNE_SCALE=1", "XDG_CONFIG_HOME="+d.config, probe.Variable+"="+d.report)
	d.launch(args...)
	return d
}

func (d *desktop) launch(args ...string) {
	os.Remove(d.report)
	d.app = exec.Command(binary, args...)
	d.app.Env, d.app.Dir = d.env, d.folder
	began := time.Now()
	start(d.t, d.app)
	d.until("the first frame", func(w probe.Window) bool { return w.Working != "" })
	d.firstFrame = time.Since(began)
	// There is no window manager to place the window or give it the keyboard.
	d.xdotool("search --sync --onlyvisible --name aiviz windowmove 0 0 windowfocus --sync")
}

func (d *desktop) run(program string, args ...string) []byte {
	d.t.Helper()
	command := exec.Command(program, args...)
	command.Env = d.env
	out, err := command.Output()
	if err != nil {
		d.t.Fatalf("%s %v: %v", program, args, err)
	}
	return out
}

func (d *desktop) xdotool(script string) {
	d.t.Helper()
	d.run("xdotool", strings.Fields(script)...)
}

func (d *desktop) key(name string) { d.xdotool("key " + name + " sleep 0.05") }

func (d *desktop) click(x, y int) {
	d.xdotool(fmt.Sprint("mousemove ", x, y, " sleep 0.15 click 1 sleep 0.25"))
}

func (d *desktop) control(key, kind string) probe.Control {
	d.t.Helper()
	i := slices.IndexFunc(d.window.Controls, func(c probe.Control) bool { return c.Key == key && c.Kind == kind })
	if i < 0 {
		d.t.Fatalf("there is no %s %s among %v", key, kind, d.window.Controls)
	}
	return d.window.Controls[i]
}

func (d *desktop) clickControl(key, kind string) {
	d.t.Helper()
	box := d.control(key, kind).Box
	d.click(box.X+box.Width/2, box.Y+box.Height/2)
}

func (d *desktop) dragHandle(name string, dx, dy int) {
	d.t.Helper()
	i := slices.IndexFunc(d.window.Handles, func(h probe.Handle) bool { return strings.HasPrefix(h.Name, name) })
	if i < 0 {
		d.t.Fatalf("there is no handle %q among %v", name, d.window.Handles)
	}
	h := d.window.Handles[i]
	script := fmt.Sprint("mousemove ", h.X, h.Y, " sleep 0.15 mousedown 1")
	for part := 1; part <= 5; part++ {
		script += fmt.Sprint(" sleep 0.05 mousemove ", h.X+dx*part/5, h.Y+dy*part/5)
	}
	d.xdotool(script + " sleep 0.15 mouseup 1 sleep 0.2")
}

// pixels is a part of the window as the X server shows it.
func (d *desktop) pixels(box probe.Box) (part []byte) {
	const width, height, depth = 1280, 720, 4
	dump := d.run("xwd", "-silent", "-id", strings.Fields(string(d.run("xdotool", "search", "--onlyvisible", "--name", "aiviz")))[0])
	screen := dump[len(dump)-width*height*depth:]
	for y := box.Y; y < box.Y+box.Height; y++ {
		part = append(part, screen[(y*width+box.X)*depth:][:box.Width*depth]...)
	}
	return part
}

// until waits for the window to settle in a state that passes the test.
func (d *desktop) until(what string, done func(probe.Window) bool) {
	d.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		var w probe.Window
		if text, err := os.ReadFile(d.report); err == nil && json.Unmarshal(text, &w) == nil {
			if d.window = w; w.Settled && done(w) {
				return
			}
		}
	}
	d.t.Fatalf("never saw %s; the window was %+v", what, d.window)
}

func (d *desktop) untilWorking(text string) {
	d.t.Helper()
	d.until(text, func(w probe.Window) bool { return strings.Contains(w.Working, text) })
}

func (d *desktop) untilStep(what string, step int) {
	d.t.Helper()
	d.until(fmt.Sprintf("step %d, %s", step, what), func(w probe.Window) bool { return w.Position == step })
}
