package report

import (
	"bufio"
	"io"
	"time"

	"github.com/tocsin/tocsin/internal/base/jsonline"
	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// JSON writes one alert or incident per line, in the order given, and nothing else.
func JSON[T rules.Alert | rules.Incident](w io.Writer, values []T) error {
	out := bufio.NewWriter(w)
	for _, value := range values {
		if err := writeLine(out, value); err != nil {
			return err
		}
	}
	return out.Flush()
}

// maskedEvent is a line of `tocsin parse`.
type maskedEvent struct {
	Time    time.Time         `json:"time,omitzero"`
	Host    string            `json:"host,omitempty"`
	Product string            `json:"product,omitempty"`
	Program string            `json:"program,omitempty"`
	Level   string            `json:"level,omitempty"`
	Module  string            `json:"module,omitempty"`
	Message string            `json:"message,omitempty"`
	Fields  map[string]string `json:"fields,omitempty"`
	Source  string            `json:"source,omitempty"`
	Line    int               `json:"line,omitempty"`
}

// Event writes a record as one line of JSON, with its secrets masked.
func Event(w io.Writer, e *parser.Event) error {
	fields := map[string]string{}
	for name, value := range e.Fields() {
		key := mask.Text(name)
		if _, seen := fields[key]; !seen {
			fields[key] = mask.Field(name, value)
		}
	}
	return writeLine(w, maskedEvent{
		Time:    e.Time.UTC(),
		Host:    mask.Text(e.Host),
		Product: e.Product,
		Program: mask.Text(e.Program),
		Level:   e.Level.String(),
		Module:  mask.Text(e.Module),
		Message: mask.Text(e.Message),
		Fields:  fields,
		Source:  e.Source,
		Line:    e.Line,
	})
}

func writeLine[T rules.Alert | rules.Incident | maskedEvent](w io.Writer, value T) error {
	line, err := jsonline.Marshal(value)
	if err != nil {
		return err
	}
	_, err = w.Write(line)
	return err
}
