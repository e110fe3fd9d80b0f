package rules

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"gopkg.in/yaml.v3"
)

//go:embed builtin
var builtinFiles embed.FS

// LoadOptions say which rules to load. The zero value loads the built-in ones.
type LoadOptions struct {
	// Paths are rule files, and folders that hold .yaml or .yml files at any depth. A rule replaces the
	// built-in one of the same ID.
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
	// escalate are replaced one by one.
	YAML string
	// File and Line say where the tuning was written, for errors.
	File string
	Line int
}

// Load reads and checks rules. Its error lists every mistake, each as "file:line: cause".
func Load(options LoadOptions) (*Set, error) {
	l := loader{byID: map[string]*Rule{}}
	if !options.NoBuiltin {
		l.builtin()
	}
	for _, file := range l.find(options.Paths) {
		if text, err := readLimited(file); err != nil {
			l.problems = append(l.problems, err)
		} else {
			l.file(file, text)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(options.Files)) {
		l.file(name, options.Files[name])
	}
	if len(l.problems) > 0 {
		return nil, errors.Join(l.problems...)
	}
	set := &Set{byID: l.byID}
	set.sort()
	var disabled []string
	for _, tuning := range options.Tunings {
		l.tune(set, tuning)
		if tuning.Disable {
			disabled = append(disabled, tuning.ID)
		}
	}
	set.sort()
	l.checkExplains(set)
	if len(l.problems) > 0 {
		return nil, errors.Join(l.problems...)
	}
	for _, id := range disabled {
		delete(set.byID, id)
	}
	set.sort()
	set.link()
	return set, nil
}

type loader struct {
	byID     map[string]*Rule
	problems []error
}

// builtin reads the rules on every core.
func (l *loader) builtin() {
	names, _ := fs.Glob(builtinFiles, "builtin/*/*.yaml") // the pattern is valid
	rules := make([]*Rule, len(names))
	problems := make([][]error, len(names))
	var workers sync.WaitGroup
	var next atomic.Int32
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(names); i = int(next.Add(1)) - 1 {
				rules[i], problems[i] = builtinRule(names[i])
			}
		})
	}
	workers.Wait()
	for i, rule := range rules {
		l.byID[rule.ID] = rule
		l.problems = append(l.problems, problems[i]...)
	}
}

// builtinRule reads a rule only as far as its summary, which is what keeps the start quick.
func builtinRule(name string) (*Rule, []error) {
	data, _ := builtinFiles.ReadFile(name) // it was just listed
	rule := &Rule{File: name, Builtin: true, YAML: string(data)}
	head, _, _ := strings.Cut(rule.YAML, "\nsummary:")
	d := decoder{file: name}
	if root := d.document(head); root != nil {
		d.rule(d.mapping(root, "the rule", ruleKeys...), rule)
	}
	rule.text = sync.OnceValue(func() *ruleText {
		whole := *rule
		if problems := decodeRule(&whole, nil); len(problems) > 0 {
			panic(errors.Join(problems...)) // a test reads every built-in rule
		}
		return whole.text()
	})
	return rule, d.problems
}

// decodeRule fills in a rule from its YAML. edit, if not nil, may first change the document.
func decodeRule(rule *Rule, edit func(root *yaml.Node)) []error {
	*rule = Rule{File: rule.File, Builtin: rule.Builtin, YAML: rule.YAML}
	d := decoder{file: rule.File}
	root := d.document(rule.YAML)
	if root == nil {
		return d.problems
	}
	if edit != nil {
		edit(root)
	}
	m := d.mapping(root, "the rule", ruleKeys...)
	d.rule(m, rule)
	text := d.ruleText(m, rule)
	rule.text = func() *ruleText { return text }
	return d.problems
}

// find lists each file once, however many paths lead to it.
func (l *loader) find(paths []string) (files []string) {
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := ruleFiles(path)
		if err == nil && len(found) == 0 {
			err = fmt.Errorf("%s: the folder holds no .yaml or .yml file", path)
		}
		if err != nil {
			l.problems = append(l.problems, err)
		}
		for _, file := range found {
			identity, _ := filepath.Abs(file)
			if resolved, err := filepath.EvalSymlinks(identity); err == nil {
				identity = resolved
			}
			if !seen[identity] {
				seen[identity] = true
				files = append(files, file)
			}
		}
	}
	return files
}

// ruleFiles leaves out hidden names, which are editors' and Kubernetes's copies.
func ruleFiles(path string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil // reading it reports any error
	}
	root := path + string(filepath.Separator) // so that a link to a folder is followed
	err = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		switch extension := strings.ToLower(filepath.Ext(name)); {
		case err != nil || name == root:
			return err
		case strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return filepath.SkipDir
		case !strings.HasPrefix(entry.Name(), ".") && !entry.IsDir() && (extension == ".yaml" || extension == ".yml"):
			files = append(files, name)
		}
		return nil
	})
	return files, err
}

func (l *loader) file(name, text string) {
	rule := &Rule{File: name, YAML: text}
	if problems := decodeRule(rule, nil); len(problems) > 0 {
		l.problems = append(l.problems, problems...)
		return
	}
	if other := l.byID[rule.ID]; other != nil && !other.Builtin {
		before, _, _ := strings.Cut("\n"+text, "\nid:")
		l.problems = append(l.problems, fmt.Errorf("%s:%d: the ID %q is also that of %s; rename or remove one",
			name, strings.Count(before, "\n")+1, rule.ID, other.File))
	}
	l.byID[rule.ID] = rule
}

func readLimited(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(data) > maxFileSize {
		err = fmt.Errorf("%s: larger than the limit of %d MiB for a rule file", name, maxFileSize>>20)
	}
	return strings.TrimPrefix(string(data), "\ufeff"), err
}

func (s *Set) sort() {
	s.rules = slices.SortedFunc(maps.Values(s.byID), func(a, b *Rule) int { return strings.Compare(a.ID, b.ID) })
}

// link joins causes to symptoms, and builds the prefilter.
func (s *Set) link() {
	for i, rule := range s.rules {
		rule.index = i
		for _, named := range rule.explains {
			if symptom := s.byID[named.id]; symptom != nil {
				rule.symptoms, symptom.causes = append(rule.symptoms, symptom), append(symptom.causes, rule)
			}
		}
		s.probes = append(s.probes, rule.probes()...)
	}
	s.filter = newPrefilter(s.probes)
}

// checkExplains refuses unknown IDs and cycles. It lets a rule name a built-in one that was left out.
func (l *loader) checkExplains(set *Set) {
	done := map[*Rule]bool{}
	var visit func(rule *Rule, path []string)
	visit = func(rule *Rule, path []string) {
		path = append(path, rule.ID)
		for _, named := range rule.explains {
			d := decoder{file: rule.File}
			switch symptom, at := set.byID[named.id], slices.Index(path, named.id); {
			case symptom == nil && !isBuiltinID(named.id):
				_, err := set.Rule(named.id)
				d.failAt(named.line, "explains: %v", err)
			case at >= 0:
				d.failAt(named.line, "explains makes a cycle: %s -> %s; remove one of its links", strings.Join(path[at:], " -> "), named.id)
			case symptom != nil && !done[symptom]:
				visit(symptom, path)
			}
			l.problems = append(l.problems, d.problems...)
		}
		done[rule] = true
	}
	// Built-in rules come first, so that the link which closes a cycle is most often the user's.
	for _, builtin := range []bool{true, false} {
		for _, rule := range set.rules {
			if rule.Builtin == builtin && !done[rule] {
				visit(rule, nil)
			}
		}
	}
}

func isBuiltinID(id string) bool {
	names, _ := fs.Glob(builtinFiles, "builtin/*/"+id+".yaml")
	return validID.MatchString(id) && len(names) > 0
}
