package rules

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/parser"
)

const (
	// maxPatterns is how many are counted at once. Past it, the rarer half is forgotten.
	maxPatterns = 2000
	// maxShapes bounds the cache that leads from a record's shape to its pattern.
	maxShapes       = 10_000
	maxTemplates    = 1000
	maxPatternHosts = 250
	maxExample      = 2 << 10
)

// Pattern is a kind of warning or error that no rule knows. Secrets in it are masked.
type Pattern struct {
	// Text is the module, the message and, after a bar, the innermost error, with <*> for each value.
	Text      string    `json:"pattern"`
	Level     string    `json:"level,omitempty"` // the highest that it was logged at
	Product   string    `json:"product,omitempty"`
	Count     int       `json:"count"`
	Hosts     []string  `json:"hosts"` // sorted; the first 250 that were seen
	FirstSeen time.Time `json:"first_seen,omitzero"`
	LastSeen  time.Time `json:"last_seen,omitzero"`
	Example   Evidence  `json:"example"`
	// InBaseline means that the logs given to [Engine.Learn] have it too.
	InBaseline bool `json:"in_baseline,omitempty"`
}

// pattern is a shape, or a template of several. Its exported fields are a stored format.
type pattern struct {
	Module  string   `json:"module,omitempty"`
	Message []string `json:"message"`
	Cause   []string `json:"cause,omitempty"`
	Wild    []int    `json:"wild,omitempty"`   // the places that were found to vary
	Former  []string `json:"former,omitempty"` // the IDs of the patterns that it replaced

	id         string
	structured bool
	level      parser.Level
	seen       Pattern
}

// outline is what patterns must share to be compared.
type outline struct {
	module, first    string
	message, inCause int
}

func (p *pattern) outline() outline {
	o := outline{module: p.Module, message: len(p.Message), inCause: len(p.Cause)}
	if len(p.Message) > 0 {
		o.first = p.Message[0]
	}
	return o
}

type patternTable struct {
	byID      map[string]*pattern
	byShape   map[string]*pattern
	alike     map[outline][]*pattern
	templates int
	forgotten int // records

	shape shape
	text  []byte
}

func (t *patternTable) of(r *record) *pattern {
	t.shape.read(r)
	t.text = t.shape.appendText(t.text[:0])
	if p := t.byShape[string(t.text)]; p != nil {
		return p
	}
	if len(t.byID) >= maxPatterns {
		t.forgetRarerHalf()
	}
	safe := func(words []string) []string {
		return strings.Fields(strings.ToValidUTF8(strings.Clone(Mask(strings.Join(words, " "))), "\ufffd"))
	}
	p := t.place(&pattern{
		Module:  strings.ToValidUTF8(string(t.shape.module[:min(len(t.shape.module), maxValueLength)]), "\ufffd"),
		Message: safe(t.shape.message), Cause: safe(t.shape.cause), structured: t.shape.structured,
	})
	if len(t.byShape) >= maxShapes || t.byShape == nil {
		t.byShape = map[string]*pattern{}
	}
	t.byShape[string(t.text)] = p
	return p
}

// place returns the pattern that a new shape belongs to.
func (t *patternTable) place(fresh *pattern) *pattern {
	if known := t.byID[fresh.name()]; known != nil {
		return known
	}
	alike := t.alike[fresh.outline()]
	if at := slices.IndexFunc(alike, func(p *pattern) bool { return p.covers(fresh) }); at >= 0 {
		return alike[at]
	}
	template := generalize(fresh, alike)
	if template == nil || t.templates >= maxTemplates {
		t.add(fresh)
		return fresh
	}
	template.name()
	t.drop(func(p *pattern) bool {
		if p.id != template.id && (p.outline() != template.outline() || !template.covers(p)) {
			return false
		}
		template.absorb(p)
		return true
	})
	t.add(template)
	return template
}

// name gives the pattern its text and ID, and returns the ID.
func (p *pattern) name() string {
	p.seen.Text = string(appendPattern(nil, p.Module, p.Message, p.Cause))
	sum := sha256.Sum256([]byte(p.seen.Text))
	p.id = fmt.Sprintf("%x", sum[:6])
	return p.id
}

func (t *patternTable) add(p *pattern) {
	if t.byID == nil {
		t.byID = map[string]*pattern{}
		t.alike = map[outline][]*pattern{}
	}
	t.byID[p.id] = p
	if alike := t.alike[p.outline()]; len(p.Wild) > 0 {
		t.templates++
		t.alike[p.outline()] = slices.Insert(alike, 0, p)
	} else if len(alike) < maxAlike {
		t.alike[p.outline()] = append(alike, p)
	}
}

func (t *patternTable) sorted() []*pattern {
	return slices.SortedFunc(maps.Values(t.byID), func(a, b *pattern) int {
		return cmp.Or(b.seen.Count-a.seen.Count, strings.Compare(a.seen.Text, b.seen.Text))
	})
}

func (t *patternTable) drop(gone func(*pattern) bool) {
	for _, p := range t.sorted() {
		if !gone(p) {
			continue
		}
		delete(t.byID, p.id)
		if len(p.Wild) > 0 {
			t.templates--
		}
		t.alike[p.outline()] = slices.DeleteFunc(t.alike[p.outline()], func(q *pattern) bool { return q == p })
		if len(t.alike[p.outline()]) == 0 {
			delete(t.alike, p.outline())
		}
	}
	clear(t.byShape)
}

func (t *patternTable) forgetRarerHalf() {
	rank := 0
	t.drop(func(p *pattern) bool {
		rank++
		if rank <= maxPatterns/2 || len(p.Wild) > 0 {
			return false
		}
		t.forgotten += p.seen.Count
		return true
	})
}

func (p *pattern) count(r *record) {
	s := &p.seen
	s.Count++
	if s.Count == 1 {
		text := strings.ToValidUTF8(Mask(r.Text), "\ufffd")
		if len(text) > maxExample {
			text = strings.ToValidUTF8(text[:maxExample/2]+"[...]"+text[len(text)-maxExample/2:], "")
		}
		s.Example = Evidence{r.Source, r.Line, r.Time, strings.Clone(text)}
		s.Product = strings.Clone(r.Product)
	}
	p.extend(r.Level, r.Time, r.Time, r.Host)
}

func (p *pattern) extend(level parser.Level, first, last time.Time, hosts ...string) {
	s := &p.seen
	p.level = max(p.level, level)
	s.LastSeen = later(s.LastSeen, last)
	if s.FirstSeen.IsZero() || !first.IsZero() && first.Before(s.FirstSeen) {
		s.FirstSeen = first
	}
	for _, host := range hosts {
		if at, found := slices.BinarySearch(s.Hosts, host); !found && len(s.Hosts) < maxPatternHosts {
			s.Hosts = slices.Insert(s.Hosts, at, strings.Clone(host))
		}
	}
}

func (p *pattern) absorb(other *pattern) {
	if p.seen.Count == 0 || other.seen.Count > 0 && other.seen.FirstSeen.Before(p.seen.FirstSeen) {
		p.seen.Example = other.seen.Example
		p.seen.Product = other.seen.Product
	}
	p.seen.Count = p.seen.Count + other.seen.Count
	p.seen.InBaseline = p.seen.InBaseline || other.seen.InBaseline
	p.extend(other.level, other.seen.FirstSeen, other.seen.LastSeen, other.seen.Hosts...)
	p.Former = append(append(p.Former, other.id), other.Former...)
}

// Patterns returns the warnings and errors that no rule has matched, most frequent first. It also returns
// how many records they leave out, which is none unless there were over 2,000 patterns.
func (e *Engine) Patterns() (patterns []Pattern, omitted int) {
	for _, p := range e.patterns.sorted() {
		if seen := p.seen; seen.Count > 0 {
			seen.Level = p.level.String()
			seen.Hosts = slices.Clone(seen.Hosts)
			patterns = append(patterns, seen)
		}
	}
	return patterns, e.patterns.forgotten
}
