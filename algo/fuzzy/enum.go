package fuzzy

import (
	"fmt"
	"strings"
)

// enum holds the names of a type's values, in order.
type enum[T ~uint8] struct {
	what  string
	names []string
}

func (e enum[T]) values() []T {
	all := make([]T, len(e.names))
	for i := range all {
		all[i] = T(i)
	}
	return all
}

func (e enum[T]) check(v T) error {
	if int(v) >= len(e.names) {
		return fmt.Errorf("unknown %s %d", e.what, uint8(v))
	}
	return nil
}

func (e enum[T]) name(v T) string {
	if err := e.check(v); err != nil {
		return err.Error()
	}
	return e.names[v]
}

func (e enum[T]) marshal(v T) ([]byte, error) { return []byte(e.name(v)), e.check(v) }

func (e enum[T]) find(name string) (T, bool) {
	for i, known := range e.names {
		if strings.EqualFold(name, known) {
			return T(i), true
		}
	}
	return 0, false
}

func (e enum[T]) unmarshal(v *T, text []byte) error {
	found, ok := e.find(string(text))
	if !ok {
		return fmt.Errorf("unknown %s %q; choose from %s", e.what, text, strings.Join(e.names, ", "))
	}
	*v = found
	return nil
}
