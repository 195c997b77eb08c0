package setting

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"aiviz/internal/number"
)

// Custom declares a setting of any type, and gives the variable its default.
func Custom[T any](variable *T, key string, standard T, format func(T) string, parse func(string) (T, error)) Field {
	*variable = standard
	return Field{
		Spec: Spec{Key: key},
		get:  func() string { return format(*variable) },
		set: func(text string) error {
			value, err := parse(text)
			if err == nil {
				*variable = value
			}
			return err
		},
	}
}

// Number declares a number between least and most.
func Number(variable *float64, key string, standard, least, most float64) Field {
	return Custom(variable, key, standard, number.Exact, func(text string) (float64, error) {
		return parseBetween(text, least, most)
	})
}

// Integer declares a whole number between least and most.
func Integer(variable *int, key string, standard, least, most int) Field {
	return Custom(variable, key, standard, strconv.Itoa, func(text string) (int, error) {
		return ParseInteger(text, least, most)
	})
}

// ParseInteger reads a whole number between least and most.
func ParseInteger(text string, least, most int) (int, error) {
	if _, decimals, found := strings.Cut(strings.ReplaceAll(text, ",", "."), "."); found && len(decimals) == 3 {
		return 0, fmt.Errorf("write %s as a whole number, without a separator", text)
	}
	x, err := parseBetween(text, float64(least), float64(most))
	if err == nil && x != math.Trunc(x) {
		err = fmt.Errorf("%s is not a whole number", text)
	}
	return int(x), err
}

func parseBetween(text string, least, most float64) (float64, error) {
	x, err := number.Parse(text)
	if err == nil && (x < least || x > most) {
		err = fmt.Errorf("%s is outside the limits of %s to %s", text, number.Exact(least), number.Exact(most))
	}
	return x, err
}

// Option is one value of a choice, under the name that users know it by.
type Option[T comparable] struct {
	Name  string
	Value T
}

// Named makes an option.
func Named[T comparable](name string, value T) Option[T] { return Option[T]{Name: name, Value: value} }

// OneOf declares a choice. The first option is the default.
func OneOf[T comparable](variable *T, key string, options ...Option[T]) Field {
	names := make([]string, len(options))
	for i, o := range options {
		names[i] = o.Name
	}
	name := func(value T) string {
		return names[max(0, slices.IndexFunc(options, func(o Option[T]) bool { return o.Value == value }))]
	}
	field := Custom(variable, key, options[0].Value, name, func(text string) (T, error) {
		i, err := IndexOf(names, text)
		return options[i].Value, err
	})
	field.Kind, field.Options = Choice, names
	return field
}

// Listed declares a choice whose values count from 0. The first is the default.
func Listed[T ~int](variable *T, key string, names ...string) Field {
	options := make([]Option[T], len(names))
	for i, name := range names {
		options[i] = Named(name, T(i))
	}
	return OneOf(variable, key, options...)
}

// Enum declares a choice among values that can name themselves.
func Enum[T interface {
	comparable
	fmt.Stringer
}](variable *T, key string, standard T, values []T) Field {
	options := make([]Option[T], len(values))
	for i, value := range values {
		options[i] = Named(value.String(), value)
	}
	field := OneOf(variable, key, options...)
	*variable = standard
	return field
}

// IndexOf finds text among names: exactly, or else in any letter case.
func IndexOf(names []string, text string) (int, error) {
	i := slices.Index(names, text)
	if i < 0 {
		i = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, text) })
	}
	if i < 0 {
		return 0, fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
	}
	return i, nil
}

// Flag declares a setting that is on or off.
func Flag(variable *bool, key string, standard bool) Field {
	field := Custom(variable, key, standard, strconv.FormatBool, func(text string) (bool, error) {
		i, err := IndexOf([]string{"false", "true"}, text)
		return i == 1, err
	})
	field.Kind = Switch
	return field
}

// Text declares free text.
func Text(variable *string, key, standard string) Field {
	return Custom(variable, key, standard, strings.Clone, func(text string) (string, error) { return text, nil })
}

// ParseSize reads two whole numbers written like 20x20, each from 1 to most.
func ParseSize(text string, most int) (width, height int, err error) {
	across, up, found := strings.Cut(strings.NewReplacer("×", "x", "X", "x", "*", "x").Replace(text), "x")
	if !found {
		return 0, 0, fmt.Errorf("write WIDTHxHEIGHT, not %q", text)
	}
	if width, err = ParseInteger(strings.TrimSpace(across), 1, most); err == nil {
		height, err = ParseInteger(strings.TrimSpace(up), 1, most)
	}
	return width, height, err
}

// ZeroIs gives a word to the 0 of a number's field, where that stands for no limit at all.
func ZeroIs[T int | float64](word string, variable *T, plain Field) Field {
	format := func(value T) string {
		if value == 0 {
			return word
		}
		return number.Exact(float64(value))
	}
	return Custom(variable, plain.Key, *variable, format, func(text string) (T, error) {
		if strings.EqualFold(text, word) {
			return 0, nil
		}
		if err := plain.Set(text); err != nil {
			return 0, fmt.Errorf("%w; write a number, or %q", errors.Unwrap(err), word)
		}
		return *variable, nil
	})
}
