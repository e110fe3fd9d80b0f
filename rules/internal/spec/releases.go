package spec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/rules/internal/match"
)

// Releases are those that have a bug. It is a stored format.
type Releases struct {
	// In is the first release with the bug. Fixed has the first without it on each branch that got the fix.
	In    string   `json:"in,omitempty"`
	Fixed []string `json:"fixed,omitempty"`
}

// knownBug is an item of a rule's "known".
type knownBug struct {
	Releases
	matcher *match.Matcher // nil if every record of the rule shows the bug
}

var versionText = regexp.MustCompile(`^\d+(\.\d+)+$`)

func (d *decoder) knownBugs(list *yaml.Node) (bugs []knownBug) {
	for _, n := range yamlcheck.Items(list) {
		m := d.Mapping(n, "known", "in", "fixed", "match")
		bug := knownBug{matcher: d.Matcher(m.Values["match"], "match")}
		bug.In = d.Text(m.Values["in"], "in")
		bug.Fixed = d.Texts(m.Values["fixed"], "fixed")
		slices.SortFunc(bug.Fixed, compareVersions)
		if !m.Faulty && bug.In == "" && bug.Fixed == nil {
			d.Fail(n, `known needs "in" or "fixed"`)
		}
		for _, version := range append([]string{bug.In}, bug.Fixed...) {
			if version != "" && !versionText.MatchString(version) {
				d.Fail(n, "the release %q must be numbers and dots, such as 1.14.0", version)
			}
		}
		bugs = append(bugs, bug)
	}
	return bugs
}

func numbersOf(version string) (numbers []int) {
	for part := range strings.SplitSeq(version, ".") {
		number, _ := strconv.Atoi(part)
		numbers = append(numbers, number)
	}
	return numbers
}

func compareVersions(a, b string) int { return slices.Compare(numbersOf(a), numbersOf(b)) }

// branchOf returns a version without its last number.
func branchOf(version string) string { return version[:strings.LastIndexByte(version, '.')+1] }

func (r Releases) include(version string) bool {
	for i, fixed := range r.Fixed {
		if compareVersions(version, fixed) >= 0 && (i == len(r.Fixed)-1 || branchOf(version) == branchOf(fixed)) {
			return false
		}
	}
	return r.In == "" || compareVersions(version, r.In) >= 0
}

func (r Releases) String() string {
	var parts []string
	if r.In != "" {
		parts = append(parts, "known in "+r.In)
	}
	if r.Fixed != nil {
		parts = append(parts, "fixed in "+strings.Join(r.Fixed, " and "))
	}
	return strings.Join(parts, ", ")
}

// describeBugs says which known bug an alert may be. The version is empty if the log gave none.
func describeBugs(bugs []Releases, version string) string {
	var all []string
	for _, bug := range bugs {
		if version != "" && bug.include(version) {
			return "This is a bug " + bug.String() + ". This process runs " + version + ", which has it."
		}
		all = append(all, bug.String())
	}
	listed := strings.Join(all, "; or one ")
	switch {
	case all == nil:
		return ""
	case version == "":
		return "This may be a bug " + listed + ". The log does not say which release this is."
	}
	return "A bug " + listed + " looks like this. This process runs " + version + ", which is outside that range."
}

func (r *Rule) releases() (all []Releases) {
	for _, bug := range r.knownBugs {
		all = append(all, bug.Releases)
	}
	return all
}
