package spec

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/memo"
	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/rules/internal/match"
	"github.com/tocsin/tocsin/rules/internal/prefilter"
)

// Traits are what a process's records have shown of it. They are a stored format. Their members are replaced
// and never changed, so a copy is safe.
type Traits struct {
	// Names are those of the entries under "traits" that have applied.
	Names []string `json:"names,omitempty"`
	// Captured holds what their regexes found, such as "version".
	Captured map[string]string `json:"captured,omitempty"`
}

// foundTrait is an entry that applies to a record, and what it captured.
type foundTrait struct {
	name     string
	captured map[string]string
}

// These name the two questions that are asked of a record.
type (
	searchedTraits []foundTrait
	otherTraits    []foundTrait
)

func findTraits(entries match.List[*entry], r *match.Record) (found []foundTrait) {
	for e := range entries.Candidates(r) {
		if captured, ok := r.Try(e.Matcher); ok {
			found = append(found, foundTrait{name: e.Name, captured: captured})
		}
	}
	return found
}

func (s *Set) searchedTraitsOf(r *match.Record) []foundTrait {
	return match.Once(r, func() searchedTraits { return findTraits(s.searchedTraits, r) })
}

func (s *Set) otherTraitsOf(r *match.Record) []foundTrait {
	return match.Once(r, func() otherTraits { return findTraits(s.otherTraits, r) })
}

func (t *Traits) learn(found []foundTrait) (isNews bool) {
	for _, trait := range found {
		if !slices.Contains(t.Names, trait.name) {
			t.Names = append(slices.Clip(t.Names), trait.name)
			isNews = true
		}
		isNews = t.capture(trait.captured) || isNews
	}
	return isNews
}

func (t *Traits) capture(captured map[string]string) (isNews bool) {
	if len(t.Captured) == 0 && captured != nil {
		t.Captured = captured
		return true
	}
	for name, value := range captured {
		if known, ok := t.Captured[name]; !ok || known != value {
			merged := maps.Clone(t.Captured)
			maps.Copy(merged, captured)
			t.Captured = merged
			return true
		}
	}
	return false
}

// indexTraits enters in the prefilter the traits that have a phrase to search for. The others are tried only
// on the records that a rule counts.
func (s *Set) indexTraits() {
	var searched, others []*entry
	for _, e := range s.entries[traitsSection] {
		if e.Matcher == nil {
			continue
		}
		required := e.Matcher.Requirements(prefilter.EveryLevel)
		if slices.ContainsFunc(required, func(r prefilter.Requirement) bool { return r.Literals == nil }) {
			others = append(others, e)
			continue
		}
		searched = append(searched, e)
		s.phrases.Add(s.traitsID(), e.Matcher)
	}
	matcherOf := func(e *entry) *match.Matcher { return e.Matcher }
	s.searchedTraits = match.NewList(searched, matcherOf)
	s.otherTraits = match.NewList(others, matcherOf)
}

// traitsID stands for all the traits in the prefilter. It follows the IDs of the matchers.
func (s *Set) traitsID() int32 { return int32(len(s.Matchers)) }

// setting is a value that a trait gives the templates, as .process.NAME.
type setting struct {
	name  string
	value prose
	uses  []string
}

func (d *decoder) settings(m yamlcheck.Mapping) (settings []setting) {
	if n := m.Values["set"]; n != nil {
		for name, value := range d.Pairs(n, "set") {
			set := setting{name: name.Value}
			set.value = d.prose(value, "set", nil, &set.uses)
			settings = append(settings, set)
		}
	}
	return settings
}

// executed remembers the settings' texts, since every alert needs them all and they use the same few values.
var executed memo.Table[string]

// execute is [prose.execute] with only the values that the setting names.
func (s *setting) execute(values map[string]string) string {
	key := make([]byte, 0, 128)
	for _, name := range s.uses {
		key = append(binary.AppendUvarint(key, uint64(len(values[name]))), values[name]...)
	}
	return executed.Get(s.value.plain, string(key), func(string, string) string {
		used := map[string]string{}
		for _, name := range s.uses {
			used[name] = values[name]
		}
		return s.value.execute(used)
	})
}

// settingOf returns what the first of the traits that sets a name says, or "".
func (s *Set) settingOf(traits Traits, name string) string {
	for _, e := range s.entries[traitsSection] {
		if !slices.Contains(traits.Names, e.Name) {
			continue
		}
		for _, set := range e.settings() {
			if set.name == name {
				return set.value.plain
			}
		}
	}
	return ""
}

// fillTraits gives the templates what is known of a process. The first entry to set a name decides it.
func (s *Set) fillTraits(f *filling, traits Traits) {
	for name, value := range traits.Captured {
		f.values[processPrefix+name] = value
	}
	// A value may use others, so those that use none come first.
	for _, usesOthers := range []bool{false, true} {
		for _, e := range s.entries[traitsSection] {
			if e.Matcher != nil && !slices.Contains(traits.Names, e.Name) {
				continue
			}
			for _, set := range e.settings() {
				name := processPrefix + set.name
				if f.values[name] == "" && strings.Contains(set.value.plain, "."+processPrefix) == usesOthers {
					f.values[name] = f.write(set.execute(f.values), asCommand)
					f.rendered = append(f.rendered, f.values[name])
				}
			}
		}
	}
}
