package match

import (
	"cmp"
	"net"
	"regexp"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/memo"
	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/rules/internal/chain"
)

// ErrorPrefix begins the names of the fields that are read from a record's error.
const ErrorPrefix = "error."

// Glossary says what errors mean. In each list, the first term whose matcher holds is the one.
type Glossary struct {
	Reasons, Targets List[*Term]
}

// Term is a reason for an error, or a kind of target.
type Term struct {
	Name    string
	Matcher *Matcher
	// Values are the fields that the term gives a record, by their names without [ErrorPrefix].
	Values map[string]string
}

// recordError is what has been read of a record's error so far. Each part is read when it is first asked for.
type recordError struct {
	field          string
	fieldKnown     bool
	chain          chain.Chain
	chainKnown     bool
	reason, target meaning
}

// meaning is the term that a record was found to have, if any, and what the term's regexes captured.
type meaning struct {
	known    bool
	term     *Term
	captures []field
}

// failureWords tell a message that holds an error from one that only has a colon.
var failureWords = regexp.MustCompile(`(?i)fail|error|unable|cannot|can't|could not|couldn't|exception|traceback`)

var chains memo.Table[chain.Chain]

// mayHaveError reports whether the record is worth reading for one. A pasted line may have lost its level.
func (r *Record) mayHaveError() bool {
	return r.IsTrouble() || r.Level == 0 && !r.Foreign || r.ErrorField() != ""
}

func (r *Record) chain() *chain.Chain {
	e := &r.err
	if e.chainKnown {
		return &e.chain
	}
	e.chainKnown = true
	if !r.mayHaveError() {
		return &e.chain
	}
	cause := r.ErrorField()
	// Package chain could take a part of an ID for a port, so what it makes of one is not shared.
	r.particular = r.particular || r.holdsID(r.Message) || r.holdsID(cause)
	e.chain = chains.Get(r.Message, cause, chain.Read)
	if cause == "" && !failureWords.MatchString(strings.TrimSuffix(r.Message, e.chain.Reason)) {
		e.chain.Reason = ""
	}
	if e.chain.Target == "" && !e.chain.Relayed {
		e.chain.Target, e.chain.Address = chain.TargetInFields(func(name string) (string, bool) {
			value, ok := r.Field(name)
			r.particular = r.particular || r.holdsID(value)
			return value, ok
		})
	}
	return &e.chain
}

// find looks a record up in a list of terms, once. A term that asks for its own list's answer gets none.
func (m *meaning) find(r *Record, terms List[*Term]) *meaning {
	if m.known {
		return m
	}
	m.known = true
	if !r.mayHaveError() {
		return m
	}
	// The terms must neither see nor disturb the captures of the rule that is asking.
	outer := r.captures
	r.captures = nil
	for term := range terms.Candidates(r) {
		if term.Matcher.Matches(r) {
			m.term = term
			m.captures = r.captures
			break
		}
	}
	r.captures = outer
	return m
}

func (m *meaning) name() string {
	if m.term == nil {
		return ""
	}
	return m.term.Name
}

func (m *meaning) value(name string) string {
	for _, c := range m.captures {
		if c.name == name {
			return c.value
		}
	}
	if m.term == nil {
		return ""
	}
	return m.term.Values[name]
}

// errorValue returns a part of the record's error, or "". The name is without [ErrorPrefix].
func (r *Record) errorValue(name string) string {
	reason := func() *meaning { return r.err.reason.find(r, r.Glossary.Reasons) }
	target := func() *meaning { return r.err.target.find(r, r.Glossary.Targets) }
	switch name {
	case "kind":
		return reason().name()
	case "service":
		return target().name()
	case "product", "role", "what":
		return target().value(name)
	case "target":
		return r.chain().Target
	case "address":
		return r.chain().Address
	case "path":
		return r.chain().Path()
	case "frame":
		if p := product.Named(r.Product); p != nil {
			return chain.Frame(r.wholeText(), p.SourcePaths)
		}
		return ""
	case "callers":
		if p := product.Named(r.Product); p != nil {
			return chain.Callers(r.wholeText(), p.SourcePaths)
		}
		return ""
	case "host":
		host, _, _ := net.SplitHostPort(r.chain().Address)
		return host
	case "port":
		_, port, _ := net.SplitHostPort(r.chain().Address)
		return port
	case "operation":
		if r.errorValue("reason") == "" {
			return ""
		}
		return r.chain().Operation
	case "reason":
		if c := r.chain(); c.Reason != "" || reason().term == nil {
			return c.Reason
		}
		// The message has no words of failure, or is all reason.
		whole := chains.Get(r.Message, "", chain.Read)
		return cmp.Or(whole.Reason, whole.Operation)
	}
	return cmp.Or(reason().value(name), target().value(name))
}

var errorNames = []string{
	"error.operation", "error.target", "error.reason", "error.address", "error.host", "error.port", "error.path",
	"error.kind", "error.service", "error.product", "error.role", "error.what", "error.passing",
}

// ErrorNames returns the names of the fields that the record's error may have. Do not change them.
func (r *Record) ErrorNames() []string {
	names := slices.Clip(errorNames)
	for _, c := range r.err.reason.find(r, r.Glossary.Reasons).captures {
		names = append(names, ErrorPrefix+c.name)
	}
	return names
}
