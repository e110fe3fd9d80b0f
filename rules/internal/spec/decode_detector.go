package spec

import (
	"cmp"
	"slices"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/rules/internal/detect"
	"github.com/tocsin/tocsin/rules/internal/match"
)

const (
	// noDetector is the kind of a rule that names no detector.
	noDetector   = "match"
	maxThreshold = 100_000
)

// detectors has a row for each detector: its key in a rule, and the function that reads its settings.
var detectors = []struct {
	key    string
	decode func(*decoder, *yaml.Node, *Rule) detect.Detector
}{
	{key: "threshold", decode: (*decoder).threshold},
	{key: "sequence", decode: (*decoder).sequence},
	{key: "missing", decode: (*decoder).missing},
	{key: "decay", decode: (*decoder).decay},
	{key: "novelty", decode: (*decoder).novelty},
	{key: "spike", decode: (*decoder).spike},
}

func detectorKeys() (keys []string) {
	for _, kind := range detectors {
		keys = append(keys, kind.key)
	}
	return keys
}

func (d *decoder) detector(m yamlcheck.Mapping, rule *Rule) {
	rule.Kind = noDetector
	rule.Detector = detect.FirstMatch{}
	for _, kind := range detectors {
		n := m.Values[kind.key]
		if n == nil {
			continue
		}
		if rule.Kind != noDetector {
			d.Fail(n, "a rule has one detector, and this has both %s and %s", rule.Kind, kind.key)
		}
		rule.Kind = kind.key
		rule.Detector = kind.decode(d, n, rule)
	}
	if learner, ok := rule.Detector.(detect.Learner); ok {
		rule.Learner = learner
		// The pattern is always a learner's last label.
		rule.GroupBy = slices.DeleteFunc(rule.GroupBy, func(name string) bool { return name == match.PatternName })
		rule.GroupBy = append(rule.GroupBy, match.PatternName)
		// Nothing is pending when a known pattern comes at its usual pace.
		rule.ListsPending = false
	}
}

func (d *decoder) threshold(n *yaml.Node, _ *Rule) detect.Detector {
	m := d.Mapping(n, "threshold", "count", "within", "distinct", "for")
	if m.Values["for"] == nil {
		d.Required(m, "count")
	}
	return detect.Threshold{
		Count:    cmp.Or(d.Integer(m.Values["count"], "count", 1, maxThreshold), 1),
		Distinct: d.Text(m.Values["distinct"], "distinct"),
		Within:   d.Duration(d.Required(m, "within"), "within"),
		For:      d.Duration(m.Values["for"], "for"),
	}
}

func (d *decoder) sequence(n *yaml.Node, rule *Rule) detect.Detector {
	return detect.Sequence{Within: d.thenWithin(n, rule)}
}

func (d *decoder) missing(n *yaml.Node, rule *Rule) detect.Detector {
	return detect.Missing{Within: d.thenWithin(n, rule)}
}

// thenWithin gives the rule its "then", and returns how long that may take to come.
func (d *decoder) thenWithin(n *yaml.Node, rule *Rule) time.Duration {
	m := d.Mapping(n, rule.Kind, "then", "within")
	rule.Then = d.Matcher(d.Required(m, "then"), "then")
	return d.Duration(d.Required(m, "within"), "within")
}

func (d *decoder) decay(n *yaml.Node, _ *Rule) detect.Detector {
	m := d.Mapping(n, "decay", "field", "factor")
	return detect.Decay{
		Field:  d.Text(d.Required(m, "field"), "field"),
		Factor: d.Positive(d.Required(m, "factor"), "factor"),
	}
}

func (d *decoder) novelty(n *yaml.Node, _ *Rule) detect.Detector {
	m := d.Mapping(n, "novelty", "learn")
	return detect.Novelty{Learn: d.Duration(d.Required(m, "learn"), "learn")}
}

func (d *decoder) spike(n *yaml.Node, _ *Rule) detect.Detector {
	m := d.Mapping(n, "spike", "learn", "within", "factor", "min_count")
	s := detect.Spike{
		Learn:    d.Duration(d.Required(m, "learn"), "learn"),
		Within:   d.Duration(d.Required(m, "within"), "within"),
		Factor:   d.Positive(d.Required(m, "factor"), "factor"),
		MinCount: cmp.Or(d.Integer(m.Values["min_count"], "min_count", 1, detect.MaxSpikeWindow), 1),
	}
	if s.Factor > 0 && s.Factor <= 1 {
		d.Fail(m.Values["factor"], "factor must be above 1, or the usual level would be a spike")
	}
	return s
}
