package rules

import (
	"cmp"
	"hash/fnv"
	"slices"
	"time"

	"gopkg.in/yaml.v3"
)

const maxThreshold = 100_000

// threshold fires on enough matches, or distinct values, within a window.
type threshold struct {
	count        int
	within, span time.Duration
	distinct     string
}

// hit is a match in the window. A value is kept as its hash, since it may be a secret.
type hit struct {
	Time  time.Time `json:"time,omitzero"`
	Value uint64    `json:"value,omitempty"`
}

func (d *decoder) threshold(n *yaml.Node) threshold {
	m := d.mapping(n, "threshold", "count", "within", "distinct", "for")
	if m.values["for"] == nil {
		d.required(m, "count")
	}
	return threshold{
		count: cmp.Or(d.integer(m.values["count"], "count", 1, maxThreshold), 1), distinct: d.text(m.values["distinct"], "distinct"),
		within: d.duration(d.required(m, "within"), "within"), span: d.duration(m.values["for"], "for"),
	}
}

func (t threshold) observe(ep *episode, r *record) verdict {
	if ep.Fired {
		return counts
	}
	next := hit{Time: r.Time}
	if t.distinct != "" {
		value := r.value(t.distinct)
		if value == "" {
			return counts
		}
		digest := fnv.New64a()
		_, _ = digest.Write([]byte(value)) // a hash takes all
		next.Value = digest.Sum64()
		if at := slices.IndexFunc(ep.Window, func(h hit) bool { return h.Value == next.Value }); at >= 0 {
			next.Time = later(next.Time, ep.Window[at].Time)
			ep.Window = slices.Delete(ep.Window, at, at+1)
		}
	}
	at := len(ep.Window)
	for at > 0 && ep.Window[at-1].Time.After(next.Time) {
		at--
	}
	ep.Window = slices.Insert(ep.Window, at, next)
	ep.Window = ep.Window[max(len(ep.Window)-t.count, 0):]

	now := ep.Window[len(ep.Window)-1].Time
	if len(ep.Window) < t.count || now.Sub(ep.Window[0].Time) > t.within {
		ep.Holding = time.Time{}
		return counts
	}
	if ep.Holding.IsZero() {
		ep.Holding = now
	}
	if now.Sub(ep.Holding) < t.span {
		return counts
	}
	ep.progress = progress{}
	return fires
}

func (t threshold) due(ep *episode, _ *Rule) (time.Time, bool) {
	return after(ep.LastSeen, t.within), false
}
