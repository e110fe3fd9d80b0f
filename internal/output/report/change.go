package report

import (
	"io"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/rules"
)

// Change writes one change of an alert, for a person who is following a watch. Only an alert that
// needs attention gets its cause and fix.
func Change(w io.Writer, a rules.Alert, style terminal.Style, zone *time.Location) error {
	p := &page{Style: style, zone: zone, result: &summary.Result{}}
	switch {
	case a.Status == rules.Resolved:
		p.headline("RESOLVED", terminal.Green, a.Summary)
		p.field("", p.sentence(a.Rule+": "+p.when(episodes{a})+"; "+p.outcome(a))...)
	case a.ExplainedBy != "":
		p.headline("symptom", terminal.Dim, a.Summary)
		p.field("", p.sentence(a.Rule+", explained by "+a.ExplainedBy)...)
	default:
		p.headline(strings.ToUpper(string(a.Severity)), inkOf(a.Severity), a.Summary)
		p.field("Rule", printable.Line(a.Rule))
		p.field("Where", p.sentence(placeOf(a))...)
		p.field("When", p.sentence(p.when(episodes{a}))...)
		p.field("Deadline", p.deadline(a)...)
		p.advice(a)
		p.field("Affected", p.collected(a.Collected)...)
		p.references(a)
	}
	p.line("")
	_, err := io.WriteString(w, p.text.String())
	return err
}
