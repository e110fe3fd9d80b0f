package mask

import "strings"

// skipWhile returns the index of the first byte from i on that is not in the set, or the length of s.
func skipWhile(s string, i int, in func(byte) bool) int {
	for i < len(s) && in(s[i]) {
		i++
	}
	return i
}

func isLetter(c byte) bool       { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isAlphanumeric(c byte) bool { return isLetter(c) || '0' <= c && c <= '9' }
func isBase64URL(c byte) bool    { return isAlphanumeric(c) || c == '-' || c == '_' }
func isBase64(c byte) bool       { return isAlphanumeric(c) || c == '+' || c == '/' || c == '=' }

// indexOrEnd returns where sought first occurs at or after from, or the length of text.
func indexOrEnd(text string, from int, sought string) int {
	if at := strings.Index(text[from:], sought); at >= 0 {
		return from + at
	}
	return len(text)
}
