package search

import "slices"

// Tabu is a memory of what may not be done again for a while.
type Tabu[K comparable] struct {
	// Tenure is how many steps a ban lasts.
	Tenure int
	// Bans are in force, oldest first.
	Bans []Ban[K]
}

// Ban forbids a key for the given number of steps more.
type Ban[K comparable] struct {
	Key  K
	Left int
}

// Forbids reports whether a key is banned.
func (t *Tabu[K]) Forbids(key K) bool {
	return slices.ContainsFunc(t.Bans, func(b Ban[K]) bool { return b.Key == key })
}

// Advance ends a step: the old bans age, and the given keys are banned. It
// leaves the old list as it was, so a copy of a Tabu continues on its own.
func (t *Tabu[K]) Advance(keys ...K) {
	bans := make([]Ban[K], 0, len(t.Bans)+len(keys))
	for _, b := range t.Bans {
		if b.Left > 1 && !slices.Contains(keys, b.Key) {
			bans = append(bans, Ban[K]{b.Key, b.Left - 1})
		}
	}
	for _, key := range keys {
		if t.Tenure > 0 {
			bans = append(bans, Ban[K]{key, t.Tenure})
		}
	}
	t.Bans = bans
}
