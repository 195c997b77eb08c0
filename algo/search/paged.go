package search

import (
	"slices"
	"sync/atomic"
	"unsafe"
)

const pageLength = 256

// paged is a list whose copies share their pages until one of them writes.
type paged[T any] struct {
	pages  []page[T]
	length int
	// owner marks the pages that this list alone holds. It is atomic because several goroutines may clone a list at rest.
	owner atomic.Uint64
}

type page[T any] struct {
	items *[pageLength]T
	owner uint64
}

var owners atomic.Uint64

// at is an item to read.
func (l *paged[T]) at(i int) *T { return &l.pages[uint(i)/pageLength].items[uint(i)%pageLength] }

// edit is an item to change.
func (l *paged[T]) edit(i int) *T {
	p := &l.pages[uint(i)/pageLength]
	if owner := l.owner.Load(); p.owner != owner {
		items := *p.items
		p.items, p.owner = &items, owner
	}
	return &p.items[uint(i)%pageLength]
}

func (l *paged[T]) push(item T) {
	if l.length == len(l.pages)*pageLength {
		l.pages = append(l.pages, page[T]{new([pageLength]T), l.owner.Load()})
	}
	*l.edit(l.length) = item
	l.length++
}

func (l *paged[T]) clone() *paged[T] {
	c := &paged[T]{pages: slices.Clone(l.pages), length: l.length}
	c.owner.Store(owners.Add(1))
	l.owner.Store(owners.Add(1))
	return c
}

// bytes is what a clone costs, once the given number of its pages are no longer shared.
func (l *paged[T]) bytes(unshared int) int {
	var p page[T]
	return len(l.pages)*int(unsafe.Sizeof(p)) + min(unshared, len(l.pages))*int(unsafe.Sizeof(*p.items))
}
