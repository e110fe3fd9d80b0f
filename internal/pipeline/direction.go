package pipeline

import (
	"strings"

	"github.com/tocsin/tocsin/parser"
)

// sampleSteps is how many changes of second show a log's direction. A quarter of them forward is enough.
const sampleSteps = 16

// direction parses the start of a log, and counts which way time moves between the records of a host.
type direction struct {
	parser             *parser.Parser
	lastSecond         map[string]int64 // The key is the host.
	forward, backward  int
	records, enveloped int
}

func newDirection(options parser.Options) *direction {
	d := &direction{lastSecond: map[string]int64{}}
	d.parser = parser.New(options, d.count)
	return d
}

func (d *direction) count(e *parser.Event) {
	d.records++
	if len(e.Body) < len(e.Text) && !strings.HasPrefix(strings.TrimSpace(e.Text), firstLine(e.Body)) {
		d.enveloped++
	}
	if e.Time.IsZero() {
		return
	}
	now := e.Time.Unix()
	before, seen := d.lastSecond[e.Host]
	switch {
	case seen && now > before:
		d.forward++
	case seen && now < before:
		d.backward++
	}
	d.lastSecond[e.Host] = now
}

func (d *direction) settled() bool {
	return d.forward+d.backward >= sampleSteps || 4*d.forward >= sampleSteps
}

func (d *direction) mostlyBackward() bool { return d.backward >= 2 && d.backward > 3*d.forward }

func (d *direction) mostlyEnveloped() bool { return 2*d.enveloped > d.records }

// hasRecordsTopDown tells a log viewer's export, which reverses whole records, from the output of tac.
func hasRecordsTopDown(lines []parser.Line) bool {
	for i := 1; i < len(lines); i++ {
		above := strings.TrimSpace(lines[i-1].Text)
		text := lines[i].Text
		if strings.HasPrefix(above, "Traceback ") && strings.HasPrefix(text, "  File ") ||
			strings.HasSuffix(above, "=") && strings.HasPrefix(text, "  | ") {
			return true
		}
	}
	return false
}
