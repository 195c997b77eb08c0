// Package safefile writes files so that a failure destroys nothing.
package safefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write fills a temporary file beside path, and renames it to path only once it is whole.
func Write(path string, fill func(io.Writer) error) error {
	err := replace(path, fill)
	if err == nil {
		return nil
	}
	// The system's message would name the temporary file, which means nothing to the user.
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

func replace(path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, statErr := os.Stat(path)
	if statErr == nil && !old.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	if statErr == nil && old.Mode().Perm()&0o200 == 0 {
		return errors.New("it is read-only")
	}
	file, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".aiviz-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if statErr == nil {
		// Memory sticks have no permissions to keep, which is no reason to fail.
		_ = file.Chmod(old.Mode().Perm())
	}
	buffered := bufio.NewWriter(file)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := errors.Join(buffered.Flush(), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
