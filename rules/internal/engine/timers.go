package engine

import (
	"container/heap"
	"time"
)

// schedule sets when the group is next looked at. A zero time means never. Every change to a group ends
// here, so this is where the group is noted as unsaved.
func (e *Engine) schedule(g *group, wake time.Time) {
	e.unsaved.note(groupPiece, g.owner, g.key)
	g.wake = wake
	g.clock.timers.update(g, !wake.IsZero())
	e.scheduleClock(g.clock)
}

// scheduleClock puts a host's clock in its place among those that the wall clock will wake.
func (e *Engine) scheduleClock(c *clock) {
	if c == &e.fleet {
		return
	}
	if len(c.timers) > 0 {
		c.wake = c.timers[0].wake.Add(-c.skew)
	}
	e.sleeping.update(c, len(c.timers) > 0)
}

func (g *group) before(other *group) bool { return g.wake.Before(other.wake) }
func (c *clock) before(other *clock) bool { return c.wake.Before(other.wake) }

// slot is an item's place in a queue, counted from one. Zero means that it is in none.
type slot int

func (s *slot) place() *slot { return s }

type queued[T any] interface {
	before(other T) bool
	place() *slot
}

// queue is a heap whose items know their place in it, so that any of them can be moved or taken out.
type queue[T queued[T]] []T

// update puts an item where it belongs, or takes it out if it is not wanted.
func (q *queue[T]) update(item T, wanted bool) {
	switch index := int(*item.place()) - 1; {
	case index >= 0 && wanted:
		heap.Fix(q, index)
	case index >= 0:
		heap.Remove(q, index)
	case wanted:
		heap.Push(q, item)
	}
}

func (q *queue[T]) Len() int           { return len(*q) }
func (q *queue[T]) Less(i, j int) bool { return (*q)[i].before((*q)[j]) }

func (q *queue[T]) Swap(i, j int) {
	items := *q
	items[i], items[j] = items[j], items[i]
	*items[i].place() = slot(i + 1)
	*items[j].place() = slot(j + 1)
}

func (q *queue[T]) Push(item any) {
	*q = append(*q, item.(T))
	*item.(T).place() = slot(len(*q))
}

func (q *queue[T]) Pop() any {
	last := len(*q) - 1
	item := (*q)[last]
	clear((*q)[last:])
	*q = (*q)[:last]
	*item.place() = 0
	return item
}
