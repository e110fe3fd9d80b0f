package archive

import (
	"bufio"
	"bytes"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sniffLength is how many leading bytes decide a format.
const sniffLength = 4096

// isTar checks the first header's checksum, since the oldest tar format has no magic number.
func isTar(head []byte) bool {
	const headerLength, sumStart, sumEnd = 512, 148, 156
	if len(head) < headerLength {
		return false
	}
	want, err := strconv.ParseUint(strings.Trim(string(head[sumStart:sumEnd]), " \x00"), 8, 32)
	if err != nil {
		return false
	}
	var sum uint64
	for i, b := range head[:headerLength] {
		if i >= sumStart && i < sumEnd {
			b = ' '
		}
		sum += uint64(b)
	}
	return sum == want && bytes.IndexByte(head[:headerLength], 0) >= 0
}

// decodeText returns data as UTF-8 without a byte-order mark, and whether it looks like binary data.
func decodeText(data *bufio.Reader) (text *bufio.Reader, binary bool) {
	head, _ := data.Peek(sniffLength)
	if order, ok := utf16Order(head); ok {
		decoded := transform.NewReader(data, unicode.UTF16(order, unicode.UseBOM).NewDecoder())
		return bufio.NewReaderSize(decoded, sniffLength), false
	}
	if mark := "\ufeff"; bytes.HasPrefix(head, []byte(mark)) {
		_, _ = data.Discard(len(mark))
	}
	// A log that was truncated under its writer begins with a hole.
	_ = skipNULs(data) // an error comes again
	head, _ = data.Peek(sniffLength)
	return data, isBinary(head)
}

// withNewlines mends a text whose lines end in a carriage return alone. In any other, that is a part
// of a message and must not start a record.
func withNewlines(text *bufio.Reader) io.Reader {
	head, _ := text.Peek(sniffLength)
	head = bytes.TrimRight(head, "\r\n")
	if bytes.IndexByte(head, '\n') >= 0 || bytes.IndexByte(head, '\r') < 0 {
		return text
	}
	return returnsToNewlines{text}
}

type returnsToNewlines struct{ r io.Reader }

func (c returnsToNewlines) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	for i, b := range p[:n] {
		if b == '\r' {
			p[i] = '\n'
		}
	}
	return n, err
}

// utf16Order goes by the byte-order mark, or else by the zero that is half of each ASCII character.
func utf16Order(head []byte) (order unicode.Endianness, ok bool) {
	var little, big int
	for i := 0; i+1 < len(head); i += 2 {
		switch a, b := head[i], head[i+1]; {
		case i == 0 && a == 0xff && b == 0xfe:
			return unicode.LittleEndian, true
		case i == 0 && a == 0xfe && b == 0xff:
			return unicode.BigEndian, true
		case b == 0 && !isControl(a):
			little++
		case a == 0 && !isControl(b):
			big++
		}
	}
	most := len(head) / 2 * 3 / 4
	if big > most {
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, little > most
}

// isBinary counts control characters. A tenth of random bytes are such, and next to none of any
// text's. A run of NULs counts as one, because a crash leaves those in logs.
func isBinary(head []byte) bool {
	var controls, total int
	for i, b := range head {
		if b == 0 && i > 0 && head[i-1] == 0 {
			continue
		}
		total++
		if isControl(b) {
			controls++
		}
	}
	return controls > 2 && controls*25 > total
}

func isControl(b byte) bool {
	return b < ' ' && (b < '\a' || b > '\r') && b != '\x1b'
}

func skipNULs(data *bufio.Reader) error {
	for {
		head, err := data.Peek(sniffLength)
		rest := bytes.TrimLeft(head, "\x00")
		_, _ = data.Discard(len(head) - len(rest))
		if len(rest) > 0 {
			return nil
		}
		if err != nil {
			return err
		}
	}
}
