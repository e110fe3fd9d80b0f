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

const (
	// A lane is drawn in these units, and stretched to fit.
	laneWidth  = 1000.0
	laneHeight = 24.0

	maxTicks    = 6
	maxLaneBars = 100
)

type timeline struct {
	Ticks  []tick
	Lanes  []lane
	Zone   string
	Bucket string
}

type tick struct{ At, Label string }

// lane is one host's row of the timeline.
type lane struct {
	Host               string // It is empty in the lane of the fleet-wide alerts.
	Other, Warn, Error string // These are SVG paths that draw the volume of each level.
	Bars               []bar

	worst rules.Severity
}

// bar is an episode on a lane.
type bar struct {
	ID, Title, Product, X, Width string
	Severity                     rules.Severity
	Symptom                      bool
}

// axis maps a stretch of time to the width of a drawing.
type axis struct{ from, to time.Time }

// share returns how far along the axis a time is, from 0 to 1.
func (a axis) share(t time.Time) float64 {
	return min(max(float64(t.Unix()-a.from.Unix())/float64(max(a.to.Unix()-a.from.Unix(), 1)), 0), 1)
}

func percent(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

var tickSteps = []time.Duration{
	time.Second, 5 * time.Second, 15 * time.Second, 30 * time.Second,
	time.Minute, 2 * time.Minute, 5 * time.Minute, 15 * time.Minute, 30 * time.Minute,
	time.Hour, 3 * time.Hour, 6 * time.Hour, 12 * time.Hour,
	day, 2 * day, 7 * day, 14 * day, 30 * day, 91 * day, 365 * day, 3650 * day,
}

const day = 24 * time.Hour

// ticks returns labels at round times. It leaves out those so near an end that they would be cut off.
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
			ticks = append(ticks, tick{At: percent(share), Label: t.In(zone).Format(layout)})
		}
	}
	return ticks
}

// timeline returns nil if the logs have no times.
func (p *printer) timeline() *timeline {
	v := &p.result.Volume
	if len(v.Hosts) == 0 {
		return nil
	}
	a := axis{from: v.Start(v.First), to: v.Start(v.Last + 1)}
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
	t := &timeline{
		Ticks:  a.ticks(p.zone),
		Zone:   a.from.In(p.zone).Format("MST"),
		Bucket: words.Roughly(time.Second << v.Shift),
	}
	for _, l := range slices.SortedFunc(maps.Values(lanes), laneOrder) {
		l.Bars = l.Bars[max(len(l.Bars)-maxLaneBars, 0):]
		t.Lanes = append(t.Lanes, *l)
	}
	return t
}

// laneOrder puts the fleet's lane first, and then the hosts with the worst alerts.
func laneOrder(a, b *lane) int {
	return cmp.Or(trueFirst(a.Host == "", b.Host == ""), mostSevereFirst(a.worst, b.worst), cmp.Compare(a.Host, b.Host))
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
		end = a.to // Such an episode lasts without further records.
	}
	width := max(a.share(end)-a.share(alert.FirstSeen), narrowest)
	l.Bars = append(l.Bars, bar{
		ID:       alert.ID,
		Title:    alert.Summary + "\n" + when,
		Product:  alert.Labels["product"],
		Severity: alert.Severity,
		X:        percent(min(a.share(alert.FirstSeen), 1-width)),
		Width:    percent(width),
		Symptom:  alert.ExplainedBy != "",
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
		own := [...]int{c.Other, c.Warn, c.Error}
		for i, n := range [...]int{c.Total(), c.Warn + c.Error, c.Error} {
			if own[i] > 0 {
				height := max(laneHeight*math.Log1p(float64(n))/math.Log1p(float64(busiest)), 2)
				x := float64(bucket-v.First) * width
				fmt.Fprintf(&paths[i], "M%.1f %.0fv-%.0fh%.1fV%.0[2]f", x, laneHeight, height, width*0.85)
			}
		}
	}
	return &lane{Other: paths[0].String(), Warn: paths[1].String(), Error: paths[2].String()}
}
