package parser

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

func unescape(s string) string {
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	return string(appendUnescaped(nil, s, false))
}

// appendUnescaped undoes JSON's escapes, or hclog's. hclog leaves a backslash as it is, so there only
// the escapes that it writes are undone: of a quote, and of what cannot be printed.
func appendUnescaped(dst []byte, s string, isJSON bool) []byte {
	inWindowsPath := false
	for {
		at := strings.IndexByte(s, '\\')
		if at < 0 {
			return append(dst, s...)
		}
		inWindowsPath = !isJSON && (at > 0 && s[at-1] == ':' || inWindowsPath && !strings.Contains(s[:at], " "))
		dst = append(dst, s[:at]...)
		s = s[at:]
		r, rest, ok := readEscape(s)
		if ok && (isJSON || r == '"' || !unicode.IsPrint(r) && !inWindowsPath) {
			dst = utf8.AppendRune(dst, r)
			s = rest
		} else {
			dst = append(dst, '\\')
			s = s[1:]
		}
	}
}

func readEscape(s string) (r rune, rest string, ok bool) {
	const unitLength = len(`\u0000`)
	if strings.HasPrefix(s, `\/`) {
		return '/', s[2:], true
	}
	if len(s) >= 2*unitLength && s[1] == 'u' && s[unitLength] == '\\' {
		high, _ := strconv.ParseUint(s[2:unitLength], 16, 16)
		low, _ := strconv.ParseUint(s[unitLength+2:2*unitLength], 16, 16)
		r = utf16.DecodeRune(rune(high), rune(low))
		if r != utf8.RuneError {
			return r, s[2*unitLength:], true
		}
	}
	r, _, rest, err := strconv.UnquoteChar(s, '"')
	return r, rest, err == nil
}

// stripColour removes a terminal's control sequences.
func stripColour(s string) string {
	var out []byte
	for {
		at := strings.Index(s, "\x1b[")
		if at < 0 {
			return string(append(out, s...))
		}
		end := at + 2
		for end < len(s) && s[end] >= ' ' && s[end] <= '?' {
			end++
		}
		out = append(out, s[:at]...)
		s = s[min(end+1, len(s)):]
	}
}

// rsyslogEscapes are how rsyslog writes the control characters that these logs hold.
var rsyslogEscapes = strings.NewReplacer("#012", "\n", "#011", "\t", "#015", "", "#033", "\x1b")
