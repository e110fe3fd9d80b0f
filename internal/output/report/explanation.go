package report

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// Explanation writes how each record was read, the rules that match it, and why the named ones do not.
func Explanation(
	w io.Writer, events []*parser.Event, set *rules.Set, named []*rules.Rule, style terminal.Style, zone *time.Location,
) error {
	p := &printer{Options: Options{Style: style, Zone: zone}}
	for i, e := range events {
		if i > 0 {
			p.line("")
		}
		p.field("Record", shortenRecord(mask.Text(e.Text))...)
		p.field("Read as", Table(p.partsOf(e))...)
		p.field("Pattern", printable.Line(rules.PatternOf(e)))
		var matching, missing []string
		for _, rule := range set.Rules() {
			trace := set.Trace(rule, e)
			switch {
			case trace.Matches:
				matching = append(matching, p.sentence(rule.ID+" ("+string(rule.Severity)+"): "+trace.Reason)...)
			case slices.Contains(named, rule):
				for line := range strings.Lines(rule.ID + ": " + trace.Reason) {
					missing = append(missing, printable.Line(strings.TrimSuffix(line, "\n")))
				}
			}
		}
		if matching == nil {
			matching = []string{"no rule; 'tocsin rules new' drafts one"}
		}
		p.field("Matches", matching...)
		p.field("No match", missing...)
	}
	_, err := io.WriteString(w, p.text.String())
	return err
}

func (p *printer) partsOf(e *parser.Event) [][]string {
	when := "not logged"
	product := cmp.Or(e.Product, "unknown, which excludes no rule")
	if !e.Time.IsZero() {
		when = e.Time.In(p.Zone).Format("2006-01-02 15:04:05.000 MST")
	}
	if e.Foreign {
		product = "none: this is another program's line"
	}
	rows := [][]string{{"time", when}, {"host", e.Host}, {"product", product}}
	optional := [][]string{
		{"program", e.Program},
		{"level", e.Level.String()},
		{"module", e.Module},
		{"message", e.Message},
	}
	for _, part := range optional {
		if part[1] != "" {
			rows = append(rows, []string{part[0], shortenLine(mask.Text(part[1]))})
		}
	}
	for name, value := range e.Fields() {
		rows = append(rows, []string{"fields." + mask.Text(name), shortenLine(mask.Field(name, value))})
	}
	return rows
}
