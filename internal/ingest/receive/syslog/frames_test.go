package syslog

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func counted(message string) string { return fmt.Sprint(len(message), " ", message) }

func splitAll(r io.Reader) (messages []string, truncated int, err error) {
	scanner := newScanner(r, func() { truncated++ })
	var lines strings.Builder
	for scanner.Scan() {
		writeLine(&lines, scanner.Bytes())
	}
	for line := range strings.Lines(lines.String()) {
		messages = append(messages, strings.TrimSuffix(line, "\n"))
	}
	return messages, truncated, scanner.Err()
}

func TestFramings(t *testing.T) {
	long := "<1>" + strings.Repeat("x", 3*MaxMessageSize)
	for name, c := range map[string]struct {
		stream    string
		want      []string
		truncated int
		err       error
	}{
		"trailers":            {stream: "<1>a\n<1>b\r\n\n<1>c\x00<1>d", want: []string{"<1>a", "<1>b", "<1>c", "<1>d"}},
		"counts":              {stream: counted("<1>a\n  b\n") + counted("<1>c"), want: []string{"<1>a#012  b", "<1>c"}},
		"both":                {stream: counted("<1>a") + "\n<1>b\n" + counted("<1>c"), want: []string{"<1>a", "<1>b", "<1>c"}},
		"numbers in a line":   {stream: "2026-01-01 x\n12 apples\n", want: []string{"2026-01-01 x", "12 apples"}},
		"long with a count":   {stream: counted(long) + counted("<1>b"), want: []string{long[:MaxMessageSize], "<1>b"}, truncated: 1},
		"long with a trailer": {stream: long + "\n<1>b\n", want: []string{long[:MaxMessageSize], "<1>b"}, truncated: 1},
		"just fits":           {stream: long[:MaxMessageSize] + "\n", want: []string{long[:MaxMessageSize]}},
		"cut short":           {stream: "<1>a\n20 <1>b", want: []string{"<1>a"}, err: errCutShort},
	} {
		t.Run(name, func(t *testing.T) {
			for _, r := range []io.Reader{strings.NewReader(c.stream), iotest.OneByteReader(strings.NewReader(c.stream))} {
				got, truncated, err := splitAll(r)
				if !slices.Equal(got, c.want) || truncated != c.truncated || !errors.Is(err, c.err) {
					t.Errorf("got %.40q, %d truncated and %v", got, truncated, err)
				}
			}
		})
	}
}

func FuzzFramings(f *testing.F) {
	f.Add("4 <1>a<1>b\n999999999 <1>")
	f.Fuzz(func(t *testing.T, stream string) {
		if _, _, err := splitAll(strings.NewReader(stream)); errors.Is(err, bufio.ErrTooLong) {
			t.Error(err)
		}
	})
}
