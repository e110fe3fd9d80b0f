package journal

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/product"
)

const maxRememberedNames = 4096

// selector picks the entries worth following. The journal's own matches are not used: they take no
// patterns, so would miss a unit that first appears later, and they hide the sequence numbers that
// show gaps.
type selector struct {
	patterns []string
	verdicts map[string]bool
}

func newSelector(patterns []string) (*selector, error) {
	for _, pattern := range patterns {
		if _, err := path.Match(pattern, ""); err != nil || pattern == "" {
			return nil, fmt.Errorf("journal unit %q is neither a name nor a valid pattern", pattern)
		}
	}
	return &selector{patterns: patterns, verdicts: map[string]bool{}}, nil
}

// mayWant judges an entry by its unit, program and container alone.
func (s *selector) mayWant(e *entry) bool {
	switch program := e.program(); program {
	case "tocsin": // Its alerts quote the lines that raise them.
		return false
	case "systemd", "kernel", "systemd-journald":
		return true
	default:
		return s.selects(e.unit) || s.selects(program) || s.selectsContainer(e)
	}
}

func (s *selector) wants(e *entry) bool {
	switch program := e.program(); {
	case program == "tocsin":
		return false
	case s.selects(e.subject()) || s.selects(program) || s.selectsContainer(e):
		return true
	case program == "systemd" && e.aboutUnit == "":
		unit, _, found := strings.Cut(e.message, ": ")
		return found && !strings.Contains(unit, " ") && s.selects(unit)
	case program == "kernel":
		return s.namedIn(e.message)
	}
	return false
}

func (s *selector) selectsContainer(e *entry) bool {
	return e.container != "" && (s.selects(e.container) || s.selects(e.imageProgram()))
}

// reportsLoss recognises journald's note that it dropped a selected unit's entries for their rate.
func (s *selector) reportsLoss(e *entry) bool {
	if e.program() != "systemd-journald" || !strings.HasPrefix(e.message, "Suppressed ") {
		return false
	}
	_, unit, _ := strings.Cut(e.message, " messages from ")
	return s.selects(path.Base(unit))
}

// namedIn looks for a process or a control group in a line of the kernel's.
func (s *selector) namedIn(message string) bool {
	words := strings.FieldsFunc(message, func(r rune) bool { return strings.ContainsRune(" ()[]=,:/\"'", r) })
	return slices.ContainsFunc(words, s.judge)
}

// selects takes the name of a unit or a program.
func (s *selector) selects(name string) bool {
	verdict, known := s.verdicts[name]
	if !known {
		if len(s.verdicts) == maxRememberedNames {
			clear(s.verdicts)
		}
		verdict = s.judge(name)
		s.verdicts[name] = verdict
	}
	return verdict
}

func (s *selector) judge(name string) bool {
	if name == "" {
		return false
	}
	short := strings.TrimSuffix(name, ".service")
	for _, pattern := range s.patterns {
		for _, candidate := range []string{name, short} {
			if matched, _ := path.Match(pattern, candidate); matched || pattern == candidate {
				return true
			}
		}
	}
	return isProduct(short)
}

// isProduct recognises the products under the names that operators give them, such as
// consul-server, nomad@client, hashicorp-vault and venv-salt-minion.
func isProduct(name string) bool {
	switch path.Ext(name) {
	case ".mount", ".scope", ".slice", ".timer", ".socket", ".path", ".device", ".target":
		return false
	}
	words := strings.FieldsFunc(strings.ToLower(path.Base(name)), func(r rune) bool { return r < 'a' || r > 'z' })
	// After the product's own @, a word only names an instance.
	template, _, _ := strings.Cut(strings.ToLower(name), "@")
	isCompanion := slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains(companionWords, word) && strings.Contains(template, word)
	})
	return !isCompanion && product.NamesDaemon(words)
}

// companionWords show another program that is named after a product. Some of those log in its format.
var companionWords = []string{
	"tocsin", "template", "exporter", "autoscaler", "replicate", "terraform", "esm", "envoy", "ansible", "backup",
	"fsck", "cryptsetup",
}
