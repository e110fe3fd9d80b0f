package report

import (
	"time"

	"github.com/tocsin/tocsin/rules"
)

// plot is a decay's series on its way to the deadline. Its places are percentages.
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

func (p *page) plot(a rules.Alert) *plot {
	if len(a.Samples) < 2 || a.Deadline.IsZero() {
		return nil
	}
	x := axis{a.Samples[0].Time, a.Deadline}
	top := 1e-9
	for _, s := range a.Samples {
		top = max(top, s.Seconds)
	}
	seconds := func(s float64) string { return roughly(time.Duration(s * float64(time.Second))) }
	made := &plot{Top: seconds(top), From: stamp(x.from, p.zone), End: stamp(a.Deadline, p.zone), Deadline: point{X: "100%", Y: "100%"}}
	for i, s := range a.Samples {
		made.Points = append(made.Points, point{percent(x.share(s.Time)), percent(1 - s.Seconds/top), seconds(s.Seconds) + " at " + stamp(s.Time, p.zone)})
		if i > 0 {
			made.Segments = append(made.Segments, segment{From: made.Points[i-1], To: made.Points[i]})
		}
	}
	made.Segments = append(made.Segments, segment{made.Points[len(made.Points)-1], made.Deadline, true})
	return made
}
