// Package draft writes a first version of a rule from a log line.
package draft

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"unicode"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

const (
	blank = "<*>"
	// shortestPhrase is the fewest bytes of a phrase that is worth matching.
	shortestPhrase = 3
	// messagePhrases is how many of the message's phrases the rule matches.
	messagePhrases = 2
	wordsInID      = 5
)

var ruleFile = template.Must(template.New("").Funcs(template.FuncMap{"quote": quote}).Parse(`id: {{ .ID }}
severity: warning
match:
  {{ if .Product }}product: {{ .Product }}{{ else }}program: {{ quote .Program }}{{ end }}
{{- if .Fields }}
  module: audit
  fields:{{ range $name, $value := .Fields }}
    {{ $name }}: {{ quote $value }}{{ end }}
{{- else }}
  all:{{ range .Phrases }}
    - text: {contains: {{ quote . }}}{{ end }}
{{- end }}
# If a healthy system logs this now and then, ask for more than one:
# threshold: {count: 5, within: 5m}
summary: {{ quote .Summary }}
cause: Say why this happens.
fix: Say how to confirm it, and how to mend it.
tests:
  - name: the line that it was drafted from
    log: {{ .Log }}
    want: [{count: 1}]
  - name: another line (make this a near miss)
    log: |
      [INFO] -
    want: []
`))

var (
	notInID    = regexp.MustCompile(`[^a-z0-9]+`)
	moduleName = regexp.MustCompile(`^[a-z][\w.<>*/-]*$`)
)

// Rule returns a rule that matches the record's pattern, with tests that pass. The record may itself be
// a pattern, as a scan prints it. An empty id is made from the message.
func Rule(e *parser.Event, id string) (string, error) {
	if e.Module == "audit" && (e.Message == "request" || e.Message == "response") {
		return auditRule(e, id)
	}
	text := mask.Text(e.Text)
	pattern := rules.PatternOf(e)
	if e.Level == 0 && (strings.Contains(text, blank) || strings.Contains(text, " | ")) {
		// The test needs a line, so one is made from the pattern.
		pattern = text
		message, cause, hasCause := strings.Cut(strings.ReplaceAll(pattern, blank, "1"), " | ")
		text = "[ERROR] " + message
		if hasCause {
			text += `: error="` + cause + `"`
		}
	}
	message, cause, _ := strings.Cut(pattern, " | ")
	// A module does not stand before the message in JSON or in Salt's logs, and changes between releases.
	if module, rest, ok := strings.Cut(message, ": "); ok && moduleName.MatchString(module) {
		message = rest
	}
	within := strings.ToLower(text + "\n" + string(e.AppendUnescaped(nil)))
	phrases := slices.Concat(longestPhrases(message, within, messagePhrases), longestPhrases(cause, within, 1))
	if len(phrases) == 0 {
		return "", errors.New("the line holds nothing but values; give one with some fixed words")
	}
	d := draft{ID: id, Phrases: phrases, Summary: strings.ReplaceAll(message, blank, "..."), Log: text}
	return d.write(e, strings.Join(phrases, " "))
}

// draft is what a rule's file is made from. It matches either phrases or an audit record's fields.
type draft struct {
	ID, Product, Program, Summary, Log string
	Phrases                            []string
	Fields                             map[string]string
}

// auditRule drafts from what was asked of Vault, since an audit record's message is only its type. The type is
// matched too, because Vault logs each call once as a request and once as a response.
func auditRule(e *parser.Event, id string) (string, error) {
	d := draft{ID: id, Fields: map[string]string{}, Log: mask.Text(e.Text)}
	for _, name := range []string{"type", "request.operation", "request.path"} {
		if value, _ := e.Field(name); value != "" {
			d.Fields[name] = mask.Text(value)
		}
	}
	call := strings.TrimSpace(d.Fields["request.operation"] + " " + d.Fields["request.path"])
	if call == "" {
		return "", errors.New("the audit record has neither a path nor an operation; give one that has")
	}
	d.Summary = "Vault was asked to " + call
	return d.write(e, call)
}

// write returns the file. If the draft has no ID, one is made from the subject's words.
func (d draft) write(e *parser.Event, subject string) (string, error) {
	words := strings.Fields(notInID.ReplaceAllString(strings.ToLower(e.Product+" "+subject), " "))
	d.ID = cmp.Or(d.ID, "my-"+cmp.Or(strings.Join(words[:min(len(words), wordsInID)], "-"), "rule"))
	d.Program = e.Program
	if !e.Foreign {
		d.Product = cmp.Or(e.Product, "["+strings.Join(product.Names, ", ")+"]")
	}
	d.Summary = strings.ReplaceAll(d.Summary, "{{", "{ {") + " on {{ .host }}"
	d.Log = block(d.Log)
	var out strings.Builder
	err := ruleFile.Execute(&out, d)
	return out.String(), err
}

// longestPhrases returns the fixed parts of a pattern that stand in the text, in their order.
func longestPhrases(pattern, text string, most int) []string {
	var phrases []string
	for part := range strings.SplitSeq(strings.ReplaceAll(pattern, "[masked]", blank), blank) {
		part = strings.Trim(part, " :,.")
		if !strings.Contains(text, strings.ToLower(part)) && part != "" {
			// The pattern has closed up a run of spaces.
			part = slices.MaxFunc(strings.Fields(part), func(a, b string) int { return len(a) - len(b) })
		}
		if len(part) >= shortestPhrase && strings.Contains(text, strings.ToLower(part)) {
			phrases = append(phrases, part)
		}
	}
	for len(phrases) > most {
		shortest := slices.Index(phrases, slices.MinFunc(phrases, func(a, b string) int { return len(a) - len(b) }))
		phrases = slices.Delete(phrases, shortest, shortest+1)
	}
	return phrases
}

// isPlain reports whether YAML can hold the text with no escapes.
func isPlain(text string) bool {
	needsEscape := func(r rune) bool { return r != '\n' && r != '\t' && !unicode.IsPrint(r) }
	return printable.Text(text) == text && !strings.ContainsFunc(text, needsEscape)
}

// quote returns the text as a quoted YAML string.
func quote(text string) string {
	if isPlain(text) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return strconv.Quote(strings.ToValidUTF8(text, "\ufffd"))
}

// block returns the text as a YAML block, indented for a test's log.
func block(text string) string {
	text = strings.TrimLeft(text, " \t")
	if !isPlain(text) {
		return quote(text)
	}
	return "|\n      " + strings.ReplaceAll(text, "\n", "\n      ")
}
