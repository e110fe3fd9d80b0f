package spec

import "github.com/tocsin/tocsin/rules/internal/prefilter"

func (m *RuleMatcher) Requirements() []prefilter.Requirement {
	return m.matcher.Requirements(prefilter.EveryLevel)
}

func (s *Set) TestBuiltinGlossary() []error { return s.testGlossary(true) }
