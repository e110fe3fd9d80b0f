package summary

import "github.com/tocsin/tocsin/rules"

// MostSevereFirst is a comparison that sorts critical before warning, and warning before info.
func MostSevereFirst(a, b rules.Severity) int { return TrueFirst(a.AtLeast(b), b.AtLeast(a)) }

// TrueFirst is a comparison that sorts true before false.
func TrueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
