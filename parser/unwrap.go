package parser

import (
	"maps"
	"slices"
	"strings"
)

// unwrapped is a line taken apart.
type unwrapped struct {
	envelope
	header header
	found  bool   // the line has a header
	body   string // what the program wrote
	prefix string // what was skipped, of no known form
}

func (u *unwrapped) read(text string) {
	if strings.IndexByte(text, '\x1b') >= 0 {
		text = stripColour(text)
	}
	u.unwrap(strings.TrimPrefix(text, byteOrderMark))
}

// unwrap peels carriers off until it meets a header, or something that it does not know.
func (u *unwrapped) unwrap(s string) {
	for range maxLayers {
		u.body = s
		text := trimBlanks(s)
		u.found = u.header.readLeveled(text)
		if u.found {
			return
		}
		rest, ok := u.peel(text)
		if u.partial {
			u.body = rest
			return
		}
		if !ok {
			u.found = u.header.readUnleveled(text)
			return
		}
		s = rest
		if u.name != "" && strings.IndexByte(s, '#') >= 0 && strings.Contains(s, "#0") {
			s = stripColour(rsyslogEscapes.Replace(s))
		}
	}
	u.body = s
}

// search looks for a record behind a prefix of no known form.
func (u *unwrapped) search() {
	if start, found := findRecord(u.body); found && start > 0 {
		u.prefix = u.body[:start]
		u.unwrap(u.body[start:])
	} else if u.stamp.kind != noStamp && u.name == "" {
		u.skipLabels()
	}
}

// skipLabels reads a log viewer's export, in which bracketed labels have replaced the time and the level.
func (u *unwrapped) skipLabels() {
	rest := u.body
	for strings.HasPrefix(rest, "[") {
		_, rest, _ = strings.Cut(rest, "] ")
		rest = trimBlanks(rest)
	}
	if len(rest) < len(u.body) && u.header.readBare(rest) {
		u.found = true
		u.body = rest
	}
}

// skipPrefixLike skips a prefix that differs from an earlier one in its digits at most. Only so can
// the later lines of a record be read behind an unknown prefix.
func (u *unwrapped) skipPrefixLike(earlier string) {
	prefix := strings.TrimRight(earlier, " ")
	if len(u.body) < len(prefix) || prefix == "" {
		return
	}
	for i := range len(prefix) {
		if a, b := prefix[i], u.body[i]; a != b && (!isDigit(a) || !isDigit(b)) {
			return
		}
	}
	rest := u.body[len(prefix):]
	if prefix != earlier {
		rest = strings.TrimPrefix(rest, " ")
	}
	u.prefix = earlier
	u.unwrap(rest)
}

func (u *unwrapped) outerStamp(line *Line) stamp {
	if line.Time.IsZero() {
		return u.stamp
	}
	return stampOf(line.Time)
}

// cutLine is a line that a container runtime cut into pieces, of which the last has not come.
type cutLine struct {
	line       Line
	envelope   envelope
	text, body []byte
}

// maxCutLines is how many streams may be in the middle of a line.
const maxCutLines = 8

// assemble collects the pieces of a line, and reports whether line and u now hold a whole one.
func (p *Parser) assemble(line *Line, u *unwrapped) bool {
	key := u.name + " " + u.stream
	cut := p.pieces[key]
	if cut == nil {
		if !u.partial {
			return true
		}
		if len(p.pieces) == maxCutLines {
			p.flushPieces(func(*cutLine) bool { return true })
		}
		if p.pieces == nil {
			p.pieces = map[string]*cutLine{}
		}
		p.pieces[key] = &cutLine{line: *line, envelope: u.envelope, text: []byte(line.Text), body: []byte(u.body)}
		return false
	}
	// The last piece may look like anything, so only its carrier's prefix comes off.
	var outer envelope
	piece := line.Text
	for layer := 0; outer.stream != u.stream && layer < maxLayers; layer++ {
		piece, _ = outer.peel(trimBlanks(piece))
	}
	if len(cut.text)+len(line.Text) < MaxLineLength {
		cut.text = append(append(cut.text, '\n'), line.Text...)
		cut.body = append(cut.body, piece...)
	}
	cut.line.Arrived = line.Arrived
	if u.partial {
		return false
	}
	delete(p.pieces, key)
	*line, *u = cut.whole()
	return true
}

func (c *cutLine) whole() (Line, unwrapped) {
	line := c.line
	u := unwrapped{envelope: c.envelope}
	line.Text = string(c.text)
	u.partial = false
	u.unwrap(stripColour(string(c.body)))
	return line, u
}

func (p *Parser) flushPieces(due func(*cutLine) bool) {
	if len(p.pieces) == 0 {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(p.pieces)) {
		if cut := p.pieces[key]; due(cut) {
			delete(p.pieces, key)
			line, u := cut.whole()
			p.place(&line, &u)
		}
	}
}
