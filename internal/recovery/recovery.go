// Package recovery keeps copies of the open lessons, to bring back after a crash.
// Each running app has a folder of its own, which it holds by a lock that dies with it.
package recovery

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"aiviz/internal/lesson"
	"aiviz/internal/safefile"
)

// Item is a lesson as it was open.
type Item struct {
	Lesson lesson.Lesson `json:"-"`
	Origin lesson.Origin
	// Unsaved lessons exist nowhere else. Step is the one on show.
	Unsaved bool
	Step    int
	// Draft is text that was being typed into the control DraftKey of the tab DraftTab.
	DraftTab, DraftKey, Draft string
}

// Snapshot is everything that is open. Later items lie on top of earlier ones.
type Snapshot struct {
	Items   []Item
	Lecture *lesson.Lecture `json:"-"`
	Place   Place
	Front   string
}

// Place says where the lecture came from, and how far it had got.
type Place struct {
	Origin         lesson.Origin
	Unsaved        bool
	Part, Bookmark int
}

// Store is this app's folder.
type Store struct {
	folder string
	lock   *flock.Flock
	// written names the file of each lesson that is on disk, which is not written again.
	written []stored
}

type stored struct {
	lesson lesson.Lesson
	file   string
}

// index lists a folder's files. It is written last, so a crash while saving leaves the snapshot before.
type index struct {
	Snapshot
	Files       []string
	LectureFile string
}

const indexName, lockSuffix = "index.json", ".lock"

// Open claims a new folder under root.
func Open(root string) (*Store, error) {
	s := &Store{folder: filepath.Join(root, rand.Text())}
	s.lock = flock.New(s.folder + lockSuffix)
	// The lock comes before the folder, so that nobody can take it for an orphan.
	err := os.MkdirAll(root, 0o700)
	if err == nil {
		err = s.lock.Lock()
	}
	if err == nil {
		err = os.Mkdir(s.folder, 0o700)
	}
	return s, err
}

// Save replaces the stored snapshot.
func (s *Store) Save(snapshot Snapshot) error {
	next := index{Snapshot: snapshot}
	var kept []stored
	for _, item := range snapshot.Items {
		entry := stored{item.Lesson, rand.Text() + lesson.Extension}
		if i := slices.IndexFunc(s.written, func(w stored) bool { return w.lesson.Same(item.Lesson) }); i >= 0 {
			entry = s.written[i]
		} else if err := s.write(entry.file, func(w io.Writer) error { return lesson.Write(w, item.Lesson) }); err != nil {
			return err
		}
		kept, next.Files = append(kept, entry), append(next.Files, entry.file)
	}
	if snapshot.Lecture != nil {
		next.LectureFile = rand.Text() + lesson.Extension
		if err := s.write(next.LectureFile, func(w io.Writer) error { return lesson.WriteLecture(w, *snapshot.Lecture) }); err != nil {
			return err
		}
	}
	if err := s.write(indexName, func(w io.Writer) error { return json.NewEncoder(w).Encode(next) }); err != nil {
		return err
	}
	s.written = kept
	files, err := os.ReadDir(s.folder)
	for _, f := range files {
		if name := f.Name(); name != indexName && name != next.LectureFile && !slices.Contains(next.Files, name) {
			err = errors.Join(err, os.Remove(filepath.Join(s.folder, name)))
		}
	}
	return err
}

func (s *Store) write(name string, fill func(io.Writer) error) error {
	return safefile.Write(filepath.Join(s.folder, name), fill)
}

// Close lets go of the folder, leaving what it holds for the next start.
func (s *Store) Close() error { return s.lock.Close() }

// Discard removes the folder, once its lessons are saved elsewhere or given up.
func (s *Store) Discard() error {
	return errors.Join(os.RemoveAll(s.folder), s.lock.Close(), os.Remove(s.lock.Path()))
}
