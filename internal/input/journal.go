package input

import (
	"bufio"

	"github.com/tocsin/tocsin/parser"
)

// journal returns a reader of the entry's lines, or nil if it is in none of the journal's formats.
func (w *walker) journal(entry, *bufio.Reader) func(add func(parser.Line)) (Counts, error) {
	return nil
}
