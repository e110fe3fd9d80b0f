package spec

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

func decoded[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return value
}

func less(whole map[string]any, keys []string) map[string]any {
	rest := maps.Clone(whole)
	for _, key := range keys {
		delete(rest, key)
	}
	return rest
}

func textOf(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheExcerptOfEachBuiltInRuleLacksOnlyItsText(t *testing.T) {
	files, _ := filepath.Glob("../../builtin/*/*.yaml")
	if len(files) == 0 {
		t.Fatal("there is no rule")
	}
	for _, file := range files {
		if strings.HasSuffix(file, testsSuffix) {
			continue
		}
		text := textOf(t, file)
		want := less(decoded[map[string]any](t, text), textKeys)
		if got := decoded[map[string]any](t, withoutKeys(text, "", textKeys)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %v\nwant %v", file, got, want)
		}
	}
}

func TestTheExcerptsOfEachBuiltInGlossaryAgreeWithTheWhole(t *testing.T) {
	type entries = map[string]map[string]any
	for section, late := range lateKeys {
		text := textOf(t, "../../builtin/"+section+".yaml")
		whole := decoded[map[string]entries](t, text)[section]
		early := decoded[map[string]entries](t, withoutKeys(text, entryIndent, late))[section]
		if len(whole) == 0 || len(early) != len(whole) {
			t.Fatalf("%s has %d entries, and its excerpt %d", section, len(whole), len(early))
		}
		pairs := decoded[map[string]yaml.Node](t, text)[section].Content
		for i := 0; i < len(pairs); i += 2 {
			name := pairs[i].Value
			if want := less(whole[name], late); !reflect.DeepEqual(early[name], want) {
				t.Errorf("%s without its late keys:\n got %v\nwant %v", name, early[name], want)
			}
			alone := decoded[entries](t, entryAt(text, pairs[i].Line))
			if want := (entries{name: whole[name]}); !reflect.DeepEqual(alone, want) {
				t.Errorf("%s alone:\n got %v\nwant %v", name, alone, want)
			}
		}
	}
}
