package lesson

import (
	"errors"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"aiviz/internal/number"
)

// literal is a setting's text. It is written as a TOML number, boolean or
// array where that reads back as the same text, and as a string otherwise.
type literal string

func (l literal) MarshalTOML() ([]byte, error) {
	var back struct{ Value literal }
	if _, err := toml.Decode("Value = "+string(l), &back); err == nil && back.Value == l {
		return []byte(l), nil
	}
	return toml.Marshal(string(l))
}

// UnmarshalTOML gets the decoder's untyped value.
func (l *literal) UnmarshalTOML(value any) error {
	switch v := value.(type) {
	case string:
		*l = literal(v)
	case bool:
		*l = literal(strconv.FormatBool(v))
	case int64:
		*l = literal(strconv.FormatInt(v, 10))
	case float64:
		*l = literal(number.Exact(v))
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			if err := l.UnmarshalTOML(item); err != nil {
				return err
			}
			items[i] = string(*l)
		}
		*l = literal("[" + strings.Join(items, ", ") + "]")
	default:
		return errors.New("a setting is a number, a string, true, false or an array")
	}
	return nil
}
