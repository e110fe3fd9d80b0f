package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

// maxCollected is how many values of one field are listed.
const maxCollected = 10

// alert prints one alert in full.
func (p *printer) alert(a rules.Alert) {
	p.field("Rule", printable.Line(a.Rule))
	p.field("Where", p.sentence(words.Place(a))...)
	p.field("When", p.sentence(p.when(episodes{a}))...)
	p.field("Deadline", p.deadline(a)...)
	p.advice(a, a.Cause, a.Fix)
	p.field("Affected", p.collected(a.Collected)...)
	p.references(a.Links, a.Evidence)
}

// advice prints the cause and the fix. An earlier error that is the likely cause comes before both.
func (p *printer) advice(a rules.Alert, cause, fix string) {
	section := func(label string, lines []string) {
		if len(lines) > 0 {
			p.line("")
			p.field(label, lines...)
		}
	}
	why := prose(cause, p.textWidth(), p.Style)
	if earlier := a.LikelyCause; earlier != nil {
		said := prose(likelyCause(a), p.textWidth(), p.Style)
		why = slices.Concat(said, p.evidence([]rules.Evidence{earlier.Evidence}), []string{""}, why)
	}
	section("Why", why)
	section("Fix", prose(fix, p.textWidth(), p.Style))
	p.line("")
}

// likelyCause says how near the earlier error was, since that is all that links it to the alert.
func likelyCause(a rules.Alert) string {
	when := "just before"
	if gap := a.FirstSeen.Sub(a.LikelyCause.Evidence.Time); gap >= time.Second && !a.LikelyCause.Evidence.Time.IsZero() {
		when = words.Roughly(gap) + " earlier"
	}
	return strings.TrimSpace(a.LikelyCause.Cause + " That is the likely cause: the same process logged this " + when + ".")
}

func (p *printer) references(links []string, evidence []rules.Evidence) {
	for i, link := range links {
		p.field(firstOnly(i, "See"), printable.Line(link))
	}
	p.field("Evidence", p.evidence(ends(evidence, p.limit(maxEvidence)))...)
}

func (p *printer) when(e episodes) string {
	first, last := e.span()
	return words.Period(first, last, p.Zone) + ", " + words.Count(e.records(), "record")
}

// outcome says how an episode ended. One that only went quiet must not pass for one that was fixed.
func (p *printer) outcome(a rules.Alert) string {
	switch {
	case a.Status != rules.Resolved:
		return "still firing where the log ends"
	case a.EndReason != rules.Recovered:
		return "went quiet after that; no recovery was logged"
	case a.EndsAt.IsZero():
		return "recovered"
	}
	return "recovered at " + words.Timestamp(a.EndsAt, p.Zone)
}

func (p *printer) deadline(a rules.Alert) []string {
	ink := inkOf(a.Severity)
	if a.EndReason == rules.Recovered {
		ink = terminal.Plain
	}
	lines := p.sentence(p.deadlineOf(a))
	for i, line := range lines {
		lines[i] = p.Paint(ink, line)
	}
	return lines
}

// deadlineOf says when an alert's predicted failure comes, or nothing if it predicts none.
func (p *printer) deadlineOf(a rules.Alert) string {
	if a.Deadline.IsZero() {
		return ""
	}
	text := words.Timestamp(a.Deadline, p.Zone)
	switch left := a.Deadline.Sub(a.LastSeen); {
	case a.EndReason == rules.Recovered:
		if a.EndsAt.Before(a.Deadline) {
			text += ", averted"
		}
	case left <= 0 || p.result.Stats.Last.After(a.Deadline):
		text += ", which had passed by the end of the logs"
	default:
		text += ", " + words.Roughly(left) + " after the last of these records"
	}
	return text
}

// collected gives each value a line of its own, because the values are often IDs to copy.
func (p *printer) collected(fields map[string][]string) []string {
	var rows [][]string
	most := p.limit(maxCollected)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		values := fields[name]
		for i, value := range values[:min(len(values), most)] {
			rows = append(rows, []string{firstOnly(i, name), shortenLine(value)})
		}
		if left := len(values) - most; left > 0 {
			rows = append(rows, []string{"", fmt.Sprintf("and %s more (%s)", words.Number(left), seeAll)})
		}
	}
	return Table(rows)
}

// firstOnly labels the first of a run of lines.
func firstOnly(i int, label string) string {
	if i > 0 {
		return ""
	}
	return label
}
