package mask

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A phrase is a setting in which a secret has no name=value form, such as a command or an SQL statement.
type phrase struct {
	// Only a text with one of the keywords is searched, since that is far quicker than the pattern.
	keywords []string
	// pattern has the secret in whichever of its groups matches.
	pattern func() *regexp.Regexp
}

func newPhrase(pattern string, keywords ...string) phrase {
	compile := func() *regexp.Regexp { return regexp.MustCompile(pattern) }
	return phrase{keywords: keywords, pattern: sync.OnceValue(compile)}
}

const (
	// quoted is a string whose quotes may be escaped. SQL doubles a quote that is inside one.
	quoted = `\\*'((?:[^'\\\n]|''|\\+[^'\\\n])+)|\\*"((?:[^"\\\n]|\\+[^"\\\n])+)`
	// gap is what lies between two arguments, in a command line or in a printed list.
	gap = `(?:\\*["'], ?\\*["']| +)`
	// skipped is a few arguments that come before the one that matters.
	skipped  = `(?: +[^\s|;&]+){0,12}?`
	argument = `(?:` + quoted + `|([^\s"'\\-][^\s"'\\]*))`
	uuid     = `[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`
)

var phrases = []phrase{
	newPhrase(`(?i)\b(?:password(?: for \S+ ?=| ?= ?N)? ?\(?|identified(?: with \S+)? (?:by|as)(?: password)? )`+
		`(?:`+quoted+`)`,
		"PASSWORD", "with password", "encrypted password", "set password", "IDENTIFIED", "identified "),
	newPhrase(`\bIDENTIFIED BY ([^\s"'\\;]+)(?:[\s;]|$)`, "IDENTIFIED BY"),
	newPhrase(`(?:^|[\s"'\[])--?(?:[a-z]+-)*(?:password|passwd|passphrase)`+gap+argument, "-pass"),
	newPhrase(`-(?:token|token-id|secret|secret-id|encrypt|key)(?:=|`+gap+`)\\*["']?(`+uuid+`|[\w+/]{22,}={1,2})`,
		"-token", "-secret", "-encrypt"),
	newPhrase(`(?:set-agent-token|vault login)`+skipped+` +\\*["']?(`+uuid+`)`, "set-agent-token", "vault login"),
	newPhrase(`\b(?:(?:mysql|mariadb)\w*`+skipped+` +-p|sshpass +-p *|redis-cli`+skipped+` +-a +)`+argument,
		"mysql", "mariadb", "sshpass", "redis-cli"),
	newPhrase(`\bcurl`+skipped+` +(?:-u|--user)[ =]\\*["']?[^\s:]*:([^\s"'\\]+)`, "curl "),
	// These are the services whose tokens most often turn up in an artifact's address or a job's environment.
	newPhrase(`\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|AIza)([\w-]{20,})|\.atlasv1\.([\w-]{20,})`+
		`|hooks\.slack\.com/services/([\w/]{20,})`,
		"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "xox", "k_live_", "AIza",
		".atlasv1.", "hooks.slack"),
}

// phrasesByOpening has a bit for each phrase, under the hash of the first three bytes of each of its keywords.
var phrasesByOpening = func() (table [1 << openingBits]uint32) {
	for i, p := range phrases {
		for _, keyword := range p.keywords {
			table[hashOpening(keyword)] |= 1 << i
		}
	}
	return table
}()

const openingBits = 12

func hashOpening(text string) uint32 {
	return (uint32(text[2])<<16 | uint32(text[1])<<8 | uint32(text[0])) * 0x9e3779b1 >> (32 - openingBits)
}

// likelyPhrases has the bit of each phrase whose keyword the text may hold. One pass spares a search for each.
func likelyPhrases(text string) (bits uint32) {
	for ; len(text) >= 3; text = text[1:] {
		bits |= phrasesByOpening[hashOpening(text)]
	}
	return bits
}

func maskPhrases(text string) string {
	likely := likelyPhrases(text)
	for i, p := range phrases {
		if likely&(1<<i) == 0 {
			continue
		}
		if !slices.ContainsFunc(p.keywords, func(keyword string) bool { return strings.Contains(text, keyword) }) {
			continue
		}
		r := redaction{text: text}
		for _, match := range p.pattern().FindAllStringSubmatchIndex(text, -1) {
			for span := range slices.Chunk(match[2:], 2) {
				if span[0] >= 0 && !isFiller(text[span[0]:span[1]]) {
					r.hide(span[0], span[1])
				}
			}
		}
		text = r.result()
	}
	return text
}

// isFiller reports whether a word in a secret's place is a placeholder, a template or part of a sentence.
func isFiller(word string) bool {
	return isPlaceholder(word) || strings.HasPrefix(word, "{{") ||
		slices.Contains([]string{"flag", "option", "argument", "is", "and", "or", "must"}, word)
}
