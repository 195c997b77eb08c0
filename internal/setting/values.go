package setting

import "slices"

// Entry is a setting's key and its value as a user would type it.
type Entry struct{ Key, Text string }

// Values are the settings that a lesson stores. They are never changed in place.
type Values []Entry

// Get returns the text stored under key.
func (v Values) Get(key string) (string, bool) {
	if i := v.index(key); i >= 0 {
		return v[i].Text, true
	}
	return "", false
}

// With returns a copy in which key has the given text.
func (v Values) With(key, text string) Values {
	changed := slices.Clone(v)
	if i := v.index(key); i >= 0 {
		changed[i].Text = text
		return changed
	}
	return append(changed, Entry{Key: key, Text: text})
}

// Without returns a copy in which key has its default.
func (v Values) Without(key string) Values {
	return slices.DeleteFunc(slices.Clone(v), func(e Entry) bool { return e.Key == key })
}

func (v Values) index(key string) int {
	return slices.IndexFunc(v, func(e Entry) bool { return e.Key == key })
}
