package report

import (
	"cmp"

	"github.com/tocsin/tocsin/rules"
)

// worstFirst orders by severity, then firing before resolved, the nearest deadline, and the latest line.
func worstFirst(a, b rules.Alert) int {
	return cmp.Or(
		mostSevereFirst(a.Severity, b.Severity),
		trueFirst(a.Status == rules.Firing, b.Status == rules.Firing),
		trueFirst(hasOpenDeadline(a), hasOpenDeadline(b)),
		nearestDeadlineFirst(a, b),
		b.LastSeen.Compare(a.LastSeen),
		cmp.Compare(a.Rule, b.Rule),
		cmp.Compare(a.Labels["host"], b.Labels["host"]),
		cmp.Compare(a.ID, b.ID),
	)
}

func mostSevereFirst(a, b rules.Severity) int { return trueFirst(a.AtLeast(b), b.AtLeast(a)) }

func hasOpenDeadline(a rules.Alert) bool { return a.Status == rules.Firing && !a.Deadline.IsZero() }

func nearestDeadlineFirst(a, b rules.Alert) int {
	if !hasOpenDeadline(a) || !hasOpenDeadline(b) {
		return 0
	}
	return a.Deadline.Compare(b.Deadline)
}

// trueFirst is a comparison that sorts true before false.
func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
