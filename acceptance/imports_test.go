package acceptance

import (
	"go/build"
	"path"
	"slices"
	"strings"
	"testing"
)

func TestPublicPackagesImportOnlyWhatIsBelowThem(t *testing.T) {
	for name, want := range map[string][]string{"parser": nil, "rules": {"parser"}, "sinks": {"rules"}} {
		pkg, err := build.ImportDir(path.Join("..", name), 0)
		must(t, err)
		var got []string
		for _, imported := range pkg.Imports {
			if ours, ok := strings.CutPrefix(imported, "github.com/tocsin/tocsin/"); ok {
				got = append(got, ours)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s imports %q, want %q", name, got, want)
		}
	}
}
