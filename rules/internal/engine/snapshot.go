package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules/internal/detect"
	"github.com/tocsin/tocsin/rules/internal/pattern"
	"github.com/tocsin/tocsin/rules/internal/spec"
)

const snapshotVersion = 1

// ErrNewerSnapshot is returned by [Engine.Restore] for a snapshot that a later version wrote.
var ErrNewerSnapshot = errors.New("the rules' state was saved by a newer version of Tocsin")

// snapshot is a stored format: fields may be added, and never renamed or given another meaning. That is
// why some JSON keys differ from their Go names.
type snapshot struct {
	Version     int                   `json:"version"`
	Fleet       time.Time             `json:"fleet,omitzero"`
	Wall        time.Time             `json:"wall,omitzero"`
	Clocks      map[string]savedClock `json:"clocks,omitempty"`
	Templates   []*pattern.Entry      `json:"templates,omitempty"`
	HasBaseline bool                  `json:"tutored,omitempty"`
	Rules       map[string]savedRule  `json:"rules,omitempty"`
}

type savedClock struct {
	Now           time.Time     `json:"now,omitzero"`
	First         time.Time     `json:"first,omitzero"`
	Last          time.Time     `json:"last,omitzero"`
	Watermark     time.Time     `json:"agreed,omitzero"`
	HasNewRecords bool          `json:"heard,omitempty"`
	Slow          bool          `json:"slow,omitempty"`
	LastDelay     delay         `json:"pace,omitzero"`
	Skew          time.Duration `json:"ahead,omitempty"`
}

type savedRule struct {
	Fingerprint  string                          `json:"fingerprint"`
	Groups       []savedGroup                    `json:"groups,omitempty"`
	PatternStats map[string]*detect.PatternStats `json:"lessons,omitempty"`
	Suppressions map[string][]activeSuppression  `json:"hushes,omitempty"`
}

type savedGroup struct {
	Labels   []string      `json:"labels"`
	Serial   int           `json:"serial,omitempty"`
	Began    time.Time     `json:"began,omitzero"`
	Lag      time.Duration `json:"lag,omitempty"`
	Reopened bool          `json:"reopened,omitempty"`
	Episode  *episode      `json:"episode"`
}

// Snapshot returns the engine's state, with its secrets masked.
func (e *Engine) Snapshot() ([]byte, error) {
	saved := snapshot{
		Version:     snapshotVersion,
		Fleet:       e.fleet.now,
		Wall:        e.wall,
		Clocks:      map[string]savedClock{},
		Templates:   e.patterns.Templates(),
		HasBaseline: e.hasBaseline,
		Rules:       map[string]savedRule{},
	}
	for host, c := range e.clocks {
		saved.Clocks[host] = savedClock{
			Now:           c.now,
			First:         c.first,
			Last:          c.last,
			Watermark:     c.watermark,
			HasNewRecords: c.hasNewRecords,
			Slow:          c.slow,
			LastDelay:     c.lastDelay,
			Skew:          c.skew,
		}
	}
	for _, s := range e.states {
		if s == nil {
			continue
		}
		rule := savedRule{Fingerprint: s.rule.Fingerprint, Suppressions: s.suppressions, PatternStats: s.patternStats}
		for _, g := range s.all() {
			g.episode.mask()
			rule.Groups = append(rule.Groups, savedGroup{
				Labels:   g.labels,
				Serial:   g.serial,
				Began:    g.began,
				Lag:      g.lag,
				Reopened: g.reopened,
				Episode:  g.episode,
			})
		}
		saved.Rules[s.rule.ID] = rule
	}
	return json.Marshal(saved)
}

// Restore replaces the engine's state with a snapshot, less the state of rules whose fingerprint has changed.
func (e *Engine) Restore(data []byte) error {
	var version struct {
		Version int `json:"version"`
	}
	if json.Unmarshal(data, &version) == nil && version.Version > snapshotVersion {
		return ErrNewerSnapshot
	}
	var saved snapshot
	if err := json.Unmarshal(data, &saved); err != nil {
		return fmt.Errorf("the rules' state is damaged: %w", err)
	}
	for id, rule := range saved.Rules {
		current := e.ruleOf(id)
		if current == nil || current.Fingerprint != rule.Fingerprint {
			delete(saved.Rules, id)
			continue
		}
		damaged := func(g savedGroup) bool { return g.Episode == nil || len(g.Labels) != len(current.GroupBy) }
		if slices.ContainsFunc(rule.Groups, damaged) {
			return fmt.Errorf("the state of rule %s is damaged", id)
		}
	}
	*e = *New(e.set)
	e.fleet.now = saved.Fleet
	e.wall = saved.Wall
	e.hasBaseline = saved.HasBaseline
	e.patterns.Restore(saved.Templates)
	for host, c := range saved.Clocks {
		e.clocks[host] = &clock{
			host:          host,
			now:           c.Now,
			first:         c.First,
			last:          c.Last,
			watermark:     c.Watermark,
			hasNewRecords: c.HasNewRecords,
			slow:          c.Slow,
			lastDelay:     c.LastDelay,
			skew:          c.Skew,
		}
		if c.HasNewRecords {
			e.heard = append(e.heard, e.clocks[host])
		}
		if e.latest == nil || c.Now.After(e.latest.now) {
			e.latest = e.clocks[host]
		}
	}
	for id, rule := range saved.Rules {
		e.restoreRule(e.state(e.ruleOf(id)), rule)
	}
	for _, s := range e.states {
		if s != nil {
			for _, g := range s.all() {
				e.recheckExplanation(g)
			}
		}
	}
	return nil
}

// ruleOf returns the rule with an ID, or nil.
func (e *Engine) ruleOf(id string) *spec.Rule {
	if rule := e.set.ByID[id]; rule != nil || id != e.limitRule().ID {
		return rule
	}
	return e.limitRule()
}

func (e *Engine) restoreRule(s *ruleState, saved savedRule) {
	for id, learned := range saved.PatternStats {
		if learned != nil {
			s.patternStats[id] = learned
		}
	}
	for host, active := range saved.Suppressions {
		active = slices.DeleteFunc(active, func(a activeSuppression) bool {
			return a.Which < 0 || a.Which >= len(s.rule.Suppressions)
		})
		if len(active) > 0 {
			s.suppressions[host] = active
		}
	}
	// Adding the groups in this order rebuilds the queue for eviction.
	slices.SortStableFunc(saved.Groups, func(a, b savedGroup) int {
		return a.Episode.LastSeen.Compare(b.Episode.LastSeen)
	})
	for _, from := range saved.Groups {
		c := &e.fleet
		if s.rule.PerHost() {
			c = e.clockOf(s.hostOf(from.Labels))
		}
		g := e.add(s, from.Labels, c)
		g.episode = from.Episode
		g.serial = from.Serial
		g.began = from.Began
		g.lag = from.Lag
		g.reopened = from.Reopened
		e.reschedule(g)
	}
}
