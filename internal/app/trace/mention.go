package trace

import (
	"regexp"
	"strings"
)

// shortLength is how much of a UUID the products' commands print.
const shortLength = 8

var (
	uuid = regexp.MustCompile(`^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
	// generated matches an ID that a program made up, or its start. It cannot be a part of another by chance.
	generated = regexp.MustCompile(`^[0-9a-f]{8}[0-9a-f-]*$`)
)

// id is an ID to look for.
type id struct {
	value       string
	isGenerated bool
}

func idOf(value string) id { return id{value: value, isGenerated: generated.MatchString(value)} }

// isIn reports whether a text mentions the ID. A name must be a whole word, so that web is not web-2. A generated
// ID may be a part of a longer name, and the text or the ID may have only its start.
func (i id) isIn(text string) bool {
	needle := i.value
	if i.isGenerated {
		needle = needle[:shortLength]
	}
	for at := 0; ; at++ {
		found := strings.Index(text[at:], needle)
		if found < 0 {
			return false
		}
		at += found
		if i.isAt(text, at) {
			return true
		}
	}
}

func (i id) isAt(text string, at int) bool {
	if !i.isGenerated {
		return !joinsName(text, at-1, -1) && !joinsName(text, at+len(i.value), 1)
	}
	if isAlphanumeric(text, at-1) {
		return false
	}
	isShortForm := !isAlphanumeric(text, at+shortLength) && !uuid.MatchString(text[at:])
	return isShortForm || strings.HasPrefix(text[at:], i.value)
}

// is reports whether a whole value is this ID.
func (i id) is(value string) bool {
	return value == i.value || i.isGenerated && i.isAt(value, 0) && strings.HasPrefix(value, i.value[:shortLength])
}

// joinsName reports whether a name goes on at text[at], in the direction of step. A dot after it does not, since
// gossip adds the datacenter to a node's name in that way, unless a digit follows, as in an address.
func joinsName(text string, at, step int) bool {
	if at < 0 || at >= len(text) {
		return false
	}
	switch text[at] {
	case '-', '_':
		return isAlphanumeric(text, at+step)
	case '.':
		next := at + step
		return isAlphanumeric(text, next) && (step < 0 || text[next] <= '9')
	}
	return isAlphanumeric(text, at)
}

func isAlphanumeric(text string, at int) bool {
	if at < 0 || at >= len(text) {
		return false
	}
	c := text[at]
	return '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
