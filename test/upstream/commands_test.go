package upstream

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

// manual holds the help of the installed releases, and asks a program for each page only once.
type manual struct {
	t        *testing.T
	releases []release
	pages    map[string]string
	// unlisted holds the commands and flags that no installed release has in its help.
	unlisted map[string]struct {
		Flags  []string
		Source string
	}
}

func newManual(t *testing.T) *manual {
	t.Helper()
	m := &manual{t: t, releases: installedReleases(t), pages: map[string]string{}}
	if err := yaml.Unmarshal(readFile(t, "testdata/unlisted.yaml"), &m.unlisted); err != nil {
		t.Fatal(err)
	}
	for command, entry := range m.unlisted {
		if entry.Source == "" {
			t.Errorf("testdata/unlisted.yaml: %q names no upstream source", command)
		}
	}
	return m
}

func (m *manual) page(r release, subcommand []string) string {
	key := fmt.Sprint(r.name, subcommand)
	if _, ok := m.pages[key]; !ok {
		help := exec.CommandContext(m.t.Context(), r.path, slices.Concat(subcommand, []string{"-help"})...)
		help.Env = []string{"CHECKPOINT_DISABLE=1", "HOME=" + m.t.TempDir()}
		page, err := help.CombinedOutput()
		// The exit code says nothing, since some subcommands print their help and fail.
		if len(page) == 0 {
			m.t.Fatalf("%s printed no help: %v", key, err)
		}
		m.pages[key] = string(page)
	}
	return m.pages[key]
}

var (
	listsSubcommands = regexp.MustCompile(`(?m)^(Subcommands|Available commands are|Common commands):`)
	subcommandName   = regexp.MustCompile(`^[a-z][a-z-]*$`)
	flagName         = regexp.MustCompile(`^--?([a-zA-Z][\w-]*)`)
)

func flagsOf(command []string) (flags []string) {
	for _, word := range command {
		if flag := flagName.FindStringSubmatch(word); flag != nil {
			flags = append(flags, "-"+flag[1])
		}
	}
	return flags
}

// refusal says what a release lacks of a command, or is empty. It passes over the excused flags.
func (m *manual) refusal(r release, command, excused []string) string {
	page := m.page(r, nil)
	for i := 1; i < len(command) && listsSubcommands.MatchString(page) && subcommandName.MatchString(command[i]); i++ {
		if !strings.Contains(page, "\n    "+command[i]+" ") {
			return fmt.Sprintf("%s has no subcommand %q", r.name, command[i])
		}
		page = m.page(r, command[1:i+1])
	}
	for _, flag := range flagsOf(command) {
		// Vault writes a flag's alias as "(alias: -f)" or "This is aliased as "-f"".
		listed := regexp.MustCompile(`(?m)(^ +(-[\w-]+, )*|aliased as\s+")` + flag + `([\s=,"]|$)`)
		if !listed.MatchString(page) && !slices.Contains(excused, flag) {
			return fmt.Sprintf("%s has no flag %s", r.name, flag)
		}
	}
	return ""
}

// refusals says what each release lacks of a command. It returns nothing if one of them has it all.
func (m *manual) refusals(command []string) (refusals []string) {
	var excused []string
	for name, entry := range m.unlisted {
		if !strings.HasPrefix(strings.Join(command, " ")+" ", name+" ") {
			continue
		}
		excused = entry.Flags
		if !slices.ContainsFunc(flagsOf(command), func(flag string) bool { return !slices.Contains(excused, flag) }) {
			return nil
		}
	}
	for _, r := range m.releases {
		if r.product != command[0] {
			continue
		}
		refusal := m.refusal(r, command, excused)
		if refusal == "" {
			return nil
		}
		refusals = append(refusals, refusal)
	}
	return refusals
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// eachText visits the values of a document's keys at any depth, apart from its tests.
func eachText(n *yaml.Node, key string, visit func(key, text string)) {
	if n.Kind == yaml.ScalarNode {
		visit(key, n.Value)
	}
	for i, child := range n.Content {
		switch {
		case n.Kind != yaml.MappingNode:
			eachText(child, key, visit)
		case i%2 == 1 && n.Content[i-1].Value != "tests":
			eachText(child, n.Content[i-1].Value, visit)
		}
	}
}

func TestCommandsAreInTheProgramsHelp(t *testing.T) {
	t.Parallel()
	productsByFile := map[string][]string{}
	shared, _ := filepath.Glob("../../rules/builtin/*.yaml") // The pattern is valid.
	for _, file := range shared {
		productsByFile[file] = products
	}
	for _, rule := range builtinRules(t) {
		productsByFile["../../rules/"+rule.File] = products
		if len(rule.Products) > 0 {
			productsByFile["../../rules/"+rule.File] = rule.Products
		}
	}
	m := newManual(t)
	checked := map[string]bool{}
	for _, file := range slices.Sorted(maps.Keys(productsByFile)) {
		var document yaml.Node
		if err := yaml.Unmarshal(readFile(t, file), &document); err != nil {
			t.Fatal(err)
		}
		eachText(&document, "", func(key, text string) {
			isCommand := key == "check" || key == "powershell"
			if !isCommand && !slices.Contains([]string{"cause", "fix", "why", "shows"}, key) {
				return
			}
			for _, product := range productsByFile[file] {
				for _, command := range commandsIn(t, text, product, isCommand) {
					place := strings.TrimPrefix(file, "../../") + ": " + strings.Join(command, " ")
					if refusals := m.refusals(command); refusals != nil && !checked[place] {
						t.Errorf("%s: %s", place, strings.Join(refusals, "; "))
					}
					checked[place] = true
				}
			}
		})
	}
	t.Logf("checked %d commands against %d pages of help", len(checked), len(m.pages))
	if len(checked) < 300 {
		t.Errorf("found only %d commands", len(checked))
	}
	if t.Failed() {
		t.Log("If upstream has a command that these releases do not list, add it to test/upstream/testdata/unlisted.yaml.")
	}
}

func TestWrongCommandsAreRefused(t *testing.T) {
	t.Parallel()
	m := newManual(t)
	for _, command := range []string{
		"consul member", "consul members -detail", "consul peering list -wan", "nomad job restore", "vault status -stale",
	} {
		if m.refusals(strings.Fields(command)) == nil {
			t.Errorf("%q passes", command)
		}
	}
}
