package printable

import "strings"

// KeepEnds returns the first head and the last tail bytes of text, with the marker in place of the rest.
// A character that a cut would split is dropped whole. The text must be longer than what is kept.
func KeepEnds(text string, head int, marker string, tail int) string {
	return strings.ToValidUTF8(text[:head]+marker+text[len(text)-tail:], "")
}
