package match

import (
	"cmp"
	"iter"
	"sync"
)

// List holds things that each have a matcher, and finds the few that are worth trying on a record. Its zero
// value is empty.
type List[T any] struct {
	items []T
	// index is built when it is first needed, which in a healthy log may be never.
	index func() *Index
}

// NewList returns a list of the items. A nil matcher holds for every record.
func NewList[T any](items []T, matcherOf func(T) *Matcher) List[T] {
	build := func() *Index {
		index := NewIndex()
		for i, item := range items {
			index.Add(int32(i), cmp.Or(matcherOf(item), &Matcher{}))
		}
		return index
	}
	return List[T]{items: items, index: sync.OnceValue(build)}
}

// Candidates yields, in their order, the items whose matchers the record could pass.
func (l List[T]) Candidates(r *Record) iter.Seq[T] {
	return func(yield func(T) bool) {
		if len(l.items) == 0 {
			return
		}
		var room [32]int32
		for _, i := range l.index().Candidates(room[:0], r) {
			if !yield(l.items[i]) {
				return
			}
		}
	}
}
