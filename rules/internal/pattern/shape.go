package pattern

import (
	"slices"
	"strings"

	"github.com/tocsin/tocsin/rules/internal/match"
)

const (
	// blank stands in a pattern for a value.
	blank = "<*>"
	// maxShapeWords is how much of a message, or of an error, tells patterns apart.
	maxShapeWords  = 40
	maxWordLength  = 60
	maxCauseLength = 8 << 10
)

// shape is a record with its values blanked out. Its words are parts of the record, or constants.
type shape struct {
	module         []byte
	message, cause []string
	// structured means that the program keeps its values in fields, so the message is a constant.
	structured bool
}

func (s *shape) read(r *match.Record) {
	message, more, _ := strings.Cut(r.Message, "\n")
	cause := r.ErrorField()
	s.structured = cause != "" && len(r.Message) < len(r.Body) && !strings.Contains(message, "=")
	switch {
	case cause != "":
	case strings.Contains(r.Message, "Traceback "):
		more = strings.TrimRight(more, " \t\n")
		cause = more[strings.LastIndexByte(more, '\n')+1:]
	case strings.Contains(more, "* "): // This is a list of errors. Other long records are prose or dumps.
		cause = more
	default:
		cause, _ = r.Field("reason")
	}
	s.module = s.module[:0]
	for part := range strings.SplitSeq(r.Module, ".") {
		if isValue(part) {
			part = blank
		}
		if len(s.module) > 0 {
			s.module = append(s.module, '.')
		}
		s.module = append(s.module, part...)
	}
	s.message = appendWords(s.message[:0], message)
	s.cause = appendCauses(slices.Grow(s.cause[:0], 2*maxShapeWords), cause)
}

// appendCauses gives the innermost error of each line. Any of them may be what tells two failures apart:
// one item of a list, or the line before a status and a request's ID.
func appendCauses(dst []string, text string) []string {
	for line := range strings.Lines(text[:min(len(text), maxCauseLength)]) {
		line = strings.Trim(line, " \t\n*")
		if line == "" || introducesErrors(line) {
			continue
		}
		line, _, _ = strings.Cut(line, "(retry attempt")
		words := innermost(dst[len(dst):], line)
		if len(dst)+len(words) <= maxShapeWords && !hasRun(dst, words) {
			dst = append(dst, words...)
		}
	}
	return dst
}

// introducesErrors reports whether a line only leads up to the errors that follow it.
func introducesErrors(line string) bool {
	return strings.HasSuffix(line, ":") || strings.HasSuffix(line, "Error making API request.") ||
		strings.HasPrefix(line, "URL: ") || strings.HasPrefix(line, "Namespace: ")
}

func hasRun(words, run []string) bool {
	for at := 0; at+len(run) <= len(words); at++ {
		if slices.Equal(words[at:at+len(run)], run) {
			return true
		}
	}
	return false
}

// innermost returns the words of the last of a chain of wrapped errors. It takes in the one before
// for as long as it has under two words of its own, as when a chain ends with a name.
func innermost(dst []string, chain string) []string {
	// Start at a link, so that where a long chain is cut does not depend on the length of its values.
	for strings.Count(chain, " ") >= maxShapeWords {
		_, rest, found := strings.Cut(chain, ": ")
		if !found {
			break
		}
		chain = rest
	}
	dst = appendWords(dst, chain)
	own := 0
	for i := len(dst) - 1; i > 0; i-- {
		if !strings.Contains(dst[i], blank) {
			own++
		}
		enough := own >= 2 || strings.EqualFold(dst[i], "EOF")
		if enough && strings.HasSuffix(dst[i-1], ":") && !isStatus(trimPunctuation(dst[i])) {
			return slices.Delete(dst, 0, i)
		}
	}
	return dst
}

func (s *shape) appendText(dst []byte) []byte {
	return appendPattern(dst, string(s.module), s.message, s.cause)
}

func appendPattern(dst []byte, module string, message, cause []string) []byte {
	if module != "" {
		dst = append(append(dst, module...), ':')
	}
	for i, word := range message {
		if i > 0 || module != "" {
			dst = append(dst, ' ')
		}
		dst = append(dst, word...)
	}
	for i, word := range cause {
		if i == 0 {
			dst = append(dst, " |"...)
		}
		dst = append(append(dst, ' '), word...)
	}
	return dst
}
