package rules

import (
	"flag"
	"fmt"
	"os"
	"path"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite docs/catalog.md")

func catalog(set *Set) string {
	var page strings.Builder
	fmt.Fprintf(&page, "# The built-in rules\n\nThere are %d. `tocsin rules show ID` prints one with its cause, fix and tests. `make catalog` writes this page.\n", len(set.Rules()))
	escape := strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`, "_", `\_`)
	for _, section := range [][2]string{
		{"common", "Common to the products"}, {"consul", "Consul"}, {"nomad", "Nomad"}, {"vault", "Vault"}, {"salt", "Salt"}, {"anomaly", "Unknown errors"},
		{"hub", "What a hub knows of its nodes"},
	} {
		fmt.Fprintf(&page, "\n## %s\n\n| Rule | Severity | Detector | Summary |\n|---|---|---|---|\n", section[1])
		for _, rule := range set.Rules() {
			if path.Base(path.Dir(rule.File)) == section[0] {
				fmt.Fprintf(&page, "| [%s](../rules/%s) | %s | %s | %s |\n", rule.ID, rule.File, rule.Severity, rule.Kind, escape.Replace(rule.Describe().Summary))
			}
		}
	}
	return page.String()
}

func TestCatalogIsCurrent(t *testing.T) {
	const file = "../docs/catalog.md"
	set, err := Load(LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	want := catalog(set)
	if rows := strings.Count(want, "\n| ["); rows != len(set.Rules()) {
		t.Fatalf("%d of %d rules are in a folder that the catalog knows", rows, len(set.Rules()))
	}
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(file); err != nil || string(got) != want {
		t.Errorf("docs/catalog.md is stale (%v); run: make catalog", err)
	}
}
