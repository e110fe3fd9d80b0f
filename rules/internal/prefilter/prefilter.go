// Package prefilter searches a text for many phrases at once, in a time that does not grow with their
// number. It may find too many and never too few, so it spares the matchers work and decides nothing.
package prefilter

import (
	"maps"
	"math"
	"slices"

	"github.com/tocsin/tocsin/parser"
)

const (
	// LongLiteral is the length from which a literal costs next to nothing to search for.
	LongLiteral = 11
	// shortLiteral is the least length that is searched for at all.
	shortLiteral = 4
)

// Levels is a set of log levels. It has a bit for each level, and one for a record with none.
type Levels uint8

// EveryLevel is the set that excludes no record.
const EveryLevel Levels = 1<<(parser.Fatal+1) - 1

// Has reports whether the level is in the set.
func (s Levels) Has(level parser.Level) bool { return s>>min(level, parser.Fatal)&1 == 1 }

// Literals are lower-case ASCII phrases of which a text must hold at least one. Nil asks for nothing.
type Literals []string

// Strength returns the length of the shortest, which decides how cheaply they can be searched for.
func (l Literals) Strength() int {
	if len(l) == 0 {
		return 0
	}
	return len(slices.MinFunc(l, func(a, b string) int { return len(a) - len(b) }))
}

// Requirement is met by a record that has one of the levels and holds one of the literals.
type Requirement struct {
	Levels   Levels
	Literals Literals
}

// Filter finds the requirements that a record could meet. Once built, it is safe for concurrent use.
type Filter struct {
	long, short gramTable
	// always has, for each level, the IDs of the requirements that have nothing to search for.
	always [parser.Fatal + 1][]int32
}

// New returns a filter with no requirements.
func New() *Filter {
	return &Filter{long: newGramTable(8, LongLiteral-8+1), short: newGramTable(shortLiteral, LongLiteral)}
}

// Add enters a requirement under an ID. Several may share one.
func (f *Filter) Add(id int32, required Requirement) {
	if required.Literals.Strength() < shortLiteral {
		for level := range f.always {
			if required.Levels.Has(parser.Level(level)) {
				f.always[level] = append(f.always[level], id)
			}
		}
		return
	}
	for _, literal := range required.Literals {
		if len(literal) >= LongLiteral {
			f.long.add(literal, id, required.Levels)
		} else {
			f.short.add(literal, id, required.Levels)
		}
	}
}

// Literals returns all that the filter searches for, in no order.
func (f *Filter) Literals() Literals {
	return slices.AppendSeq(slices.Collect(maps.Keys(f.long.byLiteral)), maps.Keys(f.short.byLiteral))
}

// Search appends the IDs of the requirements that a record could meet, in no order and perhaps twice.
func (f *Filter) Search(dst []int32, text string, level parser.Level) []int32 {
	dst = append(dst, f.always[min(level, parser.Fatal)]...)
	dst = f.long.search(dst, text, level, math.MaxInt)
	return f.short.search(dst, text, level, math.MaxInt)
}

// Finds reports whether [Filter.Search] would find anything.
func (f *Filter) Finds(text string, level parser.Level) bool {
	var room [32]int32
	return len(f.always[min(level, parser.Fatal)]) > 0 ||
		len(f.long.search(room[:0], text, level, 1)) > 0 || len(f.short.search(room[:0], text, level, 1)) > 0
}
