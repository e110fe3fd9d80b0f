package sinks

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"github.com/prometheus/common/model"

	"github.com/tocsin/tocsin/rules"
)

const maxLabelBytes = 256

// labels returns what Alertmanager and its receivers know the alert by.
func (e *endpoint) labels(alert *rules.Alert) model.LabelSet {
	labels := model.LabelSet{"alertname": labelValue(alert.Rule), "severity": labelValue(string(alert.Severity))}
	for _, field := range slices.Sorted(maps.Keys(alert.Labels)) {
		name := model.LabelName(labelName(field))
		for labels[name] != "" { // The fields "a.b" and "a-b" must stay two labels.
			name += "_"
		}
		labels[name] = labelValue(alert.Labels[field])
	}
	for name, value := range e.extraLabels {
		if labels[model.LabelName(name)] == "" {
			labels[model.LabelName(name)] = labelValue(value)
		}
	}
	// Alertmanager drops empty labels, so they must not count in a fingerprint.
	maps.DeleteFunc(labels, func(_ model.LabelName, value model.LabelValue) bool { return value == "" })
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
func labelValue(value string) model.LabelValue {
	short := capped(value, maxLabelBytes)
	if !strings.HasSuffix(short, ellipsis) || short == value {
		return model.LabelValue(short)
	}
	hash := fnv.New64a()
	hash.Write([]byte(value))
	suffix := fmt.Sprintf("%016x", hash.Sum64())
	return model.LabelValue(capped(value, maxLabelBytes-len(suffix)) + suffix)
}
