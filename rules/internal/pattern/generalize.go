package pattern

import (
	"slices"
	"strings"
)

// A word that is a value but has no digit, such as a user's or a job's name, shows itself only by varying
// among lines that are otherwise alike. This is Drain's idea, made cautious: taking two errors for one
// hides the second, while leaving one in two only lengthens a list.
const (
	// A place counts as a value once this many different words have stood in it.
	messageVariants = 4
	causeVariants   = 8
	maxVaryingWords = 3
	// maxAlike is how many patterns of one outline are compared.
	maxAlike = 64
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	// What follows these is what failed, and not a value.
	beforeAction = wordSet("to not cannot can't couldn't error while during is was be been no")
	// These say what went wrong.
	faultWords = wordSet(`error errors failure fail fails timeout reset eof full empty busy down lost broken
		invalid unknown bad unavailable unreachable unauthorized forbidden corrupt stale slow dead found exist exists
		permission memory space open read write low high large long many not no nil null conflict mismatch overflow
		panic unhealthy unable out failed failing refused denied closed expired rejected canceled cancelled exceeded
		missing stopped killed sealed locked aborted dropped crashed corrupted
		disabled blocked timed revoked unsupported malformed`)
)

func bareWord(word string) string { return strings.ToLower(strings.Trim(word, ":,.;!()[]")) }

// mayVary reports whether the word at a place could be a value.
func mayVary(words []string, at int) bool {
	word := bareWord(words[at])
	if strings.HasPrefix(word, blank) {
		return true
	}
	return at > 0 && !isStatus(word) && !beforeAction[strings.ToLower(words[at-1])] && !faultWords[word]
}

// varying returns the places at which two patterns differ, counting on from the message into the cause.
// It fails if one of them cannot hold a value.
func (p *Entry) varying(other *Entry) (places []int, ok bool) {
	for i, word := range p.Message {
		if word != other.Message[i] {
			places = append(places, i)
			if p.structured || other.structured || !mayVary(p.Message, i) || !mayVary(other.Message, i) {
				return nil, false
			}
		}
	}
	for i, word := range p.Cause {
		if word != other.Cause[i] {
			places = append(places, len(p.Message)+i)
			if !mayVary(p.Cause, i) || !mayVary(other.Cause, i) {
				return nil, false
			}
		}
	}
	return places, len(places) <= min(maxVaryingWords, (len(p.Message)+len(p.Cause))/3)
}

func (p *Entry) word(place int) *string {
	if place < len(p.Message) {
		return &p.Message[place]
	}
	return &p.Cause[place-len(p.Message)]
}

// covers reports whether the other pattern differs only where this one has learned that values go.
func (p *Entry) covers(other *Entry) bool {
	if len(p.Wild) == 0 {
		return false
	}
	places, ok := p.varying(other)
	return ok && !slices.ContainsFunc(places, func(place int) bool { return !slices.Contains(p.Wild, place) })
}

// generalize returns a template that covers the new pattern and some of the known ones, or nil.
func generalize(fresh *Entry, known []*Entry) *Entry {
	for _, first := range known {
		places, ok := fresh.varying(first)
		if !ok || len(places) == 0 {
			continue
		}
		template := &Entry{
			Module:  fresh.Module,
			Message: slices.Clone(fresh.Message),
			Cause:   slices.Clone(fresh.Cause),
			Wild:    places,
		}
		for _, place := range places {
			*template.word(place) = blankFor(*template.word(place))
		}
		family := slices.DeleteFunc(slices.Clone(known), func(p *Entry) bool { return !template.covers(p) })
		family = append(family, fresh)
		if !slices.ContainsFunc(places, func(place int) bool { return !variesEnough(family, place) }) {
			return template
		}
	}
	return nil
}

func variesEnough(family []*Entry, place int) bool {
	values := map[string]bool{}
	for _, p := range family {
		// A word like "staging" may fill a place that holds values, but does not show that it does.
		if word := bareWord(*p.word(place)); !strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "ing") {
			values[word] = true
		}
	}
	if place >= len(family[0].Message) {
		return len(values) >= causeVariants
	}
	return len(values) >= messageVariants
}
