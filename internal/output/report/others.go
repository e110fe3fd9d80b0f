package report

import (
	"fmt"
	"slices"

	"github.com/tocsin/tocsin/rules"
)

const (
	maxRows      = 8
	maxLeftHosts = 20 // named after the rows run out
	seeJSON      = "see --format json"
)

// others lists a rule's further episodes. When they are too many, each place gets one row, so that a
// flapping host cannot hide the rest.
func (p *page) others(worst rules.Alert, all episodes) []string {
	groups := groupBy(all, placeOf)
	if len(all) <= maxRows || len(groups) == 1 {
		groups = slices.Collect(slices.Chunk(all, 1))
	}
	shown := groups[:min(len(groups), maxRows)]
	var rows [][]string
	for _, e := range shown {
		first, last := e.span()
		when := period(first, last, p.zone)
		if looming(e[0]) {
			when = "deadline " + stamp(e[0].Deadline, p.zone)
		}
		size := Count(e.records(), "record")
		if len(e) > 1 {
			size = Count(len(e), "episode")
		}
		rows = append(rows, []string{shortenLine(placeOf(e[0])), when, size, e.state()})
	}
	if slices.ContainsFunc(all, func(a rules.Alert) bool { return a.Severity != worst.Severity }) {
		for i, e := range shown {
			rows[i][3] += ", " + string(e[0].Severity)
		}
	}
	lines := Table(rows)
	if left := slices.Concat(groups[len(shown):]...); len(left) > 0 {
		lines = append(lines, p.sentence(fmt.Sprintf("and %s, %s firing, on %s (%s)",
			Count(len(left), "more episode"), number(left.firing()), some(left.hosts(), maxLeftHosts), seeJSON))...)
	}
	return lines
}

// state says in a word or two how the episodes stand.
func (e episodes) state() string {
	switch {
	case e.firing() > 0:
		return "firing"
	case slices.ContainsFunc(e, func(a rules.Alert) bool { return a.EndReason != rules.Recovered }):
		return "went quiet"
	}
	return "recovered"
}
