package match

import (
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf8"
)

// fold returns a subject's value in lower case.
func (r *Record) fold(s subject, value string) string {
	if s == subjectSays {
		s = subjectText
	}
	if !r.isFolded[s] {
		r.folded[s] = appendFolded(r.folded[s][:0], value)
		r.isFolded[s] = s != subjectField
	}
	return view(r.folded[s])
}

// appendFolded appends s in lower case. It never turns another character, such as the Kelvin sign, into
// an ASCII one, because the prefilter looks at ASCII alone.
func appendFolded(dst []byte, s string) []byte {
	start := len(dst)
	dst = append(dst, s...)
	const ones = 0x0101010101010101
	i := 0
	// This folds eight ASCII bytes at once. The first sum sets a byte's top bit if it is at least 'A', and
	// the second if it is past 'Z'.
	for ; i+8 <= len(s); i += 8 {
		word := binary.LittleEndian.Uint64(dst[start+i:])
		if word&(0x80*ones) != 0 {
			break
		}
		capitals := (word + (0x80-'A')*ones) &^ (word + (0x7f-'Z')*ones) & (0x80 * ones)
		binary.LittleEndian.PutUint64(dst[start+i:], word|capitals>>2)
	}
	for ; i < len(s); i++ {
		switch c := s[i]; {
		case c-'A' <= 'Z'-'A':
			dst[start+i] = c | 0x20
		case c >= utf8.RuneSelf:
			return append(dst[:start+i], strings.Map(foldRune, s[i:])...)
		}
	}
	return dst
}

func foldRune(r rune) rune {
	if lower := unicode.ToLower(r); r < utf8.RuneSelf || lower >= utf8.RuneSelf {
		return lower
	}
	return r
}
