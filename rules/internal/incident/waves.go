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

// Machines that their peers report as lost are a wave only in greater number and closer together, since in a
// large fleet a few are always failing for reasons of their own.
const (
	lostHosts = 10
	lostGap   = time.Minute
)

// wave holds the latest alerts that say the same thing on different hosts, with no cause in sight. Two
// can be chance, but more are one change that went to them all. It is a stored format.
type wave struct {
	Alerts []string  `json:"alerts"`
	Latest time.Time `json:"latest,omitzero"`
}

func (c *Correlator) joinWave(m *member, a *alert.Alert) {
	switch {
	case c.lostBy(m) != "":
		c.addToWave(m, m.Rule+"/lost "+m.Product, lostHosts, lostGap, c.lostBy)
	case m.Host != "" && c.speaksOnlyOfItself(m):
		key := m.Rule
		for _, name := range slices.Sorted(maps.Keys(a.Labels)) {
			if name != "host" {
				key += " " + a.Labels[name]
			}
		}
		c.addToWave(m, key, waveHosts, waveGap, func(m *member) string { return m.Host })
	}
}

// lostBy returns the machine that an alert of no host reports as lost, or "".
func (c *Correlator) lostBy(m *member) string {
	if m.Host != "" {
		return ""
	}
	if shown := c.faultsOf(m); len(shown) == 1 && shown[0].condition.Hearsay {
		return shown[0].Machine.Name
	}
	return ""
}

// addToWave joins an alert to the wave's others, if they are of enough machines in its cluster.
func (c *Correlator) addToWave(m *member, key string, least int, gap time.Duration, machineOf func(*member) string) {
	w := c.waves[key]
	if w == nil {
		w = &wave{}
		c.waves[key] = w
	}
	var fellows []*member
	for _, id := range w.Alerts {
		other := c.members[id]
		if other != nil && other.Firing && machineOf(other) != machineOf(m) &&
			m.StartsAt.Sub(other.StartsAt).Abs() <= gap && !c.machines.Apart(m.Product, machineOf(m), machineOf(other)) {
			fellows = append(fellows, other)
		}
	}
	if len(fellows)+1 >= least {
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
