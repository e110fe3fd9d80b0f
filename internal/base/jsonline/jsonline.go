// Package jsonline is the one way in which Tocsin writes an alert or a record as a line of JSON.
package jsonline

import (
	"bytes"
	"encoding/json"

	"github.com/tocsin/tocsin/internal/base/printable"
)

// Marshal returns value as one line of JSON, with its line end, that is safe to print on a terminal.
func Marshal[T any](value T) ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false) // A fix such as "a && b > c" stays readable.
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	// encoding/json escapes the ASCII controls, but lets DEL, the C1 controls and the bidirectional marks through.
	return []byte(printable.Text(line.String())), nil
}
