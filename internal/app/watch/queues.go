package watch

import (
	"container/heap"
	"slices"
	"sort"
	"time"
)

// queues finds the earliest item among the streams' queues, in a time that hardly grows with their number.
type queues struct {
	streams byEarliest // These are the streams whose queue is not empty.
	items   int
}

func (q *queues) push(s *stream, next queued) {
	s.queue = append(s.queue, next)
	q.items++
	if len(s.queue) == 1 {
		heap.Push(&q.streams, s)
	}
}

// pop removes the earliest item, and returns it with its stream.
func (q *queues) pop() (queued, *stream) {
	s := q.streams[0]
	next := s.queue[0]
	s.queue[0] = queued{}
	s.queue = s.queue[1:]
	q.items--
	if len(s.queue) == 0 {
		s.queue = nil
		heap.Pop(&q.streams)
	} else {
		heap.Fix(&q.streams, 0)
	}
	return next, s
}

// sort puts a stream's queue in order of time, which that of a newest-first export is not.
func (q *queues) sort(s *stream) {
	slices.SortStableFunc(s.queue, func(a, b queued) int { return a.item.Order.Compare(b.item.Order) })
	heap.Init(&q.streams)
}

// countDue returns how many items have waited long enough.
func (q *queues) countDue(now time.Time) (due int) {
	for _, s := range q.streams {
		due += sort.Search(len(s.queue), func(i int) bool { return s.queue[i].due.After(now) })
	}
	return due
}

// byEarliest is a heap of streams by their first item. As in a scan, names settle a tie.
type byEarliest []*stream

func (h byEarliest) Len() int      { return len(h) }
func (h byEarliest) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *byEarliest) Push(s any)   { *h = append(*h, s.(*stream)) }

func (h byEarliest) Less(i, j int) bool {
	if order := h[i].queue[0].item.Order.Compare(h[j].queue[0].item.Order); order != 0 {
		return order < 0
	}
	return h[i].Name() < h[j].Name()
}

func (h *byEarliest) Pop() any {
	last := len(*h) - 1
	s := (*h)[last]
	*h = slices.Delete(*h, last, last+1)
	return s
}
