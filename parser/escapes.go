package parser

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// byteOrderMark begins a message in RFC 5424, and the first line that a caller of this package reads from
// a file by itself.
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
	pathLeft := 0 // This much of s belongs to a word that has been judged.
	isPath := false
	for {
		at := strings.IndexByte(s, '\\')
		if at < 0 {
			return append(dst, s...)
		}
		if !isJSON && at >= pathLeft {
			pathLeft = at + escapedWordEnd(s[at:])
			isPath = isWindowsPath(s[:at], s[at:pathLeft]) || isPath && continuesPath(s[:at])
		}
		dst = append(dst, s[:at]...)
		r, rest, ok := readEscape(s[at:])
		if !ok || !isJSON && r != '"' && (unicode.IsPrint(r) || isPath) {
			r = '\\'
			rest = s[at+1:]
		}
		dst = utf8.AppendRune(dst, r)
		pathLeft -= len(s) - len(rest)
		s = rest
	}
}

func escapedWordEnd(s string) int {
	if end := strings.IndexAny(s, " \n\""); end >= 0 {
		return end
	}
	return len(s)
}

// isWindowsPath judges a word from its first backslash on. It is a path if a drive comes before it, or if a
// backslash stands before a name and cannot be a line break, a tab or a code.
func isWindowsPath(before, word string) bool {
	drive, hasColon := strings.CutSuffix(before, ":")
	if hasColon && len(drive)-wordStart(drive, len(drive)) == 1 && !isDigit(drive[len(drive)-1]) {
		return true
	}
	for i := 0; i+2 < len(word); i++ {
		if word[i] != '\\' || !isWordByte(word[i+1]) || !isWordByte(word[i+2]) {
			continue
		}
		if _, _, isEscape := readEscape(word[i:]); !isEscape || strings.IndexByte("abfrv", word[i+1]) >= 0 {
			return true
		}
	}
	return false
}

// continuesPath reports whether the text between two backslashes can be one folder's name, such as Program Files.
func continuesPath(between string) bool {
	const mostSpaces = 2
	return strings.Count(between, " ") <= mostSpaces && !strings.ContainsAny(between, ":=\"\n")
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
