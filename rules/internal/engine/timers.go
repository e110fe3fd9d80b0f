package engine

import (
	"container/heap"
	"time"
)

// schedule sets when the group is next looked at. A zero time means never.
func (c *clock) schedule(g *group, wake time.Time) {
	g.wake = wake
	switch {
	case g.slot >= 0 && wake.IsZero():
		heap.Remove(&c.timers, g.slot)
	case g.slot >= 0:
		heap.Fix(&c.timers, g.slot)
	case !wake.IsZero():
		heap.Push(&c.timers, g)
	}
}

// timers is a heap of groups, with the one that wakes first on top.
type timers []*group

func (t timers) Len() int           { return len(t) }
func (t timers) Less(i, j int) bool { return t[i].wake.Before(t[j].wake) }

func (t timers) Swap(i, j int) {
	t[i], t[j] = t[j], t[i]
	t[i].slot = i
	t[j].slot = j
}

func (t *timers) Push(g any) {
	g.(*group).slot = len(*t)
	*t = append(*t, g.(*group))
}

func (t *timers) Pop() any {
	last := len(*t) - 1
	g := (*t)[last]
	(*t)[last] = nil
	*t = (*t)[:last]
	g.slot = -1
	return g
}
