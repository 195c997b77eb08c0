package recovery

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"aiviz/internal/lesson"
)

func saved(t *testing.T, root, title string) *Store {
	t.Helper()
	store, err := Open(root)
	for _, version := range []string{"earlier", title} {
		if err == nil {
			err = store.Save(Snapshot{Items: []Item{{Lesson: lesson.Lesson{Tab: "som", Title: version}, Unsaved: true, Step: 7}}})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return store
}

func TestOnlyADeadAppsWorkIsTaken(t *testing.T) {
	root := t.TempDir()
	running, dead := saved(t, root, "running"), saved(t, root, "dead")
	if err := dead.Close(); err != nil {
		t.Fatal(err)
	}
	orphans, err := Orphans(root)
	if err != nil || len(orphans) != 1 {
		t.Fatalf("got %d orphans, %v", len(orphans), err)
	}
	if item := orphans[0].Items[0]; item.Lesson.Title != "dead" || !item.Unsaved || item.Step != 7 {
		t.Errorf("got %+v", item)
	}
	if again, _ := Orphans(root); len(again) != 0 {
		t.Error("a second app took the same work")
	}
	if err := orphans[0].Discard(); err != nil {
		t.Fatal(err)
	}
	if files, _ := os.ReadDir(running.folder); len(files) != 2 {
		t.Errorf("the running app has %d files, want its index and one lesson", len(files))
	}
}

func TestUnreadableWorkIsKept(t *testing.T) {
	root := t.TempDir()
	store := saved(t, root, "from a newer version")
	file := filepath.Join(store.folder, store.written[0].file)
	if err := os.WriteFile(file, []byte("format = 99"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	if orphans, err := Orphans(root); len(orphans) != 0 || err == nil || !strings.Contains(err.Error(), store.folder) {
		t.Errorf("got %d orphans, %v", len(orphans), err)
	}
	if _, err := os.Stat(file); err != nil {
		t.Error(err)
	}
}
