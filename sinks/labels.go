package sinks

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/rules"
)

const maxLabelBytes = 256

// labelSet is an alert's identity in Alertmanager and its receivers.
type labelSet map[string]string

func (e *endpoint) labels(alert *rules.Alert) labelSet {
	labels := labelSet{"alertname": labelValue(alert.Rule), "severity": labelValue(string(alert.Severity))}
	for _, field := range slices.Sorted(maps.Keys(alert.Labels)) {
		name := labelName(field)
		for labels[name] != "" { // "a.b" and "a-b" must stay two labels
			name += "_"
		}
		labels[name] = labelValue(alert.Labels[field])
	}
	for name, value := range e.extraLabels {
		if labels[name] == "" {
			labels[name] = labelValue(value)
		}
	}
	maps.DeleteFunc(labels, func(_, value string) bool { return value == "" }) // as Alertmanager does
	return labels
}

// labelName turns a field's name into one that every Alertmanager accepts and that is not reserved.
func labelName(field string) string {
	name := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, field)
	if name == "" || name[0] <= '9' || name == "alertname" || name == "severity" || strings.HasPrefix(name, "__") {
		return "field_" + name
	}
	return name
}

// labelValue shortens a long value, with a hash that keeps it distinct from others that start alike.
func labelValue(value string) string {
	short := capped(value, maxLabelBytes)
	if !strings.HasSuffix(short, ellipsis) || short == value {
		return short
	}
	hash := fnv.New64a()
	hash.Write([]byte(value))
	suffix := fmt.Sprintf("%016x", hash.Sum64())
	return capped(value, maxLabelBytes-len(suffix)) + suffix
}

func (l labelSet) names() []string { return slices.Sorted(maps.Keys(l)) }

// fingerprint is the one that Alertmanager computes.
func (l labelSet) fingerprint() string {
	hash := fnv.New64a()
	for _, name := range l.names() {
		hash.Write([]byte(name + "\xff" + l[name] + "\xff"))
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// String is the form that Alertmanager uses in a group key.
func (l labelSet) String() string {
	pairs := make([]string, 0, len(l))
	for _, name := range l.names() {
		pairs = append(pairs, fmt.Sprintf("%s=%q", name, l[name]))
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
