package rules

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

const snapshotVersion = 1

// ErrNewerSnapshot is returned by [Engine.Restore] for a snapshot that a later version wrote.
var ErrNewerSnapshot = errors.New("the rules' state was saved by a newer version of Tocsin")

// snapshot is a stored format: fields may be added, and never renamed or given another meaning.
type snapshot struct {
	Version   int                   `json:"version"`
	Fleet     time.Time             `json:"fleet,omitzero"`
	Wall      time.Time             `json:"wall,omitzero"`
	Clocks    map[string]savedClock `json:"clocks,omitempty"`
	Templates []*pattern            `json:"templates,omitempty"`
	Tutored   bool                  `json:"tutored,omitempty"`
	Rules     map[string]savedRule  `json:"rules,omitempty"`
}

type savedClock struct {
	Now    time.Time     `json:"now,omitzero"`
	First  time.Time     `json:"first,omitzero"`
	Last   time.Time     `json:"last,omitzero"`
	Agreed time.Time     `json:"agreed,omitzero"`
	Heard  bool          `json:"heard,omitempty"`
	Slow   bool          `json:"slow,omitempty"`
	Pace   pace          `json:"pace,omitzero"`
	Ahead  time.Duration `json:"ahead,omitempty"`
}

type savedRule struct {
	Fingerprint string             `json:"fingerprint"`
	Groups      []savedGroup       `json:"groups,omitempty"`
	Lessons     map[string]*lesson `json:"lessons,omitempty"`
	Hushes      map[string][]hush  `json:"hushes,omitempty"`
}

type savedGroup struct {
	Labels   []string      `json:"labels"`
	Serial   int           `json:"serial,omitempty"`
	Began    time.Time     `json:"began,omitzero"`
	Lag      time.Duration `json:"lag,omitempty"`
	Reopened bool          `json:"reopened,omitempty"`
	Episode  *episode      `json:"episode"`
}

// Snapshot returns the engine's state, with its secrets masked. Every later version can restore it.
// It leaves out the pending episodes that can no longer fire, and the counts of [Engine.Patterns].
func (e *Engine) Snapshot() ([]byte, error) {
	saved := snapshot{Version: snapshotVersion, Fleet: e.fleet.now, Wall: e.wall, Clocks: map[string]savedClock{}, Rules: map[string]savedRule{}}
	for host, c := range e.clocks {
		saved.Clocks[host] = savedClock{c.now, c.first, c.last, c.agreed, c.heard, c.slow, c.pace, c.ahead}
	}
	for _, s := range e.states {
		if s == nil {
			continue
		}
		rule := savedRule{Fingerprint: s.fingerprint, Hushes: s.hushes, Lessons: s.lessons}
		for _, g := range s.all() {
			g.mask()
			rule.Groups = append(rule.Groups, savedGroup{g.labels, g.serial, g.began, g.lag, g.reopened, g.episode})
		}
		saved.Rules[s.ID] = rule
	}
	saved.Tutored = e.tutored
	saved.Templates = slices.DeleteFunc(e.patterns.sorted(), func(p *pattern) bool { return len(p.Wild) == 0 })
	return json.Marshal(saved)
}

// Restore replaces the engine's state with a snapshot, which may be of another set of rules. It drops
// the state of a rule that has gone, or whose grouping or kind of detector has changed, and that of a
// user's rule whose match or detector has changed at all. After an error the engine is as it was.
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
		if current := e.set.byID[id]; current == nil || current.fingerprint != rule.Fingerprint {
			delete(saved.Rules, id)
		} else if slices.ContainsFunc(rule.Groups, func(g savedGroup) bool { return g.Episode == nil || len(g.Labels) != len(current.groupBy) }) {
			return fmt.Errorf("the state of rule %s is damaged", id)
		}
	}
	*e = *NewEngine(e.set)
	e.fleet.now = saved.Fleet
	e.wall = saved.Wall
	e.tutored = saved.Tutored
	for _, template := range saved.Templates {
		if template != nil {
			template.name()
			e.patterns.add(template)
		}
	}
	for host, c := range saved.Clocks {
		e.clocks[host] = &clock{host: host, now: c.Now, first: c.First, last: c.Last, agreed: c.Agreed, heard: c.Heard, slow: c.Slow, pace: c.Pace, ahead: c.Ahead}
		if e.leader == nil || c.Now.After(e.leader.now) {
			e.leader = e.clocks[host]
		}
	}
	for id, rule := range saved.Rules {
		e.restoreRule(e.state(e.set.byID[id]), rule)
	}
	return nil
}

func (e *Engine) restoreRule(s *ruleState, saved savedRule) {
	for id, learned := range saved.Lessons {
		if learned != nil {
			s.lessons[id] = learned
		}
	}
	for host, hushes := range saved.Hushes {
		hushes = slices.DeleteFunc(hushes, func(h hush) bool { return h.Which < 0 || h.Which >= len(s.suppress) })
		if len(hushes) > 0 {
			s.hushes[host] = hushes
		}
	}
	slices.SortStableFunc(saved.Groups, func(a, b savedGroup) int { return a.Episode.LastSeen.Compare(b.Episode.LastSeen) })
	for _, from := range saved.Groups {
		c := &e.fleet
		if s.perHost() {
			c = e.clockOf(s.hostOf(from.Labels))
		}
		if g := s.add(from.Labels, c); g != nil {
			g.episode = from.Episode
			g.serial = from.Serial
			g.began = from.Began
			g.lag = from.Lag
			g.reopened = from.Reopened
			if g.firing() && !slices.ContainsFunc(s.causes, func(cause *Rule) bool { return cause.ID == g.ExplainedBy }) {
				g.ExplainedBy = ""
			}
			e.reschedule(g)
		}
	}
}
