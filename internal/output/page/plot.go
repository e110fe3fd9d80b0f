package page

import (
	"time"

	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

// plot is a decay's series on its way to the deadline. Its coordinates are percentages.
type plot struct {
	Points         []point
	Segments       []segment
	Top, From, End string
	Deadline       point
}

type point struct{ X, Y, Title string }

type segment struct {
	From, To  point
	Predicted bool
}

// plot returns nil for an alert that has no series to draw.
func (v *view) plot(a *rules.Alert) *plot {
	if len(a.Samples) < 2 || a.Deadline.IsZero() {
		return nil
	}
	x := axis{from: a.Samples[0].Time, to: a.Deadline}
	top := 1e-9 // A series of zeros must not divide by zero.
	for _, s := range a.Samples {
		top = max(top, s.Seconds)
	}
	seconds := func(s float64) string { return words.Roughly(time.Duration(s * float64(time.Second))) }
	chart := &plot{
		Top:      seconds(top),
		From:     words.Timestamp(x.from, v.zone),
		End:      words.Timestamp(a.Deadline, v.zone),
		Deadline: point{X: "100%", Y: "100%"},
	}
	for i, s := range a.Samples {
		chart.Points = append(chart.Points, point{
			X:     percent(x.share(s.Time)),
			Y:     percent(1 - s.Seconds/top),
			Title: seconds(s.Seconds) + " at " + words.Timestamp(s.Time, v.zone),
		})
		if i > 0 {
			chart.Segments = append(chart.Segments, segment{From: chart.Points[i-1], To: chart.Points[i]})
		}
	}
	last := chart.Points[len(chart.Points)-1]
	chart.Segments = append(chart.Segments, segment{From: last, To: chart.Deadline, Predicted: true})
	return chart
}
