package rules

import (
	"slices"
	"strings"

	"github.com/tocsin/tocsin/parser"
)

const (
	// blank stands in a pattern for a value.
	blank = "<*>"
	// maxShapeWords is how much of a message, or of an error, tells patterns apart.
	maxShapeWords  = 40
	maxWordLength  = 60
	maxCauseLength = 8 << 10
)

// isTrouble reports whether a record speaks of something wrong. At INFO, and in what a program prints
// as it dies, only the words show that.
func isTrouble(r *record) bool {
	if !r.judged {
		r.trouble = judge(r)
		r.judged = true
	}
	return r.trouble
}

func judge(r *record) bool {
	switch {
	case r.Foreign || r.Level == parser.Trace || r.Level == parser.Debug:
		return false
	case r.Level >= parser.Warn:
		return true
	case r.Level == 0 && !r.Recognized() && (r.Product == "" || r.ProductGuessed):
		return false
	}
	first, _, _ := strings.Cut(r.Message, "\n")
	return speaksOfFailure(first) || errorOf(r) != ""
}

// speaksOfFailure leaves off first letters, which may be capitals.
func speaksOfFailure(text string) bool {
	return strings.Contains(text, "rror") || strings.Contains(text, "ailed")
}

// errorOf returns the error that a record carries in a field. An event's own text may be in "msg".
func errorOf(r *record) string {
	if !mayCarryError(r.Body) {
		return ""
	}
	for _, name := range [...]string{"error", "err"} {
		if value, _ := r.Field(name); value != "" && value != "<nil>" && value != "null" {
			return value
		}
	}
	if value, _ := r.Field("msg"); speaksOfFailure(value) {
		return value
	}
	return ""
}

// mayCarryError spares most records the reading of their fields. It may say yes too often.
func mayCarryError(body string) bool {
	if strings.IndexByte(body, '{') >= 0 && (strings.Contains(body, `"err`) || strings.Contains(body, `"msg"`)) {
		return true
	}
	for {
		equals := strings.IndexByte(body, '=')
		if equals < 0 {
			return false
		}
		if key := body[max(equals-3, 0):equals]; key == "ror" || key == "err" || key == "msg" {
			return true
		}
		body = body[equals+1:]
	}
}

// shape is a record with its values blanked out. Its words are parts of the record, or constants.
type shape struct {
	module         []byte
	message, cause []string
	// structured means that the program keeps its values in fields, so the message is a constant.
	structured bool
}

func (s *shape) read(r *record) {
	message, more, _ := strings.Cut(r.Message, "\n")
	cause := errorOf(r)
	s.structured = cause != "" && len(r.Message) < len(r.Body) && !strings.Contains(message, "=")
	switch {
	case cause != "":
	case strings.Contains(r.Message, "Traceback "):
		more = strings.TrimRight(more, " \t\n")
		cause = more[strings.LastIndexByte(more, '\n')+1:]
	case strings.Contains(more, "* "): // a list of errors; other long records are prose or dumps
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
		if line == "" || strings.HasSuffix(line, ":") || strings.HasPrefix(line, "URL: ") || strings.HasPrefix(line, "Namespace: ") ||
			strings.HasSuffix(line, "Error making API request.") {
			continue // these only introduce the errors
		}
		line, _, _ = strings.Cut(line, "(retry attempt")
		words := innermost(dst[len(dst):], line)
		if len(dst)+len(words) <= maxShapeWords && !hasRun(dst, words) {
			dst = append(dst, words...)
		}
	}
	return dst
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
		if (own >= 2 || strings.EqualFold(dst[i], "EOF")) && strings.HasSuffix(dst[i-1], ":") && !isStatus(trimPunctuation(dst[i])) {
			return slices.Delete(dst, 0, i)
		}
	}
	return dst
}

// appendWords splits text at blanks, and blanks out its values. A run of values becomes one.
func appendWords(dst []string, text string) []string {
	for previous := ""; len(dst) < maxShapeWords; {
		var word string
		word, text = nextWord(text)
		if word == "" {
			break
		}
		kept := word
		if bare := trimPunctuation(word); isValue(bare) && (!isStatus(bare) || !strings.HasSuffix(strings.ToLower(previous), "code:")) {
			kept = blankFor(word)
		}
		previous = word
		if len(dst) > 0 && dst[len(dst)-1] == blank && strings.HasPrefix(kept, blank) {
			dst = dst[:len(dst)-1]
		}
		dst = append(dst, kept)
	}
	return dst
}

// nextWord takes a quoted value, spaces and all, for one word.
func nextWord(text string) (word, rest string) {
	for text != "" && (text[0] == ' ' || text[0] == '\t') {
		text = text[1:]
	}
	from := 0
	if text != "" && (text[0] == '"' || text[0] == '\'') {
		from = strings.IndexByte(text[1:], text[0]) + 1
	}
	if end := strings.IndexByte(text[from:], ' '); end >= 0 {
		return text[:from+end], text[from+end:]
	}
	return text, ""
}

var punctuation = [256]bool{':': true, ',': true, '.': true, ';': true, '(': true, ')': true, '[': true, ']': true, '{': true, '}': true}

func trimPunctuation(word string) string {
	for word != "" && punctuation[word[0]] {
		word = word[1:]
	}
	for word != "" && punctuation[word[len(word)-1]] {
		word = word[:len(word)-1]
	}
	return word
}

func blankFor(word string) string {
	if strings.HasSuffix(word, ":") {
		return blank + ":"
	}
	return blank
}

// isValue reports whether a word is an ID, a number, an address, a path, a pair or a quotation.
func isValue(word string) bool {
	switch word {
	case "", "x509", "i/o", "I/O", "input/output", "ipv4", "IPv4", "ipv6", "IPv6", "http2", "sha256", "base64", "s3", "S3", "utf-8", "UTF-8":
		return false
	}
	if word[0] == '"' || word[0] == '\'' || len(word) > maxWordLength {
		return true
	}
	dots := 0
	for i := range len(word) {
		switch c := word[i]; {
		case c-'0' <= 9, c == '/', c == '\\', c == '=', c == '@':
			return true
		case c == '.':
			dots++
		}
	}
	// A host's or a file's name, unlike Node.Register or salt.exceptions.SaltClientError.
	return dots > 0 && strings.ToLower(word) == word
}

// isStatus reports whether a word is an HTTP status of failure, which tells errors apart.
func isStatus(word string) bool {
	return len(word) == 3 && (word[0] == '4' || word[0] == '5') && word[1]-'0' <= 9 && word[2]-'0' <= 9
}

func (s *shape) appendText(dst []byte) []byte {
	return appendPattern(dst, view(s.module), s.message, s.cause)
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
