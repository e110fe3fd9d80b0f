// Package lines turns bytes into text, and text into lines. It is the one place that does, so that
// scan and watch read a file alike.
package lines

import (
	"bufio"
	"bytes"
	"errors"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Lookahead is the most text that must be read before the first line can be given.
const Lookahead = 64 << 10

// ErrUnfinished is what an input returns in place of io.EOF if its writer may add to it. A reader
// that meets it must not give a line that further bytes could change.
var ErrUnfinished = errors.New("the file is still being written")

// ErrNoByteOrderMark is the error for text of two bytes a character that does not name its encoding.
var ErrNoByteOrderMark = errors.New(
	"it looks like UTF-16 with no byte-order mark: convert it to UTF-8, for example with iconv")

// Decode returns data as UTF-8. A byte-order mark names the encoding and is removed. Data without
// one is passed on untouched, even where it is not valid UTF-8.
func Decode(data *bufio.Reader) *bufio.Reader {
	// A read error comes again after the data, so it can be ignored in each look ahead.
	head, _ := data.Peek(longestByteOrderMark)
	if HasByteOrderMark(head) {
		// The transformer copies in small steps, so only the text that needs it goes through it.
		return bufio.NewReaderSize(transform.NewReader(data, newDecoder()), Lookahead)
	}
	// A log that was truncated under its writer begins with a hole.
	_ = SkipNULs(data)
	return bufio.NewReaderSize(data, Lookahead)
}

const longestByteOrderMark = 3

func newDecoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// HasByteOrderMark reports whether [Decode] would change the text that begins with head.
func HasByteOrderMark(head []byte) bool {
	head = head[:min(len(head), longestByteOrderMark)]
	decoded, _, _ := transform.Bytes(newDecoder(), head)
	return !bytes.Equal(decoded, head)
}

// SkipNULs reads up to the next byte that is not NUL. It returns an error if there is none.
func SkipNULs(data *bufio.Reader) error {
	for {
		if _, err := data.Peek(1); err != nil {
			return err
		}
		// Neither call can fail on bytes that are in the buffer.
		head, _ := data.Peek(data.Buffered())
		rest := bytes.TrimLeft(head, "\x00")
		_, _ = data.Discard(len(head) - len(rest))
		if len(rest) > 0 {
			return nil
		}
	}
}

// IsBinary reports whether data is something other than text. A tenth of random bytes are control
// characters, and next to none of a text's. A run of NULs counts as one, because crashes leave those.
func IsBinary(data []byte) bool {
	var controls, total int
	for i, b := range data {
		if b == 0 && i > 0 && data[i-1] == 0 {
			continue
		}
		total++
		if b < ' ' && (b < '\a' || b > '\r') && b != '\x1b' {
			controls++
		}
	}
	return controls > 2 && controls*25 > total
}

// LacksByteOrderMark reports whether head is text with a NUL after nearly every character. It only
// chooses an error message, and nothing is decoded on its word.
func LacksByteOrderMark(head []byte) bool {
	characters := bytes.ReplaceAll(head, []byte{0}, nil)
	nuls := len(head) - len(characters)
	return IsBinary(head) && nuls*4 > len(characters)*3 && !bytes.Contains(head, []byte(hole)) && !IsBinary(characters)
}
