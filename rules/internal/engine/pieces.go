package engine

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"iter"
	"maps"

	"github.com/tocsin/tocsin/rules/internal/detect"
	"github.com/tocsin/tocsin/rules/internal/spec"
)

// The engine's state is saved in pieces, and a piece is a snapshot that holds one thing. To save something
// more, give [snapshot] a field for it and [snapshot.merge] a line, add a kind to pieceKinds, read the field in
// [Engine.restore], and call [unsaved.note] whenever one of its pieces changes or goes.

// maxUnsaved is how many changed pieces are listed. Past it, the next save is a whole one.
const maxUnsaved = 4 * maxGroups

// pieceKind is one sort of thing that is saved.
type pieceKind struct {
	name string
	// ofRule means that each rule has pieces of its own. Otherwise the functions are given a nil state.
	ofRule bool
	// names gives those of the pieces that exist.
	names func(e *Engine, s *ruleState) iter.Seq[string]
	// save adds a piece to a snapshot, and reports whether the piece exists.
	save func(e *Engine, s *ruleState, name string, to *snapshot) bool
}

// piece names a part of the state.
type piece struct {
	kind  *pieceKind
	state *ruleState
	name  string
}

// key is a digest, because a name is log text of any length.
func (p piece) key() string {
	name := p.name
	if p.state != nil {
		name = p.state.rule.ID + "\x00" + name
	}
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("/%s/%x", p.kind.name, sum[:16])
}

var pieceKinds = []*pieceKind{
	timePiece, templatesPiece, traitsPiece, clockPiece, groupPiece, statsPiece, suppressionsPiece, incidentPiece,
}

// onlyOne gives the name of a kind's one piece.
func onlyOne(*Engine, *ruleState) iter.Seq[string] {
	return func(yield func(string) bool) { yield("") }
}

var timePiece = &pieceKind{
	name:  "time",
	names: onlyOne,
	save: func(e *Engine, _ *ruleState, _ string, to *snapshot) bool {
		to.Fleet = e.fleet.now
		to.Wall = e.wall
		to.HasBaseline = e.hasBaseline
		return true
	},
}

var templatesPiece = &pieceKind{
	name:  "templates",
	names: onlyOne,
	save: func(e *Engine, _ *ruleState, _ string, to *snapshot) bool {
		to.Templates = e.patterns.Templates()
		return true
	},
}

var traitsPiece = &pieceKind{
	name:  "traits",
	names: func(e *Engine, _ *ruleState) iter.Seq[string] { return e.processes.Names },
	save: func(e *Engine, _ *ruleState, name string, to *snapshot) bool {
		traits, ok := e.processes.TraitsOf(name)
		if ok {
			to.merge(&snapshot{Traits: map[string]spec.Traits{name: traits}})
		}
		return ok
	},
}

var clockPiece = &pieceKind{
	name:  "clock",
	names: func(e *Engine, _ *ruleState) iter.Seq[string] { return maps.Keys(e.clocks) },
	save: func(e *Engine, _ *ruleState, host string, to *snapshot) bool {
		c := e.clocks[host]
		if c != nil {
			to.merge(&snapshot{Clocks: map[string]savedClock{host: c.saved()}})
		}
		return c != nil
	},
}

var groupPiece = &pieceKind{
	name:   "group",
	ofRule: true,
	names:  func(_ *Engine, s *ruleState) iter.Seq[string] { return maps.Keys(s.groups) },
	save: func(_ *Engine, s *ruleState, key string, to *snapshot) bool {
		g := s.groups[key]
		if g != nil {
			to.mergeRule(s.rule.ID, savedRule{Fingerprint: s.rule.Fingerprint, Groups: []savedGroup{g.saved()}})
		}
		return g != nil
	},
}

var statsPiece = &pieceKind{
	name:   "pattern",
	ofRule: true,
	names:  func(_ *Engine, s *ruleState) iter.Seq[string] { return maps.Keys(s.patternStats) },
	save: func(_ *Engine, s *ruleState, id string, to *snapshot) bool {
		stats := map[string]*detect.PatternStats{id: s.patternStats[id]}
		to.mergeRule(s.rule.ID, savedRule{Fingerprint: s.rule.Fingerprint, PatternStats: stats})
		return stats[id] != nil
	},
}

var suppressionsPiece = &pieceKind{
	name:   "suppressions",
	ofRule: true,
	names:  func(_ *Engine, s *ruleState) iter.Seq[string] { return maps.Keys(s.suppressions) },
	save: func(_ *Engine, s *ruleState, host string, to *snapshot) bool {
		active := map[string][]activeSuppression{host: s.suppressions[host]}
		to.mergeRule(s.rule.ID, savedRule{Fingerprint: s.rule.Fingerprint, Suppressions: active})
		return len(active[host]) > 0
	},
}

var incidentPiece = &pieceKind{
	name:  "incident",
	names: func(e *Engine, _ *ruleState) iter.Seq[string] { return e.correlator.Keys },
	save: func(e *Engine, _ *ruleState, key string, to *snapshot) bool {
		data := e.correlator.Piece(key)
		if data != nil {
			to.merge(&snapshot{Incidents: map[string]json.RawMessage{key: data}})
		}
		return data != nil
	},
}

// unsaved lists the pieces that have changed since the last save. While it is nil, all of them count as
// changed, so an engine that is never saved lists nothing.
type unsaved map[piece]struct{}

// note says that a piece has changed or gone. It keeps the name.
func (u *unsaved) note(kind *pieceKind, s *ruleState, name string) {
	if len(*u) >= maxUnsaved {
		*u = nil
	}
	if *u != nil {
		(*u)[piece{kind: kind, state: s, name: name}] = struct{}{}
	}
}

// eachPiece gives every piece that exists.
func (e *Engine) eachPiece(yield func(piece) bool) {
	for _, kind := range pieceKinds {
		owners := []*ruleState{nil}
		if kind.ofRule {
			owners = e.states
		}
		for _, s := range owners {
			if kind.ofRule && s == nil {
				continue
			}
			for name := range kind.names(e, s) {
				if !yield(piece{kind: kind, state: s, name: name}) {
					return
				}
			}
		}
	}
}

// Pieces puts the pieces that have changed since it was last called, with nil for each that has gone. It
// puts them all if it is asked to, or does not know what has changed, and then says so.
func (e *Engine) Pieces(all bool, put func(key string, piece []byte)) (whole bool, err error) {
	e.unsaved.note(timePiece, nil, "")
	if e.patterns.Revision() != e.savedTemplates {
		e.unsaved.note(templatesPiece, nil, "")
	}
	whole = all || e.unsaved == nil
	wanted := maps.Keys(e.unsaved)
	if whole {
		wanted = e.eachPiece
	}
	for p := range wanted {
		var data []byte
		saved := snapshot{Version: snapshotVersion}
		if p.kind.save(e, p.state, p.name, &saved) {
			data, err = json.Marshal(saved)
		}
		if err != nil {
			return false, err
		}
		put(p.key(), data)
	}
	e.unsaved = unsaved{}
	e.correlator.Changed = func(key string) { e.unsaved.note(incidentPiece, nil, key) }
	e.savedTemplates = e.patterns.Revision()
	return whole, nil
}
