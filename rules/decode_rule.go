package rules

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"slices"
	"time"

	"gopkg.in/yaml.v3"
)

const (
	defaultQuiet = 15 * time.Minute
	// longQuiet is for the detectors whose trouble is silent.
	longQuiet = 7 * 24 * time.Hour
)

var (
	detectorKeys = []string{"threshold", "sequence", "missing", "decay", "novelty", "spike"}
	textKeys     = []string{"summary", "cause", "fix", "links", "tests"}
	ruleKeys     = slices.Concat([]string{
		"id", "severity", "match", "unless", "group_by", "collect", "deadline", "resolve", "suppress", "escalate", "explains", "pending",
	}, detectorKeys, textKeys)

	validID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$`)
)

// rule reads all of a rule but its text.
func (d *decoder) rule(m mapping, rule *Rule) {
	if n := d.required(m, "id"); n != nil {
		rule.ID = d.text(n, "id")
		if !validID.MatchString(rule.ID) {
			d.fail(n, "the ID %q must be letters, digits, dashes, dots and underscores, such as my-disk-full", rule.ID)
		}
	}
	rule.Severity = d.severity(d.required(m, "severity"))
	rule.match = d.matcher(d.required(m, "match"), "match")
	if rule.match != nil {
		rule.match.unless = append(rule.match.unless, d.matchers(m.values["unless"], "unless")...)
		rule.Products = rule.match.products()
	}
	rule.groupBy = []string{"host", "product"}
	if n := m.values["group_by"]; n != nil {
		rule.groupBy = d.groupBy(n)
	}
	rule.collect = d.texts(m.values["collect"], "collect")
	rule.deadline = d.text(m.values["deadline"], "deadline")
	rule.pending = m.values["pending"] == nil || d.boolean(m.values["pending"], "pending")
	for _, n := range items(m.values["explains"]) {
		rule.explains = append(rule.explains, reference{d.text(n, "explains"), n.Line})
	}
	for _, n := range items(m.values["suppress"]) {
		rule.suppress = append(rule.suppress, d.suppression(n))
	}
	d.detector(m, rule)
	if rule.learns() {
		// Nothing is pending when a known pattern comes at its usual pace.
		rule.groupBy = append(slices.DeleteFunc(rule.groupBy, func(name string) bool { return name == patternName }), patternName)
		rule.pending = false
	}
	d.resolve(m.values["resolve"], rule)
	d.escalate(m.values["escalate"], rule)
	rule.fingerprint = fingerprint(m, rule)
}

func (d *decoder) groupBy(n *yaml.Node) []string {
	names := d.texts(n, "group_by")
	for i, name := range names {
		switch {
		case name == "alertname" || name == "severity":
			d.fail(n, "group_by cannot use %q, which is a label of every alert; capture it under another name with a regex", name)
		case slices.Contains(names[:i], name):
			d.fail(n, "group_by names %q twice", name)
		}
	}
	return names
}

func (d *decoder) detector(m mapping, rule *Rule) {
	rule.Kind = "match"
	rule.detector = firstMatch{}
	rule.quiet = defaultQuiet
	for _, kind := range detectorKeys {
		n := m.values[kind]
		if n == nil {
			continue
		}
		if rule.Kind != "match" {
			d.fail(n, "a rule has one detector, and this has both %s and %s", rule.Kind, kind)
		}
		rule.Kind = kind
		switch kind {
		case "threshold":
			rule.detector = d.threshold(n)
		case "sequence":
			rule.detector = sequence{d.follower(n, rule)}
		case "missing":
			rule.detector = missing{d.follower(n, rule)}
			rule.quiet = longQuiet
		case "decay":
			rule.detector = d.decay(n)
			rule.quiet = longQuiet
		case "novelty":
			rule.detector = d.novelty(n)
		case "spike":
			rule.detector = d.spike(n)
		}
	}
}

// follower reads {then, within}.
func (d *decoder) follower(n *yaml.Node, rule *Rule) time.Duration {
	m := d.mapping(n, rule.Kind, "then", "within")
	rule.then = d.matcher(d.required(m, "then"), "then")
	return d.duration(d.required(m, "within"), "within")
}

func (d *decoder) resolve(n *yaml.Node, rule *Rule) {
	if n != nil {
		m := d.mapping(n, "resolve", "when", "quiet")
		rule.recovery = d.matcher(m.values["when"], "when")
		rule.quiet = cmp.Or(d.duration(m.values["quiet"], "quiet"), rule.quiet)
	}
}

func (d *decoder) suppression(n *yaml.Node) suppression {
	m := d.mapping(n, "suppress", "after", "for", "until")
	if !m.faulty && m.values["for"] == nil && m.values["until"] == nil {
		d.fail(n, `suppress needs "for" or "until", or it would never end`)
	}
	return suppression{
		after: d.matcher(d.required(m, "after"), "after"), until: d.matcher(m.values["until"], "until"),
		span: d.duration(m.values["for"], "for"),
	}
}

func (d *decoder) escalate(n *yaml.Node, rule *Rule) {
	if n == nil {
		return
	}
	m := d.mapping(n, "escalate", "before_deadline", "severity")
	rule.escalation = escalation{d.duration(d.required(m, "before_deadline"), "before_deadline"), d.severity(d.required(m, "severity"))}
	if rule.Kind != "decay" && rule.deadline == "" {
		d.fail(n, `escalate needs a deadline: use the decay detector, or name a field with "deadline"`)
	}
}

// fingerprint digests what a rule's saved state depends on. A built-in rule's matchers are left out:
// an upgrade that widens them must not cost a series that took weeks to see.
func fingerprint(m mapping, rule *Rule) string {
	digest := sha256.New()
	fmt.Fprintf(digest, "%s %q", rule.Kind, rule.groupBy)
	if !rule.Builtin {
		writeCanonical(digest, m.values["match"])
		writeCanonical(digest, m.values[rule.Kind])
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:8])
}

func writeCanonical(w io.Writer, n *yaml.Node) {
	if n == nil {
		return
	}
	fmt.Fprintf(w, "(%q", n.Value)
	for _, child := range n.Content {
		writeCanonical(w, child)
	}
	fmt.Fprint(w, ")")
}

func (d *decoder) ruleText(m mapping, rule *Rule) *ruleText {
	text := &ruleText{}
	text.summary = d.prose(d.required(m, "summary"), "summary", rule, &text.names)
	text.cause = d.prose(m.values["cause"], "cause", rule, &text.names)
	text.fix = d.prose(m.values["fix"], "fix", rule, &text.names)
	for _, n := range items(m.values["links"]) {
		if n.Kind != yaml.MappingNode {
			text.links = append(text.links, d.link(n, ""))
			continue
		}
		byProduct := d.mapping(n, "a link", productNames...)
		for _, product := range productNames {
			if n := byProduct.values[product]; n != nil {
				text.links = append(text.links, d.link(n, product))
			}
		}
	}
	for _, n := range items(m.values["tests"]) {
		text.tests = append(text.tests, d.test(n))
	}
	return text
}

func (d *decoder) link(n *yaml.Node, product string) link {
	address := d.text(n, "a link")
	if u, err := url.Parse(address); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		d.fail(n, "the link %q must be an http or https URL", address)
	}
	return link{address, product}
}
