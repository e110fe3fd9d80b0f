// Package yamlcheck reads YAML strictly, for rule files and the configuration file. It refuses what a
// plain decoder would ignore, such as a misspelt key, and reports every mistake as "file:line: cause".
package yamlcheck

import (
	"errors"
	"fmt"

	"gopkg.in/yaml.v3"
)

// maxProblems is how many mistakes of one file are reported.
const maxProblems = 20

// Error is a mistake on a line of a file.
type Error struct {
	File  string
	Line  int
	Cause string
}

// Errorf returns the mistake that the format describes.
func Errorf(file string, line int, format string, args ...any) error {
	return &Error{File: file, Line: line, Cause: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause) }

// Place returns err as a mistake on the given line, in place of any line that it names already.
func Place(err error, file string, line int) error {
	if placed, ok := errors.AsType[*Error](err); ok {
		return &Error{File: file, Line: line, Cause: placed.Cause}
	}
	return &Error{File: file, Line: line, Cause: err.Error()}
}

// Decoder reads the nodes of one file. It goes on after a mistake, so that all are reported at once.
type Decoder struct {
	File string
	// Subject is what the file holds, as messages name it: "rule" or "configuration".
	Subject string
	// MayBeEmpty says that a file with no document is not a mistake.
	MayBeEmpty bool
	// MaxNodes and MaxDepth stop aliases from making a small file a large document. Zero means the
	// default, which suits one rule.
	MaxNodes, MaxDepth int
	// MaxDocuments is how many documents are looked at, counting empty ones. Zero means all.
	MaxDocuments int
	// Problems are the mistakes found so far, each an [*Error].
	Problems []error
}

// FailAt records a mistake on a line.
func (d *Decoder) FailAt(line int, format string, args ...any) {
	if len(d.Problems) < maxProblems {
		d.Problems = append(d.Problems, Errorf(d.File, line, format, args...))
	}
}

// Fail records a mistake in a node.
func (d *Decoder) Fail(n *yaml.Node, format string, args ...any) { d.FailAt(n.Line, format, args...) }

// Err returns all the mistakes as one error, or nil if there are none.
func (d *Decoder) Err() error { return errors.Join(d.Problems...) }
