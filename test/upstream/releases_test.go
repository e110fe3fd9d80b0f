package upstream

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/rules"
)

// release is a program that scripts/install-products.sh has installed.
type release struct {
	product string
	name    string // as a rule's "verified" gives it, such as "vault 1.19.0"
	path    string
}

var products = []string{"consul", "nomad", "vault"}

// installedReleases returns the releases that "make test" installs, the newest of each product first.
func installedReleases(t *testing.T) (releases []release) {
	t.Helper()
	for _, folder := range []string{"current", "older", "upgrades", "products"} {
		prefix := filepath.Join("..", "..", ".tools", folder)
		before := len(releases)
		for _, product := range products {
			records, _ := filepath.Glob(filepath.Join(prefix, "conda-meta", product+"-*.json")) // The pattern is valid.
			for _, record := range records {
				version := strings.Split(filepath.Base(record), "-")[1]
				path := filepath.Join(prefix, "bin", product)
				releases = append(releases, release{product: product, name: product + " " + version, path: path})
			}
		}
		if len(releases) == before {
			t.Fatalf("nothing is installed in .tools/%s; run: make test-deps", folder)
		}
	}
	return releases
}

func builtinRules(t *testing.T) []*rules.Rule {
	t.Helper()
	set, err := rules.Load(rules.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return set.Rules()
}
