package document

import (
	"bufio"
	"bytes"
	"slices"
)

// input counts lines, and keeps the decoder from holding a value of any size.
type input struct {
	text     *bufio.Reader
	again    []byte // These bytes come before the text.
	allowed  int
	newlines newlines
}

func (in *input) Read(p []byte) (n int, err error) {
	switch {
	case in.allowed <= 0:
		return 0, errTooLarge
	case len(in.again) > 0:
		n = copy(p[:min(len(p), proofLength)], in.again)
		in.again = in.again[n:]
	default:
		n, err = in.text.Read(p[:min(len(p), proofLength)])
	}
	in.allowed -= n
	in.newlines += newlinesIn(p[:n])
	return n, err
}

func (in *input) unread(data []byte) {
	in.again = slices.Concat(data, in.again)
	in.newlines -= newlinesIn(data)
}

// newlines counts those that are written to it.
type newlines int

func newlinesIn(data []byte) newlines { return newlines(bytes.Count(data, []byte("\n"))) }

func (n *newlines) Write(data []byte) (int, error) {
	*n += newlinesIn(data)
	return len(data), nil
}
