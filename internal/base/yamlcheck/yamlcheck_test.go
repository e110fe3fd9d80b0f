package yamlcheck

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// check reads a small format that uses every reader.
func check(text string) error {
	d := Decoder{File: "f", Subject: "thing"}
	if root := d.Document(text); root != nil {
		m := d.Mapping(root, "the thing", "name", "tags", "colour", "on", "count", "rate", "within")
		d.Text(d.Required(m, "name"), "name")
		d.Texts(m.Values["tags"], "tags")
		d.Choice(m.Values["colour"], "colour", "red", "green")
		d.Boolean(m.Values["on"], "on")
		d.Integer(m.Values["count"], "count", 1, 9)
		d.Positive(m.Values["rate"], "rate")
		d.Duration(m.Values["within"], "within")
	}
	return d.Err()
}

func TestEachMistakeIsReportedOnceWithItsLine(t *testing.T) {
	if err := check("---\nname: &n a\ntags: [*n, b]\ncolour: red\non: yes\ncount: 9\nrate: 0.5\nwithin: 7d\n---\n"); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"# nothing\n":                "f:1: the file holds no thing",
		"name: a\n---\nname: b\n":    "f:3: a second document begins here; put each thing in",
		"name: &a [*a]\n":            "f:1: the thing has more than 100000 values or is nested more than 50 deep",
		"name: a\ntags: \xff\n":      "f:2: not valid YAML: invalid leading UTF-8 octet; save the file as UTF-8",
		"name: a\non:\u00a0no\nb: 1": "replace them with plain ones, starting on line 2",
		"```yaml\nname: a\n```\n":    "remove the code fence",
		"tags:\n\t- a\n":             "f:2: not valid YAML: found character that cannot start any token; indent with spaces",
		"name: *.log\n":              "put single quotes around",
		"- a\n":                      "f:1: the thing must be a map",
		"nmae: a\n":                  `f:1: unknown key "nmae" in the thing; did you mean "name"?`,
		"name: a\nname: b\n":         "f:2: name is given twice",
		"name:\n":                    "f:1: name has no value",
		"on: true\n":                 `f:1: the thing needs the key "name"`,
		"name: !a b\n":               "f:1: name begins with !",
		"name: a\ntags: ['']\n":      "f:2: tags must not be empty",
		"name: a\ncolour: purple\n":  `f:2: unknown colour "purple"; use one of red, green`,
		"name: a\non: maybe\n":       "f:2: on must be true or false",
		"name: a\ncount: 10\n":       "f:2: count must be a whole number from 1 to 9",
		"name: a\nrate: NaN\n":       "f:2: rate must be a number above 0",
		"name: a\nwithin: 30\n":      "f:2: within must be a duration",
	} {
		if err := check(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestAliasesCountTowardsTheLimit(t *testing.T) {
	const text = "[&a [1, 2, 3], *a, *a]" // Thirteen nodes.
	for limit, fits := range map[int]bool{12: false, 13: true} {
		d := Decoder{MaxNodes: limit}
		if got := d.Document(text) != nil; got != fits {
			t.Errorf("limit %d: fits = %v", limit, got)
		}
	}
}

func TestPlaceReplacesTheLine(t *testing.T) {
	for _, err := range []error{Errorf("old", 1, "a:2: b"), errors.New("a:2: b")} {
		if got := Place(err, "new", 7).Error(); got != "new:7: a:2: b" {
			t.Error(got)
		}
	}
}

func TestReadFile(t *testing.T) {
	read := func(content string) (string, error) {
		name := filepath.Join(t.TempDir(), "f")
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return ReadFile(name, "rule")
	}
	for content, want := range map[string]string{
		"": "", "a": "a", "é\xff": "é\xff", "\ufeffé": "é", "\xff\xfe\xe9\x00": "é", "\xfe\xff\x00\xe9": "é",
	} {
		if got, err := read(content); got != want || err != nil {
			t.Errorf("%q: got %q, %v", content, got, err)
		}
	}
	if _, err := read(strings.Repeat("#", MaxFileSize+1)); err == nil || !strings.Contains(err.Error(), "1 MiB for a rule file") {
		t.Error(err)
	}
}

func TestParseDuration(t *testing.T) {
	for text, want := range map[string]time.Duration{"1.5h": 90 * time.Minute, "1w1d": 8 * 24 * time.Hour} {
		if got, ok := ParseDuration(text); got != want || !ok {
			t.Errorf("%s: got %v, %v", text, got, ok)
		}
	}
}
