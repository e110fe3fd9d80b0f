package terminal

import (
	"unicode"

	"golang.org/x/text/width"
)

// Columns returns how many columns a line of clean text takes: two for a wide East Asian character
// and none for a combining mark.
func Columns(line string) int {
	columns := 0
	for _, r := range line {
		if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
			continue
		}
		columns++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
	}
	return columns
}
