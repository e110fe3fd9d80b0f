package parser

import "strings"

// closingQuote finds the quote that ends the value which s begins with. Old releases do not escape the
// quotes inside a value, so a quote ends it only outside a nested pair, and before another key or the
// end of the line. No release escapes a backslash, so an escaped quote ends it only if no other does.
func closingQuote(s string) (at int, closed bool) {
	fallback := -1
	depth := 0
	for at = 1; ; at++ {
		next := strings.IndexByte(s[at:], '"')
		if next < 0 {
			break
		}
		at += next
		ends := endsPair(s[at+1:])
		switch {
		case s[at-1] == '\\':
		case depth == 0 && ends:
			return at, true
		case at > 1 && !ends && strings.IndexByte(" ([{=:,", s[at-1]) >= 0 && at+1 < len(s) && s[at+1] != ' ':
			depth++
		case depth > 0:
			depth--
		}
		if ends && fallback < 0 {
			fallback = at
		}
	}
	if fallback >= 0 && !strings.Contains(s[fallback:], "\n") {
		return fallback, s[fallback-1] != '\\'
	}
	return len(s), false
}

// endsPair reports whether s, which follows a value, is the end of a line or the next key.
func endsPair(s string) bool {
	if s == "" || s == "," || s == "]" || s[0] == '\n' {
		return true
	}
	if s[0] != ' ' && s[0] != '\t' {
		return false
	}
	s = trimBlanks(s)
	words := 1
	for i := range len(s) {
		switch c := s[i]; {
		case c == '=' || c == '\n' && i == 0:
			return c == '\n' || i > 0
		case c == ' ' && words < maxKeyWords:
			words++
		case !keyBytes[c]:
			return false
		}
	}
	return s == ""
}

// hasOpenQuote reports whether the last of the pairs has a quoted value that has not ended.
func hasOpenQuote(attrs string) bool {
	for scan := (pairScanner{rest: attrs}); ; {
		before := scan.rest
		if !scan.next() {
			return false
		}
		if scan.form == quotedValue && scan.rest == "" {
			_, closed := closingQuote(before[strings.IndexByte(before, '=')+1:])
			return !closed
		}
	}
}
