package watch

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"
)

// shelf holds things that have ended, as JSON, up to a number of bytes. JSON is the form in which they are saved,
// and it takes less memory than their values would.
type shelf struct {
	prefix   string // It begins the key of each of its pieces in a checkpoint.
	capacity int

	items   map[string]shelved
	size    int
	changed map[string]bool
	// crowdedOut is the latest end among those that were dropped for want of room.
	crowdedOut time.Time
}

// shelved is one thing on a shelf. Its value is never changed in place, so readers may share it.
type shelved struct {
	Ended time.Time       `json:"ended"`
	Value json.RawMessage `json:"value"`
}

func newShelf(prefix string, capacity int) shelf {
	return shelf{prefix: prefix, capacity: capacity, items: map[string]shelved{}, changed: map[string]bool{}}
}

func (s *shelf) put(id string, item shelved) {
	s.remove(id)
	s.items[id] = item
	s.size += len(item.Value)
	s.changed[id] = true
	if s.size <= s.capacity {
		return
	}
	// A quarter is cleared at once, so that a storm does not sort the shelf for each alert.
	oldestFirst := func(a, b string) int { return cmp.Or(s.items[a].Ended.Compare(s.items[b].Ended), cmp.Compare(a, b)) }
	for _, oldest := range slices.SortedFunc(maps.Keys(s.items), oldestFirst) {
		if s.size <= s.capacity/4*3 {
			break
		}
		if ended := s.items[oldest].Ended; ended.After(s.crowdedOut) {
			s.crowdedOut = ended
		}
		s.remove(oldest)
	}
}

func (s *shelf) remove(id string) {
	if item, ok := s.items[id]; ok {
		s.size -= len(item.Value)
		delete(s.items, id)
		s.changed[id] = true
	}
}

// forget drops what ended before a time.
func (s *shelf) forget(before time.Time) {
	for id, item := range s.items {
		if item.Ended.Before(before) {
			s.remove(id)
		}
	}
}

// addPieces adds a piece for each item, or only for those that have changed, with nil for each that has gone.
func (s *shelf) addPieces(pieces map[string][]byte, whole bool) (err error) {
	ids := maps.Keys(s.changed)
	if whole {
		ids = maps.Keys(s.items)
	}
	for id := range ids {
		pieces[s.prefix+id] = nil
		if item, ok := s.items[id]; ok {
			if pieces[s.prefix+id], err = json.Marshal(item); err != nil {
				return err
			}
		}
	}
	clear(s.changed)
	return nil
}

func (s *shelf) restore(pieces map[string][]byte) error {
	for key, piece := range pieces {
		if id, ok := strings.CutPrefix(key, s.prefix); ok {
			var item shelved
			if err := json.Unmarshal(piece, &item); err != nil {
				return err
			}
			s.put(id, item)
		}
	}
	return nil
}

// unshelve decodes the items of a shelf.
func unshelve[T any](items map[string]shelved) ([]T, error) {
	values := make([]T, len(items))
	for i, id := range slices.Sorted(maps.Keys(items)) {
		if err := json.Unmarshal(items[id].Value, &values[i]); err != nil {
			return nil, err
		}
	}
	return values, nil
}
