package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/rules"
)

const (
	// A lane is drawn in these units, and stretched to fit.
	laneWidth, laneHeight = 1000.0, 24.0
	maxTicks              = 6
	maxLaneMarks          = 100
)

type timeline struct {
	Ticks  []tick
	Lanes  []lane
	Zone   string
	Bucket string
}

type tick struct{ At, Label string }

type lane struct {
	Host               string // empty for the fleet's
	Other, Warn, Error string // paths
	Marks              []mark

	worst rules.Severity
}

// mark is an episode on a lane.
type mark struct {
	ID, Title, Product, X, Width string
	Severity                     rules.Severity
	Symptom                      bool
}

// axis maps times to places.
type axis struct{ from, to time.Time }

func (a axis) share(t time.Time) float64 {
	return min(max(float64(t.Unix()-a.from.Unix())/float64(max(a.to.Unix()-a.from.Unix(), 1)), 0), 1)
}

func percent(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

var tickSteps = []time.Duration{
	time.Second, 5 * time.Second, 15 * time.Second, 30 * time.Second, time.Minute, 2 * time.Minute, 5 * time.Minute, 15 * time.Minute,
	30 * time.Minute, time.Hour, 3 * time.Hour, 6 * time.Hour, 12 * time.Hour, day, 2 * day, 7 * day, 14 * day, 30 * day, 91 * day, 365 * day, 3650 * day,
}

const day = 24 * time.Hour

// ticks are at round times, clear of the two ends.
func (a axis) ticks(zone *time.Location) (ticks []tick) {
	span := a.to.Sub(a.from)
	step := tickSteps[len(tickSteps)-1] * 10
	if i := slices.IndexFunc(tickSteps, func(step time.Duration) bool { return span/step < maxTicks }); i >= 0 {
		step = tickSteps[i]
	}
	layout := "15:04"
	switch {
	case step < time.Minute:
		layout = time.TimeOnly
	case step >= 91*day:
		layout = "Jan 2006"
	case step >= day:
		layout = "Jan 2"
	case span > day:
		layout = "Mon 15:04"
	}
	_, offset := a.from.In(zone).Zone()
	shift := time.Duration(offset) * time.Second
	for t := a.from.Add(shift).Truncate(step).Add(-shift); t.Before(a.to); t = t.Add(step) {
		if share := a.share(t); share > 0.06 && share < 0.94 {
			ticks = append(ticks, tick{percent(share), t.In(zone).Format(layout)})
		}
	}
	return ticks
}

// timeline returns nil if the logs have no times.
func (p *page) timeline() *timeline {
	v := &p.result.Volume
	if len(v.Hosts) == 0 {
		return nil
	}
	a := axis{v.Start(v.First), v.Start(v.Last + 1)}
	lanes := map[string]*lane{}
	busiest := 1
	for _, buckets := range v.Hosts {
		for _, c := range buckets {
			busiest = max(busiest, c.Total())
		}
	}
	for host, buckets := range v.Hosts {
		lanes[host] = drawVolume(v, buckets, busiest)
		lanes[host].Host = host
	}
	// The worst is drawn last, and so on top.
	for _, alert := range slices.Backward(slices.SortedFunc(slices.Values(p.result.Alerts), causesFirst)) {
		if alert.Status == rules.Pending || alert.FirstSeen.IsZero() {
			continue
		}
		host := alert.Labels["host"]
		if lanes[host] == nil {
			lanes[host] = &lane{Host: host}
		}
		lanes[host].add(alert, a, p.when(episodes{alert}))
	}
	t := &timeline{Ticks: a.ticks(p.zone), Zone: a.from.In(p.zone).Format("MST"), Bucket: roughly(time.Second << v.Shift)}
	for _, l := range slices.SortedFunc(maps.Values(lanes), func(a, b *lane) int {
		return cmp.Or(trueFirst(a.Host == "", b.Host == ""), trueFirst(a.worst.AtLeast(b.worst), b.worst.AtLeast(a.worst)), strings.Compare(a.Host, b.Host))
	}) {
		l.Marks = l.Marks[max(len(l.Marks)-maxLaneMarks, 0):]
		t.Lanes = append(t.Lanes, *l)
	}
	return t
}

func causesFirst(a, b rules.Alert) int {
	return cmp.Or(trueFirst(a.ExplainedBy == "", b.ExplainedBy == ""), worstFirst(a, b))
}

func (l *lane) add(alert rules.Alert, a axis, when string) {
	const narrowest = 0.008
	end := alert.LastSeen
	if alert.EndReason == rules.Recovered {
		end = alert.EndsAt
	} else if alert.Status == rules.Firing && (!alert.Deadline.IsZero() || alert.Kind == "missing") {
		end = a.to // these last without further records
	}
	width := max(a.share(end)-a.share(alert.FirstSeen), narrowest)
	l.Marks = append(l.Marks, mark{
		ID: alert.ID, Title: alert.Summary + "\n" + when, Product: alert.Labels["product"], Severity: alert.Severity,
		X: percent(min(a.share(alert.FirstSeen), 1-width)), Width: percent(width), Symptom: alert.ExplainedBy != "",
	})
	if alert.Severity.AtLeast(l.worst) {
		l.worst = alert.Severity
	}
}

// drawVolume draws each level over the milder ones. Heights are logarithmic, or one error would not show.
func drawVolume(v *summary.Volume, buckets map[int64]summary.Counts, busiest int) *lane {
	var paths [3]strings.Builder
	width := laneWidth / float64(v.Last-v.First+1)
	for _, bucket := range slices.Sorted(maps.Keys(buckets)) {
		c := buckets[bucket]
		for i, n := range [...]int{c.Total(), c.Warn + c.Error, c.Error} {
			if n > 0 && [...]int{c.Other, c.Warn, c.Error}[i] > 0 {
				height := max(laneHeight*math.Log1p(float64(n))/math.Log1p(float64(busiest)), 2)
				fmt.Fprintf(&paths[i], "M%.1f %.0fv-%.0fh%.1fV%.0[2]f", float64(bucket-v.First)*width, laneHeight, height, width*0.85)
			}
		}
	}
	return &lane{Other: paths[0].String(), Warn: paths[1].String(), Error: paths[2].String()}
}
