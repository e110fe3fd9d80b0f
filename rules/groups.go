package rules

import (
	"container/list"
	"maps"
	"slices"
	"strings"
	"time"
)

const (
	// maxGroups is how many groups a rule may have. Past it, the one that has waited longest without
	// firing makes room. If all are firing, the new one is dropped.
	maxGroups = 5000
	// maxLapsed is how many groups of a rule are remembered as pending after their matches have stopped.
	maxLapsed = 500
)

// group is the state of a rule for one set of labels.
type group struct {
	*episode
	rule   *ruleState
	key    string
	labels []string // in the order of group_by
	clock  *clock
	// serial and began are those of the latest episode's ID.
	serial int
	began  time.Time
	// lag is how far the clock was past the latest record's time when that came.
	lag      time.Duration
	reopened bool

	wake    time.Time
	slot    int           // in the clock's timers, or -1
	waiting *list.Element // in the rule's list, unless firing
}

// ruleState is all that an engine knows for one rule.
type ruleState struct {
	*Rule
	groups  map[string]*group
	byHost  map[string]map[*group]struct{} // under "" if the rule spans hosts
	waiting list.List                      // the groups that are not firing, least recently matched first
	lapsed  map[string]*group
	hushes  map[string][]hush  // by host
	lessons map[string]*lesson // by pattern ID
	evicted int
}

func newRuleState(rule *Rule) *ruleState {
	return &ruleState{
		Rule: rule, groups: map[string]*group{}, byHost: map[string]map[*group]struct{}{},
		lapsed: map[string]*group{}, hushes: map[string][]hush{}, lessons: map[string]*lesson{},
	}
}

// productOf lets a rule for one product vouch for a record that does not show its own.
func (r *Rule) productOf(rec *record) string {
	if i := slices.Index(productNames, rec.Product); i >= 0 && (!rec.ProductGuessed || r.Products == nil || slices.Contains(r.Products, rec.Product)) {
		return productNames[i]
	}
	if len(r.Products) == 1 {
		return r.Products[0]
	}
	return ""
}

// labelsOf returns the record's value for each name in group_by, or "" where it has none.
func (r *Rule) labelsOf(dst []string, rec *record) []string {
	for _, name := range r.groupBy {
		switch value := rec.value(name); {
		case name == "product":
			dst = append(dst, r.productOf(rec))
		case name == patternName && r.learns() && rec.pattern != nil:
			dst = append(dst, rec.pattern.id)
		case name == "host" || value == "":
			dst = append(dst, value)
		default:
			dst = append(dst, safeValue(name, rec.shown(name)))
		}
	}
	return dst
}

func appendKey(dst []byte, labels []string) []byte {
	for _, label := range labels {
		dst = append(append(dst, label...), 0)
	}
	return dst
}

// agree reports whether two label lists are equal wherever both have a value.
func agree(a, b []string) bool {
	return slices.EqualFunc(a, b, func(x, y string) bool { return x == y || x == "" || y == "" })
}

// sameProduct takes a record's product, which excludes nothing if it is unknown.
func sameProduct(product string, r *record) bool {
	return product == "" || r.Product == "" || r.ProductGuessed || product == r.Product
}

func (s *ruleState) hostOf(labels []string) string {
	if i := slices.Index(s.groupBy, "host"); i >= 0 {
		return labels[i]
	}
	return ""
}

// on returns the groups on a host, or all of them if the rule spans hosts, in a fixed order.
func (s *ruleState) on(host string) []*group {
	if !s.perHost() {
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
		if g.EndReason == "" {
			s.evicted++
		}
		s.remove(g)
	}
	g := &group{episode: &episode{}, rule: s, key: string(appendKey(nil, labels)), clock: clock, slot: -1, serial: -1}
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

// touch keeps the list of groups that may be evicted.
func (s *ruleState) touch(g *group) {
	switch {
	case g.firing() && g.waiting != nil:
		s.waiting.Remove(g.waiting)
		g.waiting = nil
	case g.firing():
	case g.waiting == nil:
		g.waiting = s.waiting.PushBack(g)
	default:
		s.waiting.MoveToBack(g.waiting)
	}
}

// remember keeps an episode that ended without firing, to be listed as pending.
func (s *ruleState) remember(g *group) {
	switch earlier := s.lapsed[g.key]; {
	case !s.pending || g.Count == 0:
	case earlier != nil:
		earlier.absorb(g.episode)
	case len(s.lapsed) < maxLapsed:
		s.lapsed[g.key] = &group{episode: g.episode, key: g.key, labels: g.labels}
	}
}
