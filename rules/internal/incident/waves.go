package incident

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules/alert"
)

// A wave is one rule firing on waveHosts hosts of a cluster, each within waveGap of the last.
const (
	waveHosts = 3
	waveGap   = 5 * time.Minute
)

// wave holds the latest alerts that say the same thing on different hosts, with no cause in sight. Two
// can be chance, but more are one change that went to them all. It is a stored format.
type wave struct {
	Alerts []string  `json:"alerts"`
	Latest time.Time `json:"latest,omitzero"`
}

func (c *Correlator) joinWave(m *member, a *alert.Alert) {
	if m.Host == "" || !c.speaksOnlyOfItself(m) {
		return
	}
	key := m.Rule
	for _, name := range slices.Sorted(maps.Keys(a.Labels)) {
		if name != "host" {
			key += " " + a.Labels[name]
		}
	}
	w := c.waves[key]
	if w == nil {
		w = &wave{}
		c.waves[key] = w
	}
	var fellows []*member
	for _, id := range w.Alerts {
		other := c.members[id]
		if other != nil && other.Firing && other.Host != m.Host && m.StartsAt.Sub(other.StartsAt).Abs() <= waveGap &&
			!c.machines.Apart(m.Product, m.Host, other.Host) {
			fellows = append(fellows, other)
		}
	}
	if len(fellows)+1 >= waveHosts {
		for _, other := range fellows {
			c.Join(m.ID, other.ID)
		}
	}
	// There is room for the waves of a few clusters at once.
	const remembered = 8 * waveHosts
	w.Alerts = append(w.Alerts[max(len(w.Alerts)+1-remembered, 0):], m.ID)
	w.Latest = cmp.Or(m.StartsAt, c.now)
	c.touch(waveKind, key)
}

// speaksOnlyOfItself reports whether all that is known to be behind an alert is on its own host.
func (c *Correlator) speaksOnlyOfItself(m *member) bool {
	return !slices.ContainsFunc(c.rootsOf(c.faultsOf(m)), func(root *fault) bool {
		return root.Machine.Name != m.Host || root.condition.Scope == OfCluster
	})
}
