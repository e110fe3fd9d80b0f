package rules

import (
	"embed"
	"sync"

	"github.com/tocsin/tocsin/rules/internal/spec"
)

//go:embed builtin
var builtinFiles embed.FS

// LoadOptions say which rules to load. The zero value loads the built-in ones.
type LoadOptions struct {
	// Paths are rule files, and folders that hold .yaml or .yml files at any depth. A rule replaces the
	// built-in one of the same ID. A file may also hold only shared matchers, or only tests.
	Paths []string
	// Files are further rule files, as their text by their name.
	Files     map[string]string
	NoBuiltin bool
	Tunings   []Tuning
}

// Tuning changes a rule without a copy of it.
type Tuning struct {
	ID      string
	Disable bool
	// YAML holds keys of a rule, which replace its own. The keys of a detector, of resolve and of
	// escalate are replaced one by one, and "unless" adds to the rule's own.
	YAML string
	// File and Line say where the tuning was written, for errors.
	File string
	Line int
}

// Load reads and checks rules. Its error lists every mistake, each as "file:line: cause".
func Load(options LoadOptions) (*Set, error) {
	chosen := spec.Options{Paths: options.Paths, Files: options.Files, NoBuiltin: options.NoBuiltin}
	for _, tuning := range options.Tunings {
		chosen.Tunings = append(chosen.Tunings, spec.Tuning(tuning))
	}
	loaded, err := spec.Load(builtinFiles, chosen)
	if err != nil {
		return nil, err
	}
	options.Paths = nil
	options.Files = loaded.UserFiles
	set := &Set{spec: loaded, options: options}
	for _, rule := range loaded.Rules {
		set.rules = append(set.rules, sync.OnceValue(func() *Rule { return newRule(rule) }))
	}
	return set, nil
}

// LoadOptions returns options that load the same set again without reading any file. Do not change them.
func (s *Set) LoadOptions() LoadOptions { return s.options }
