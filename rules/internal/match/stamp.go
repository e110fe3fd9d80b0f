package match

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
)

// This file tells which tests cannot depend on the digits of a record's timestamp, so that its repeats may share
// their results.

// maxStamp is longer than any timestamp.
const maxStamp = 40

// stampIn returns where a record's own timestamp stands: before its level, or in hclog's JSON.
func stampIn(body string) (start, end int) {
	const member = `"@timestamp":"`
	closing := byte('[')
	if strings.HasPrefix(body, `{"@level":"`) {
		at := strings.Index(body, member)
		if at < 0 {
			return 0, 0
		}
		start = at + len(member)
		closing = '"'
	}
	for end = start; end < min(len(body), start+maxStamp); end++ {
		switch c := body[end]; {
		case c == closing:
			return start, end
		case c-'+' > ':'-'+' && c != ' ' && c != 'T' && c != 'Z':
			return 0, 0
		}
	}
	return 0, 0
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func hasDigit(text string) bool {
	for i := range len(text) {
		if isDigit(text[i]) {
			return true
		}
	}
	return false
}

var partOfStamp = regexp.MustCompile(`(?:^|")[+-:tz ]*\d[+-:tz ]*(?:$|["\[])`)

// mayLieInStamp reports whether a lower-case phrase could overlap a timestamp's digits.
func mayLieInStamp(phrase string) bool {
	return hasDigit(phrase) && partOfStamp.MatchString(phrase)
}

// tellsDigitsApart reports whether a regex could take one digit where it refuses another.
func tellsDigitsApart(re *syntax.Regexp) bool {
	switch re.Op {
	case syntax.OpLiteral:
		return slices.ContainsFunc(re.Rune, func(r rune) bool { return '0' <= r && r <= '9' })
	case syntax.OpCharClass:
		for bounds := range slices.Chunk(re.Rune, 2) {
			if '0' < bounds[0] && bounds[0] <= '9' || '0' <= bounds[1] && bounds[1] < '9' {
				return true
			}
		}
	}
	return slices.ContainsFunc(re.Sub, tellsDigitsApart)
}

// noteStampIn marks the record as particular if a text that was read from it could hold a part of its timestamp.
// The text is a part of [Record.wholeText], from start to end.
func (r *Record) noteStampIn(start, end int) {
	if r.stamp == "" {
		return
	}
	from, to := stampIn(r.wholeText())
	r.particular = r.particular || from == to || start < to && from < end
}
