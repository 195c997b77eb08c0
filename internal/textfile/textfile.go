// Package textfile reads the files that users bring and turns their bytes into text.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest input.
const MaxBytes = 256 << 20

var (
	ErrTooLarge        = fmt.Errorf("the input is larger than the limit of %d MB", MaxBytes>>20)
	ErrNotUTF8         = errors.New("the text is not UTF-8")
	ErrUnknownEncoding = errors.New("unknown encoding")
)

// Read returns the bytes of the file at path.
func Read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(file)
}

// ReadAll reads r to its end. A file past the limit is refused without being read.
func ReadAll(r io.Reader) ([]byte, error) {
	var size int64
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	if size > MaxBytes {
		return nil, ErrTooLarge
	}
	raw := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := raw.ReadFrom(io.LimitReader(r, MaxBytes+1)); err != nil {
		return nil, err
	}
	if raw.Len() > MaxBytes {
		return nil, ErrTooLarge
	}
	return raw.Bytes(), nil
}

// Decode returns raw as text whose lines end in \n. A byte-order mark decides the encoding;
// without one it is the IANA name given, or UTF-8 when that is empty.
func Decode(raw []byte, encoding string) (string, error) {
	decoder, err := decoderNamed(encoding)
	if err != nil {
		return "", err
	}
	var decoded strings.Builder
	decoded.Grow(len(raw))
	if _, err := io.Copy(&decoded, transform.NewReader(bytes.NewReader(raw), unicode.BOMOverride(decoder))); err != nil {
		return "", fmt.Errorf("decoding the text: %w", err)
	}
	text := UnixLines(decoded.String())
	if !utf8.ValidString(text) {
		return "", fmt.Errorf("line %d: %w, and a legacy code page cannot be told from its bytes: name it with --encoding, such as --encoding windows-1252",
			firstInvalidLine(text), ErrNotUTF8)
	}
	return text, nil
}

// UnixLines makes every line ending \n.
func UnixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func decoderNamed(name string) (transform.Transformer, error) {
	if name == "" {
		return transform.Nop, nil
	}
	encoding, err := ianaindex.IANA.Encoding(name)
	if err != nil || encoding == nil {
		return nil, fmt.Errorf("%w %q: --encoding takes an IANA name, such as windows-1252, ISO-8859-2 or UTF-16LE", ErrUnknownEncoding, name)
	}
	if encoding == unicode.UTF8 {
		// Its decoder would replace invalid bytes silently.
		return transform.Nop, nil
	}
	return encoding.NewDecoder(), nil
}

func firstInvalidLine(text string) int {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) {
			break
		}
	}
	return number
}
