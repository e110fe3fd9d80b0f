package spec

import (
	"maps"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/memo"
)

var sharedCopies memo.Table[map[string]string]

// sharedCopy returns an equal map that must not be changed, so that all the hosts of a storm keep one. The
// values must be safe ones, which have no line break.
func sharedCopy(values map[string]string) map[string]string {
	var key strings.Builder
	key.Grow(256)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		key.WriteString(name)
		key.WriteString("=")
		key.WriteString(values[name])
		key.WriteString("\n")
	}
	return sharedCopies.Get(key.String(), "", func(string, string) map[string]string { return values })
}
