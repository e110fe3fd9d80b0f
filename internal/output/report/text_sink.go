package report

import (
	"context"
	"io"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/rules"
)

// TextSink prints each change of an alert, for a person who is following a watch.
type TextSink struct {
	out   io.Writer
	style terminal.Style
	zone  *time.Location
}

// NewTextSink returns a sink that prints to out, with times in zone.
func NewTextSink(out io.Writer, zone *time.Location) *TextSink {
	return &TextSink{out: out, style: terminal.Detect(out), zone: zone}
}

// Send prints the alerts.
func (s *TextSink) Send(_ context.Context, alerts []rules.Alert) error {
	for _, alert := range alerts {
		if _, err := io.WriteString(s.out, s.format(alert)); err != nil {
			return err
		}
	}
	return nil
}

// format gives the cause and the fix only for an alert that needs attention.
func (s *TextSink) format(a rules.Alert) string {
	p := &printer{Options: Options{Style: s.style, Zone: s.zone}, result: &summary.Result{}}
	switch {
	case a.Status == rules.Resolved:
		p.headline("RESOLVED", terminal.Green, a.Summary)
		p.field("", p.sentence(a.Rule+": "+p.when(episodes{a})+"; "+p.outcome(a))...)
	case a.ExplainedBy != "":
		p.headline("symptom", terminal.Dim, a.Summary)
		p.field("", p.sentence(a.Rule+", explained by "+a.ExplainedBy)...)
	default:
		p.headline(strings.ToUpper(string(a.Severity)), inkOf(a.Severity), a.Summary)
		p.alert(a)
	}
	p.line("")
	return p.text.String()
}
