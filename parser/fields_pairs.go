package parser

import "strings"

// maxKeyWords is the most words in a key. Raft writes "backoff time", and Vault a few of three.
const maxKeyWords = 3

var keyBytes = byteSet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./@")

// splitFields splits hclog's "message: key=value". Pairs with no colon before them, as in memberlist's
// "... from=10.0.0.1", are fields and stay in the message too.
func splitFields(s string) (message, attrs string) {
	loose := -1
	quotes := 0
	for from := 0; ; {
		equals := strings.IndexByte(s[from:], '=')
		if equals < 0 {
			break
		}
		equals += from
		quotes += strings.Count(s[from:equals], `"`)
		from = equals + 1
		start := wordStart(s, equals)
		if start == equals || quotes%2 == 1 && closesQuote(s[from:]) || start > 0 && s[start-1] != ' ' && s[start-1] != '\n' {
			continue
		}
		if end, key, ok := colonBefore(s, start, equals); ok {
			return s[:end], s[key:]
		}
		if loose < 0 {
			loose = start
		}
	}
	if loose < 0 {
		return s, ""
	}
	return s, s[loose:]
}

// closesQuote reports whether the next quote in s, which follows an equals sign, ends a quotation. If there
// is none, or it opens a value, the quote before it stood alone in the message.
func closesQuote(s string) bool {
	at := strings.IndexByte(s, '"')
	if at < 0 {
		return false
	}
	opensValue := (at == 0 || s[at-1] == '=') && strings.Count(s, `"`)%2 == 0
	return !opensValue
}

func wordStart(s string, end int) int {
	for end > 0 && keyBytes[s[end-1]] {
		end--
	}
	return end
}

// colonBefore looks for the colon that ends the message, before the key whose last word is s[start:end].
func colonBefore(s string, start, end int) (colon, key int, ok bool) {
	// memberlist ends its sentences with from=, so the words before that are no part of a key.
	prose := s[start:end] == "from"
	for words := 1; ; words++ {
		colon = start
		for colon > 0 && (s[colon-1] == ' ' || s[colon-1] == '\n') {
			colon--
		}
		if colon > 0 && colon < start && s[colon-1] == ':' {
			return colon - 1, start, true
		}
		previous := wordStart(s, colon)
		if prose || words == maxKeyWords || colon != start-1 || previous == colon || s[previous] < 'a' {
			return 0, 0, false
		}
		start = previous
	}
}

// pairScanner reads key=value pairs.
type pairScanner struct {
	rest string
	// unquotedSpaces is for the formats before hclog, whose values run up to the next key.
	unquotedSpaces bool

	key, raw string
	form     valueForm
}

type valueForm uint8

const (
	plainValue valueForm = iota
	quotedValue
	barredValue // The value is on the following lines, each behind "| ".
)

func (p *pairScanner) next() bool {
	equals := strings.IndexByte(p.rest, '=')
	if equals < 0 {
		return false
	}
	key := p.rest[:equals]
	s := p.rest[equals+1:]
	p.key = strings.TrimSpace(key[strings.LastIndexByte(key, '\n')+1:])
	last := strings.LastIndexByte(p.key, ' ')
	if last > 0 && (isDigit(p.key[0]) || strings.Count(p.key, " ") >= maxKeyWords) {
		p.key = p.key[last+1:] // The other words end a value that old releases did not quote.
	}
	var end int
	switch {
	case strings.HasPrefix(s, `"`):
		end, _ = closingQuote(s)
		p.form = quotedValue
		p.raw = s[1:end]
		p.rest = s[min(end+1, len(s)):]
		return true
	case isBarred(s):
		p.form = barredValue
		end = barredEnd(s)
	case p.unquotedSpaces:
		p.form = plainValue
		end = nextKey(s)
	default:
		p.form = plainValue
		end = plainEnd(s)
	}
	p.raw = s[:end]
	p.rest = s[end:]
	return true
}

func (p *pairScanner) value() string {
	switch p.form {
	case quotedValue:
		return unescape(p.raw)
	case barredValue:
		var lines []string
		for line := range strings.SplitSeq(p.raw[strings.IndexByte(p.raw, '\n')+1:], "\n") {
			lines = append(lines, unescape(strings.TrimPrefix(trimBlanks(line)[1:], " ")))
		}
		return strings.Join(lines, "\n")
	}
	return p.raw
}

// isBarred reports whether s is the end of a line, followed by a line that begins with a bar.
func isBarred(s string) bool {
	next, ok := strings.CutPrefix(trimBlanks(s), "\n")
	return ok && strings.HasPrefix(trimBlanks(next), "|")
}

func barredEnd(s string) int {
	end := 0
	for isBarred(s[end:]) {
		end += strings.IndexByte(s[end:], '\n') + 1
		length := strings.IndexByte(s[end:], '\n')
		if length < 0 {
			return len(s)
		}
		end += length
	}
	return end
}

// plainEnd finds the end of an unquoted value. hclog writes a slice in brackets, spaces and all.
func plainEnd(s string) int {
	if strings.HasPrefix(s, "[") {
		depth := 0
		quoted := false
		for i := 0; i < len(s) && s[i] != '\n'; i++ {
			switch c := s[i]; {
			case c == '\\' && quoted:
				i++
			case c == '"':
				quoted = !quoted
			case quoted:
			case c == ' ' && s[i-1] != ',':
				i = len(s) // This is no slice, but a word that begins with a bracket.
			case c == '[':
				depth++
			case c == ']':
				depth--
				if depth == 0 {
					return i + wordEnd(s[i:])
				}
			}
		}
	}
	return wordEnd(s)
}

func wordEnd(s string) int {
	for i := range len(s) {
		if c := s[i]; c == ' ' || c == '\n' || c == '\t' {
			return i
		}
	}
	return len(s)
}

func nextKey(s string) int {
	for i := range len(s) {
		if s[i] == '=' {
			if start := wordStart(s, i); start < i && start > 0 && s[start-1] == ' ' {
				return start - 1
			}
		}
	}
	return len(s)
}
