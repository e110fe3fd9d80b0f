package engine

import (
	"container/list"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/rules/alert"
	"github.com/tocsin/tocsin/rules/internal/detect"
	"github.com/tocsin/tocsin/rules/internal/spec"
)

// maxGroups is how many groups a rule may have. Past it, the one that has waited longest without firing
// makes room. If all are firing, the new one is dropped.
const maxGroups = 5000

// group is the state of a rule for one set of labels.
type group struct {
	rule    *spec.Rule
	owner   *ruleState
	key     string
	labels  []string // in the order of group_by
	clock   *clock
	episode *episode // the current one, or the one that has just ended
	// The latest episode's ID is made from serial and began.
	serial int
	began  time.Time
	// lag is how far the clock was past the latest record's time when that record came.
	lag time.Duration
	// reopened means that a late record has brought the episode back after it had ended.
	reopened bool

	wake    time.Time
	slot    int           // its index in the clock's timers, or -1
	waiting *list.Element // its entry in the owner's list, unless it is firing
}

func (g *group) toAlert() alert.Alert { return g.episode.toAlert(g.rule, g.labels) }

// ruleState is all that an engine knows for one rule.
type ruleState struct {
	rule    *spec.Rule
	groups  map[string]*group              // by key
	byHost  map[string]map[*group]struct{} // under "" if the rule spans hosts
	waiting list.List                      // the groups that are not firing, least recently matched first
	// expiredPending holds, by key, the episodes that ended without firing.
	expiredPending map[string]*group
	suppressions   map[string][]activeSuppression  // by host
	patternStats   map[string]*detect.PatternStats // by pattern ID
	// evicted counts all that was dropped to stay within a bound.
	evicted int
}

func newRuleState(rule *spec.Rule) *ruleState {
	return &ruleState{
		rule:           rule,
		groups:         map[string]*group{},
		byHost:         map[string]map[*group]struct{}{},
		expiredPending: map[string]*group{},
		suppressions:   map[string][]activeSuppression{},
		patternStats:   map[string]*detect.PatternStats{},
	}
}

func (s *ruleState) hostOf(labels []string) string {
	if i := slices.Index(s.rule.GroupBy, "host"); i >= 0 {
		return labels[i]
	}
	return ""
}

// on returns the groups on a host, or all of them if the rule spans hosts, in a fixed order.
func (s *ruleState) on(host string) []*group {
	if !s.rule.PerHost() {
		host = ""
	}
	if len(s.byHost[host]) == 0 {
		return nil
	}
	return slices.SortedFunc(maps.Keys(s.byHost[host]), byKey)
}

func (s *ruleState) all() []*group { return slices.SortedFunc(maps.Values(s.groups), byKey) }

func byKey(a, b *group) int { return strings.Compare(a.key, b.key) }

// add makes a group, or returns nil if there is no room.
func (s *ruleState) add(labels []string, clock *clock) *group {
	if len(s.groups) >= maxGroups {
		oldest := s.waiting.Front()
		if oldest == nil {
			s.evicted++
			return nil
		}
		g := oldest.Value.(*group)
		if g.episode.EndReason == "" {
			s.evicted++
		}
		s.remove(g)
	}
	g := &group{
		rule:    s.rule,
		owner:   s,
		key:     string(appendKey(nil, labels)),
		clock:   clock,
		episode: &episode{},
		serial:  -1,
		slot:    -1,
	}
	for _, label := range labels {
		g.labels = append(g.labels, strings.Clone(label))
	}
	host := s.hostOf(g.labels)
	if s.byHost[host] == nil {
		s.byHost[host] = map[*group]struct{}{}
	}
	s.groups[g.key] = g
	s.byHost[host][g] = struct{}{}
	clock.groups++
	return g
}

func (s *ruleState) remove(g *group) {
	host := s.hostOf(g.labels)
	delete(s.groups, g.key)
	delete(s.byHost[host], g)
	if len(s.byHost[host]) == 0 {
		delete(s.byHost, host)
	}
	if g.waiting != nil {
		s.waiting.Remove(g.waiting)
		g.waiting = nil
	}
	g.clock.schedule(g, time.Time{})
	g.clock.groups--
}

// touch moves a group to the back of the queue for eviction, or out of it if the group is firing.
func (s *ruleState) touch(g *group) {
	switch {
	case g.episode.firing() && g.waiting != nil:
		s.waiting.Remove(g.waiting)
		g.waiting = nil
	case g.episode.firing():
	case g.waiting == nil:
		g.waiting = s.waiting.PushBack(g)
	default:
		s.waiting.MoveToBack(g.waiting)
	}
}
