package textfile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct{ name, raw, encoding, want string }{
		{"UTF-8", "é\n", "", "é\n"},
		{"UTF-8 mark", "\xef\xbb\xbfé\n", "", "é\n"},
		{"UTF-16LE mark", "\xff\xfe\xe9\x00\r\x00\n\x00", "", "é\n"},
		{"UTF-16BE mark", "\xfe\xff\x00\xe9\x00\n", "", "é\n"},
		{"the mark outranks the name", "\xef\xbb\xbfé", "windows-1252", "é"},
		{"code page", "\xe9\x80", "Windows-1252", "é€"},
		{"line endings", "a\r\nb\rc\n\r\n", "", "a\nb\nc\n\n"},
		{"empty", "", "", ""},
	} {
		if got, err := Decode([]byte(c.raw), c.encoding); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestLegacyBytesNameTheLineAndTheFlag(t *testing.T) {
	for _, encoding := range []string{"", "utf-8"} {
		_, err := Decode([]byte("a\rb\r\nc\xe9\nd"), encoding)
		if !errors.Is(err, ErrNotUTF8) || !strings.HasPrefix(err.Error(), "line 3: ") || !strings.Contains(err.Error(), "--encoding") {
			t.Errorf("encoding %q: got %v", encoding, err)
		}
	}
}

func TestUnknownEncoding(t *testing.T) {
	for _, name := range []string{"klingon", "UTF-7"} {
		if _, err := Decode(nil, name); !errors.Is(err, ErrUnknownEncoding) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "data")
	if err := os.WriteFile(path, []byte("1,2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if raw, err := Read(path); err != nil || string(raw) != "1,2\n" {
		t.Errorf("got %q, %v", raw, err)
	}
	if err := os.Truncate(path, MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path); !errors.Is(err, ErrTooLarge) {
		t.Errorf("past the limit: got %v", err)
	}
}
