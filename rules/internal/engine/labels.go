package engine

import (
	"slices"

	"github.com/tocsin/tocsin/rules/internal/match"
	"github.com/tocsin/tocsin/rules/internal/spec"
)

// labelsOf returns the record's value for each name in the rule's group_by, or "" where it has none.
// The next call overwrites the result.
func (e *Engine) labelsOf(rule *spec.Rule, r *match.Record) []string {
	labels := e.current.labels[:0]
	for _, name := range rule.GroupBy {
		switch value := r.Value(name); {
		case name == "product":
			labels = append(labels, rule.ProductOf(r))
		case name == match.PatternName && rule.Learns() && e.current.pattern != nil:
			labels = append(labels, e.current.pattern.ID())
		case name == "host" || value == "":
			labels = append(labels, value)
		default:
			labels = append(labels, match.SafeValue(name, r.Shown(name)))
		}
	}
	e.current.labels = labels
	return labels
}

// appendKey appends the one string that stands for a list of labels. Episode IDs are made from it.
func appendKey(dst []byte, labels []string) []byte {
	for _, label := range labels {
		dst = append(append(dst, label...), 0)
	}
	return dst
}

// agree reports whether two label lists are equal wherever both have a value.
func agree(a, b []string) bool {
	return slices.EqualFunc(a, b, compatible)
}

func compatible(a, b string) bool { return a == b || a == "" || b == "" }

// sameProduct reports whether the record could be of the product. An unknown product excludes nothing.
func sameProduct(product string, r *match.Record) bool {
	return product == "" || r.Product == "" || r.ProductGuessed || product == r.Product
}
