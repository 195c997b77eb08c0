package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func writing(text string, then error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, then)
	}
}

func TestFailureDestroysNothing(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "lesson.toml")
	if err := Write(path, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	err := Write(path, writing(strings.Repeat("new", 10_000), errors.New("the disk is full")))
	if err == nil || !strings.Contains(err.Error(), "lesson.toml: the disk is full") {
		t.Errorf("got %v", err)
	}
	kept, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(folder); string(kept) != "old" || len(files) != 1 {
		t.Errorf("the file holds %q, among %d files", kept, len(files))
	}
}

func TestLinkAndPermissionsSurvive(t *testing.T) {
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link), Write(link, writing("new", nil))); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(target)
	if info, _ := os.Stat(target); string(text) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the target holds %q with mode %v", text, info.Mode())
	}
}
