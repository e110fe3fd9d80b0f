package rules

import (
	"time"

	"gopkg.in/yaml.v3"
)

// novelty fires on a pattern that it has not seen before.
type novelty struct{ learn time.Duration }

func (d *decoder) novelty(n *yaml.Node) novelty {
	return novelty{d.duration(d.required(d.mapping(n, "novelty", "learn"), "learn"), "learn")}
}

func (n novelty) period() time.Duration { return n.learn }

// isNews holds on each host that has a new pattern at about the time of the first.
func (novelty) isNews(r *record) bool {
	s := &r.study
	if s.unseen && !s.learning {
		s.Novel = true
		s.NovelAt = r.Time
	}
	return s.Novel && !s.learning && r.Time.Sub(s.NovelAt) <= s.quiet
}

func (n novelty) observe(ep *episode, r *record) verdict {
	if ep.Fired || n.isNews(r) {
		return fires
	}
	return ignored
}

func (novelty) due(ep *episode, _ *Rule) (time.Time, bool) { return ep.LastSeen, false }
