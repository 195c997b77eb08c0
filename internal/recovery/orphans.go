package recovery

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"aiviz/internal/lesson"
)

// Orphan is the folder of an app that has died. It stays on disk until it is discarded.
type Orphan struct {
	Snapshot
	*Store
}

// Orphans claims and reads the folders under root that no running app holds.
// One that cannot be read is set aside, never removed, and named in the error.
func Orphans(root string) (orphans []Orphan, err error) {
	locks, _ := os.ReadDir(root)
	for _, entry := range locks {
		name, isLock := strings.CutSuffix(entry.Name(), lockSuffix)
		store := &Store{folder: filepath.Join(root, name), lock: flock.New(filepath.Join(root, entry.Name()))}
		if _, missing := os.Stat(store.folder); !isLock || missing != nil {
			continue
		}
		if free, _ := store.lock.TryLock(); !free {
			continue
		}
		snapshot, errRead := store.read()
		if errRead == nil {
			orphans = append(orphans, Orphan{snapshot, store})
			continue
		}
		err = errors.Join(err, fmt.Errorf("work from an earlier run could not be restored, and is kept in %s: %w", store.folder, errRead),
			store.lock.Close(), os.Remove(store.lock.Path()))
	}
	return orphans, err
}

func (s *Store) read() (Snapshot, error) {
	var saved index
	text, err := os.ReadFile(filepath.Join(s.folder, indexName))
	if errors.Is(err, os.ErrNotExist) {
		return Snapshot{}, nil // The app died before it had anything to keep.
	}
	if err == nil {
		err = json.Unmarshal(text, &saved)
	}
	if err == nil && len(saved.Files) != len(saved.Items) {
		err = errors.New("its index is damaged")
	}
	for i := 0; err == nil && i < len(saved.Files); i++ {
		if text, err = os.ReadFile(filepath.Join(s.folder, saved.Files[i])); err == nil {
			saved.Items[i].Lesson, err = lesson.Parse(string(text))
		}
	}
	if err == nil && saved.LectureFile != "" {
		if text, err = os.ReadFile(filepath.Join(s.folder, saved.LectureFile)); err == nil {
			saved.Lecture = new(lesson.Lecture)
			*saved.Lecture, err = lesson.ParseLecture(string(text))
		}
	}
	return saved.Snapshot, err
}
