package watch

import (
	"hash/maphash"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/copies"
	"github.com/tocsin/tocsin/parser"
)

// twinMemory is how many distinct records each of the filter's two generations holds.
const twinMemory = 2048

// twins drops the second copy of a record that comes by two ways. A record comes only once by each way,
// so one that comes again by the same was really logged twice.
type twins struct {
	seed       maphash.Seed
	young, old map[uint64]*arrivals
}

type arrivals struct {
	at     time.Time
	passed int
	ways   []way
}

type way struct {
	source string
	shape  copies.Shape
	count  int
}

func (t *twins) isCopy(e *parser.Event) bool {
	if len(t.young) >= twinMemory || t.young == nil {
		t.old = t.young
		t.young = map[uint64]*arrivals{}
	}
	text, shape := copies.Content(e)
	key := maphash.Comparable(t.seed, [...]string{e.Host, e.Product, text})
	seen := t.young[key]
	if seen == nil {
		seen = t.old[key]
	}
	if seen == nil || e.Time.Sub(seen.at).Abs() > copies.Lag*time.Second {
		seen = &arrivals{}
	}
	t.young[key] = seen
	seen.at = e.Time
	i := slices.IndexFunc(seen.ways, func(w way) bool { return w.source == e.Source && w.shape == shape })
	if i < 0 {
		i = len(seen.ways)
		seen.ways = append(seen.ways, way{source: e.Source, shape: shape})
	}
	seen.ways[i].count++
	if seen.ways[i].count <= seen.passed {
		return true
	}
	seen.passed++
	return false
}
