// Package memo remembers what a costly function has made of a text. Logs say the same few things over and
// over, so most work on a record has been done before.
package memo

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

// A table keeps at most slots × maxLength bytes of text, which is 2 MiB.
const (
	slots     = 2048
	maxLength = 1 << 10
)

var seed = maphash.MakeSeed()

// Table holds the results of one function of two texts. Its zero value is empty, and it is safe for
// concurrent use. Each pair of texts has one slot, and pushes out whatever was there.
type Table[V any] struct {
	entries [slots]atomic.Pointer[entry[V]]
	// missed has the hash that last missed each slot. A pair is kept only when it comes again, so the many
	// that never do cost no copy and push nothing out.
	missed [slots]atomic.Uint64
}

type entry[V any] struct {
	first, second string
	result        V
}

// Get returns what compute makes of the texts, which must depend on nothing else. The result may be shared,
// and must not be changed. The texts may be views of a buffer that is used again.
func (t *Table[V]) Get(first, second string, compute func(first, second string) V) V {
	if len(first)+len(second) > maxLength {
		return compute(first, second)
	}
	hash := 3*maphash.String(seed, first) + maphash.String(seed, second)
	slot := hash % slots
	if known := t.entries[slot].Load(); known != nil && known.first == first && known.second == second {
		return known.result
	}
	if t.missed[slot].Swap(hash) != hash {
		return compute(first, second)
	}
	kept := &entry[V]{first: strings.Clone(first), second: strings.Clone(second)}
	kept.result = compute(kept.first, kept.second)
	t.entries[slot].Store(kept)
	return kept.result
}
