package page

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

// A lane is drawn in these units, and stretched to the width of the page.
const (
	volumeWidth  = 1000.0
	volumeHeight = 18.0
	rowHeight    = 7
	// narrowestBar is a share of the width. A narrower bar could not be seen or pointed at.
	narrowestBar = 0.008
)

type timeline struct {
	Ticks          []tick
	Lanes          []*lane
	Period, Bucket string
	// Uncounted is how many lanes have no volume, because there were too many hosts to count.
	Uncounted int
}

// lane is one host's part of the timeline: rows of bars, over its volume of records.
type lane struct {
	Host           string // It is empty in the lane of the fleet-wide alerts.
	Volume         volume
	Bars           []*bar
	AtFault, Later bool

	rows  int
	worst rules.Severity
}

// volume has an SVG path for the records of each level.
type volume struct{ Other, Warn, Error string }

// bar is an episode, or several of one rule that would hide each other.
type bar struct {
	*rules.Alert // It is the first of them.
	Y            int

	alerts   int
	from, to float64
	last     time.Time
	page     *view
}

func (l *lane) VolumeY() int { return max(l.rows, 1)*rowHeight + 3 }
func (l *lane) Height() int  { return l.VolumeY() + volumeHeight }

func (b *bar) X() string     { return percent(b.from) }
func (b *bar) Width() string { return percent(b.to - b.from) }

func (b *bar) Title() string {
	title := b.page.inZone(b.Summary)
	if b.alerts > 1 {
		title += " (and " + words.Count(b.alerts-1, "more alert") + " like it)"
	}
	return title + "\n" + words.Period(b.FirstSeen, b.last, b.page.zone)
}

// timeline returns nil if the logs have no times.
func (v *view) timeline() *timeline {
	counted := &v.result.Volume
	if len(counted.Hosts) == 0 {
		return nil
	}
	a := axis{from: counted.Start(counted.First), to: counted.Start(counted.Last + 1)}
	if first := v.result.Stats.First; !first.IsZero() && first.Before(a.from) {
		a.from = first // The volume of a very large fleet lacks some hosts.
	}
	if v.end.After(a.to) {
		a.to = v.end
	}
	t := &timeline{
		Ticks:  a.ticks(v.zone),
		Period: words.Period(a.from, a.to, v.zone),
		Bucket: words.Roughly(time.Second << counted.Shift),
		Lanes:  v.lanes(a),
	}
	for i, l := range t.Lanes {
		l.Later = i >= listLength
		if l.Host != "" && counted.Hosts[l.Host] == nil && len(counted.Hosts) >= summary.MaxVolumeHosts {
			t.Uncounted++
		}
	}
	return t
}

// lanes returns the fleet's lane first, then those of the culprits, then those with the worst alerts.
func (v *view) lanes(a axis) []*lane {
	counted := &v.result.Volume
	lanes := map[string]*lane{}
	laneOf := func(host string) *lane {
		if lanes[host] == nil {
			lanes[host] = &lane{Host: host}
		}
		return lanes[host]
	}
	busiest := 1
	for _, buckets := range counted.Hosts {
		for _, c := range buckets {
			busiest = max(busiest, c.Total())
		}
	}
	for host, buckets := range counted.Hosts {
		laneOf(host).Volume = drawVolume(counted, buckets, a, busiest)
	}
	for i := range v.result.Alerts {
		if b := v.bar(&v.result.Alerts[i], a); b != nil {
			l := laneOf(b.Labels["host"])
			l.Bars = append(l.Bars, b)
		}
	}
	for _, incident := range v.Incidents {
		for _, host := range incident.CulpritHosts() {
			if v.counts(incident.Status) && incident.Severity.AtLeast(rules.Warning) {
				laneOf(host).AtFault = true
			}
		}
	}
	for _, l := range lanes {
		l.join()
		l.stack()
	}
	return slices.SortedFunc(maps.Values(lanes), func(a, b *lane) int {
		return cmp.Or(summary.TrueFirst(a.Host == "", b.Host == ""), summary.TrueFirst(a.AtFault, b.AtFault),
			summary.MostSevereFirst(a.worst, b.worst), cmp.Compare(a.Host, b.Host))
	})
}

// bar returns nil for an alert that has no place on the axis.
func (v *view) bar(alert *rules.Alert, a axis) *bar {
	end := alert.LastSeen
	if alert.EndReason == rules.Recovered {
		end = alert.EndsAt
	} else if alert.Status == rules.Firing && (!alert.Deadline.IsZero() || alert.Kind == "missing") {
		end = a.to // Such an episode lasts without further records.
	}
	if alert.Status == rules.Pending || alert.FirstSeen.IsZero() || end.Before(a.from) {
		return nil
	}
	from := min(a.share(alert.FirstSeen), 1-narrowestBar)
	to := max(a.share(end), from+narrowestBar)
	return &bar{Alert: alert, alerts: 1, from: from, to: to, last: alert.LastSeen, page: v}
}

// join makes one bar of those that overlap and that no filter could tell apart. That bounds a lane's height.
func (l *lane) join() {
	type kind struct {
		rule, product string
		severity      rules.Severity
	}
	slices.SortFunc(l.Bars, func(a, b *bar) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.ID, b.ID)) })
	latest := map[kind]*bar{}
	var joined []*bar
	for _, b := range l.Bars {
		key := kind{rule: b.Rule, product: b.Labels["product"], severity: b.Severity}
		before := latest[key]
		if before == nil || before.to < b.from {
			latest[key] = b
			joined = append(joined, b)
			continue
		}
		before.alerts++
		before.to = max(before.to, b.to)
		if b.last.After(before.last) {
			before.last = b.last
		}
	}
	l.Bars = joined
}

// stack puts each bar in the first row that has room for it.
func (l *lane) stack() {
	var ends []float64
	for _, b := range l.Bars {
		row := slices.IndexFunc(ends, func(end float64) bool { return end < b.from })
		if row < 0 {
			row = len(ends)
			ends = append(ends, 0)
		}
		ends[row] = b.to
		b.Y = 3 + row*rowHeight
		if b.Severity.AtLeast(l.worst) {
			l.worst = b.Severity
		}
	}
	l.rows = len(ends)
}

// drawVolume draws each level over the milder ones. Heights are logarithmic, or one error would not show.
func drawVolume(v *summary.Volume, buckets map[int64]summary.Counts, a axis, busiest int) volume {
	var paths [3]strings.Builder
	width := volumeWidth * float64(int64(1)<<v.Shift) / float64(a.to.Unix()-a.from.Unix())
	for _, bucket := range slices.Sorted(maps.Keys(buckets)) {
		c := buckets[bucket]
		own := [...]int{c.Other, c.Warn, c.Error}
		for i, n := range [...]int{c.Total(), c.Warn + c.Error, c.Error} {
			if own[i] > 0 {
				height := max(volumeHeight*math.Log1p(float64(n))/math.Log1p(float64(busiest)), 2)
				x := volumeWidth * a.share(v.Start(bucket))
				fmt.Fprintf(&paths[i], "M%.1f %.0fv-%.0fh%.1fV%.0[2]f", x, volumeHeight, height, width*0.85)
			}
		}
	}
	return volume{Other: paths[0].String(), Warn: paths[1].String(), Error: paths[2].String()}
}
