package forward

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// A hub may have rules that its nodes lack. It puts their digest in a header of every answer, and serves them at
// a path, so that a node can forward what they want.
const (
	RulesHeader = "Tocsin-Rules"
	RulesPath   = "/api/v1/rules"
)

// DescribeRules returns what a hub serves at [RulesPath], and its digest. That is how the set differs from the
// built-in rules, which the node has too.
func DescribeRules(set *rules.Set) (description []byte, digest string) {
	description, _ = json.Marshal(set.LoadOptions()) // Its types can all be encoded.
	return description, digestOf(description)
}

func digestOf(description []byte) string {
	sum := sha256.Sum256(description)
	return fmt.Sprintf("%x", sum[:8])
}

// hubRules are what a hub last said of its rules.
type hubRules struct {
	description []byte
	digest      string
	// unknown means that the hub has other rules than these, and they could not be fetched.
	unknown bool
}

// wanted is what the hubs' rules want.
type wanted struct {
	sets []*rules.Set
	// everything is the safe choice if some hub's rules cannot be used.
	everything bool
}

// Wants reports whether a hub has a use for a record that the node's own rules may not have.
func (f *Forwarder) Wants(e *parser.Event) bool {
	w := f.wanted.Load()
	return w.everything && !e.Foreign || slices.ContainsFunc(w.sets, func(set *rules.Set) bool { return set.Wants(e) })
}

// SetRules takes the node's own rules after a reload.
func (f *Forwarder) SetRules(own *rules.Set) {
	f.mu.Lock()
	f.own = own
	f.mu.Unlock()
	f.learnWanted()
}

// refreshRules fetches the hub's rules if they have changed.
func (s *sender) refreshRules(ctx context.Context, digest string) {
	f := s.forwarder
	f.mu.Lock()
	known := s.rules
	f.mu.Unlock()
	if known.digest == digest && !known.unknown {
		return
	}
	description, _, err := s.hub.call(ctx, http.MethodGet, RulesPath, http.Header{}, nil)
	switch {
	case err == nil:
		known = hubRules{description: description, digest: digestOf(description)}
	case known.unknown:
		return
	default:
		f.log.Warn("cannot fetch a hub's rules, so every record of the products is forwarded until they can be",
			"hub", s.hub.Name, "error", err)
		known.unknown = true
	}
	f.mu.Lock()
	s.rules = known
	f.progressed = true
	f.mu.Unlock()
	f.learnWanted()
}

// learnWanted loads each set of rules that some hub has and the node has not. Most often there is none.
func (f *Forwarder) learnWanted() {
	f.mu.Lock()
	defer f.mu.Unlock()
	_, ownDigest := DescribeRules(f.own)
	loaded := []string{ownDigest}
	next := &wanted{}
	for _, s := range f.senders {
		next.everything = next.everything || s.rules.unknown
		if s.rules.description == nil || slices.Contains(loaded, s.rules.digest) {
			continue
		}
		loaded = append(loaded, s.rules.digest)
		if set, err := loadRules(s.rules.description); err == nil {
			next.sets = append(next.sets, set)
		} else {
			f.log.Warn("cannot load a hub's rules, so every record of the products is forwarded; run the hub's version",
				"hub", s.hub.Name, "error", err)
			next.everything = true
		}
	}
	f.wanted.Store(next)
}

func loadRules(description []byte) (*rules.Set, error) {
	var options rules.LoadOptions
	if err := json.Unmarshal(description, &options); err != nil {
		return nil, err
	}
	options.Paths = nil // A hub does not get to name this machine's files.
	return rules.Load(options)
}
