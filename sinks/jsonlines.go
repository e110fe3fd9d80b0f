package sinks

import (
	"context"
	"errors"
	"io"
	"os"
	"sync"

	"github.com/tocsin/tocsin/internal/base/jsonline"
	"github.com/tocsin/tocsin/rules"
)

// JSONLines writes each alert as one line of JSON, and escapes every character that a terminal would
// act on. A write that blocks is not interrupted by the context.
type JSONLines struct {
	mu   sync.Mutex
	w    io.Writer // It is nil if path is set.
	path string
	torn bool // The output ends in part of a line.
}

// NewJSONLines returns a sink that writes to w.
func NewJSONLines(w io.Writer) *JSONLines { return &JSONLines{w: w} }

// NewJSONFile returns a sink that appends to the file at path, creating it for its owner alone if
// need be. The file is opened for each Send, so it may be rotated at any time and needs no closing.
func NewJSONFile(path string) *JSONLines { return &JSONLines{path: path} }

// Send implements [Sink].
func (j *JSONLines) Send(_ context.Context, alerts []rules.Alert) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.w != nil {
		return j.write(j.w, alerts)
	}
	file, err := os.OpenFile(j.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return j.write(file, alerts)
	}
	j.torn = endsInMidLine(j.path, info.Size())
	err = j.write(file, alerts)
	if _, rejected := errors.AsType[*RejectedError](err); rejected || err == nil {
		// The caller is about to forget these alerts.
		if err := file.Sync(); err != nil {
			return err
		}
	}
	return err
}

func (j *JSONLines) write(w io.Writer, alerts []rules.Alert) error {
	return sendEach(alerts, func(alert rules.Alert) error {
		line, err := jsonline.Marshal(alert)
		if err != nil {
			return &RejectedError{Count: 1, Err: err}
		}
		if j.torn { // A full disk may spoil one line, but not the next as well.
			line = append([]byte{'\n'}, line...)
		}
		n, err := w.Write(line)
		if n > 0 {
			j.torn = line[n-1] != '\n'
		}
		return err
	})
}

func endsInMidLine(path string, size int64) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var last [1]byte
	_, err = file.ReadAt(last[:], size-1)
	return err == nil && last[0] != '\n'
}
