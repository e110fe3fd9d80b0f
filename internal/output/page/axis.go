package page

import (
	"fmt"
	"slices"
	"time"
)

const maxTicks = 8

type tick struct{ At, Label string }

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
