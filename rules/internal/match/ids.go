package match

import (
	"slices"
	"strings"
)

// This file finds the random IDs in a record. Records that differ only in those are alike, and share the answers
// in which no ID has a say.

const (
	// idForm has an x for each hexadecimal digit.
	idForm    = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx"
	hexDigits = "0123456789abcdef"
	// maxIDs is the most different IDs that a record may have, and still be like another.
	maxIDs = 8
	// blankID stands for an ID, once its first and last digits are filled in.
	blankID = "00000000-0000-0000-0000-000000000000"
)

var isHex = func() (set [256]bool) {
	for _, c := range hexDigits {
		set[c] = true
	}
	return set
}()

func isLetterOrDigit(c byte) bool { return isDigit(c) || c|0x20-'a' <= 'z'-'a' }

// indexID returns where the first ID at or after a place begins, or -1.
func indexID(text string, from int) int {
	const firstDash = len("xxxxxxxx")
	for ; from+len(idForm) <= len(text); from++ {
		skipped := strings.IndexByte(text[from+firstDash:], '-')
		from += skipped
		if skipped < 0 || from+len(idForm) > len(text) {
			break
		}
		if hasIDForm(text[from:][:len(idForm)]) {
			return from
		}
	}
	return -1
}

func hasIDForm(word string) bool {
	for i := len(idForm) - 1; i >= 0; i-- {
		if word[i] != '-' && idForm[i] == '-' || !isHex[word[i]] && idForm[i] != '-' {
			return false
		}
	}
	return true
}

// appendIDs appends the different IDs of a text. It appends none if one of them may mean more than any other would:
// it is a part of a word, or is not random, as the anonymous token's is not.
func appendIDs(dst []string, text string) []string {
	for at := indexID(text, 0); at >= 0; at = indexID(text, at+len(idForm)) {
		end := at + len(idForm)
		id := text[at:end]
		isGlued := at > 0 && isLetterOrDigit(text[at-1]) || end < len(text) && isLetterOrDigit(text[end])
		isRandom := id[1:8] != blankID[1:8] && hasDigit(id)
		if isGlued || !isRandom || len(dst) == maxIDs {
			return dst[:0]
		}
		if !slices.Contains(dst, id) {
			dst = append(dst, id)
		}
	}
	return dst
}

// eachID calls visit with the place of each of the IDs in a text, and its index among them.
func eachID(ids []string, text string, visit func(at, index int)) {
	for at := indexID(text, 0); at >= 0; at = indexID(text, at+len(idForm)) {
		if index := slices.Index(ids, text[at:][:len(idForm)]); index >= 0 {
			visit(at, index)
		}
	}
}

// blanked returns a text with a blank in place of each of the record's IDs. The result is valid as long as the
// record is. A blank shows which of the IDs it was, and whether it began with a letter, since a quote before a
// letter is read as an apostrophe.
func (r *Record) blanked(text string) string {
	if !r.holdsID(text) {
		return text
	}
	r.changed = append(r.changed, text...)
	blanked := r.changed[len(r.changed)-len(text):]
	eachID(r.ids, text, func(at, index int) {
		copy(blanked[at:], blankID)
		blanked[at+len(idForm)-1] = hexDigits[index]
		if !isDigit(text[at]) {
			blanked[at] = 'a'
		}
	})
	return view(blanked)
}

// withOwnIDs returns a text of a record that is like this one, with this one's IDs in place of that one's.
func (r *Record) withOwnIDs(text string, others []string) string {
	start := len(r.changed)
	r.changed = append(r.changed, text...)
	eachID(others, text, func(at, index int) { copy(r.changed[start+at:], r.ids[index]) })
	return view(r.changed[start:])
}

// holdsID reports whether a text has an ID in which the records that share this one's answers may differ from it.
func (r *Record) holdsID(text string) bool {
	isInText := func(id string) bool { return strings.Contains(text, id) }
	return len(text) >= len(idForm) && slices.ContainsFunc(r.ids, isInText)
}

// give returns a value for the caller to keep, and notes whether records with other IDs would give another.
func (r *Record) give(value string) string {
	r.gaveID = r.gaveID || r.holdsID(value)
	return value
}

// noteCutIDs marks the record as particular if a regex's match or group ends within one of its IDs.
func (r *Record) noteCutIDs(text string, spans []int) {
	if len(r.ids) == 0 {
		return
	}
	eachID(r.ids, text, func(at, _ int) {
		isWithin := func(end int) bool { return at < end && end < at+len(idForm) }
		r.particular = r.particular || slices.ContainsFunc(spans, isWithin)
	})
}
