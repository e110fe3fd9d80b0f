// Package summary is what a run has found and read, as the reports take it.
package summary

import (
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules"
)

// Result is what a scan found. It does not depend on the order of the inputs.
type Result struct {
	// Alerts holds each episode once, in its final state, pending ones too, earliest first.
	Alerts []rules.Alert
	// Patterns are the warnings and errors that no rule matched, most frequent first.
	Patterns []rules.Pattern
	Volume   Volume // of the recognised records
	Stats    Stats
	// Problems are the inputs that could not be read in full. Each names the file and the cause.
	Problems []error
	// Interrupted means that the context ended before all of the input had been analysed.
	Interrupted bool
}

// Stats says what was read. A skipped file counts in FilesSkipped and nowhere else.
type Stats struct {
	Files      int   // an archive counts as its members
	Bytes      int64 // after decompression
	Lines      int64
	Records    int64
	Recognized int64 // records known to be Consul's, Nomad's, Vault's or Salt's
	OutOfRange int64 // records left out by Since and Until

	// These four describe the recognised records in range. The lists are sorted.
	Hosts       []string
	Products    []string
	First, Last time.Time // zero if no record has a time

	LinesCut     int64 // at parser.MaxLineLength
	Duplicates   int64 // records that a rule wanted, dropped because another source had them too
	FilesSkipped int   // found in a folder or an archive, and not a log of the four products

	PatternsOmitted int            // records whose patterns were too many to count
	GroupsEvicted   map[string]int // by rule: groups that the engine dropped at its bound
	EpisodesOmitted map[string]int // by rule: ended episodes beyond [MaxEndedEpisodes]
}

// MaxEndedEpisodes is how many resolved alerts of one rule a [Result] holds: the latest.
const MaxEndedEpisodes = 5000

// Add counts one log in.
func (s *Stats) Add(log Stats) {
	s.Files += log.Files
	s.Bytes += log.Bytes
	s.Lines += log.Lines
	s.Records += log.Records
	s.Recognized += log.Recognized
	s.OutOfRange += log.OutOfRange
	s.LinesCut += log.LinesCut
	s.Hosts = union(s.Hosts, log.Hosts)
	s.Products = union(s.Products, log.Products)
	s.Cover(log.First, log.Last)
}

// Cover widens the time that the records span.
func (s *Stats) Cover(first, last time.Time) {
	if !first.IsZero() && (s.First.IsZero() || first.Before(s.First)) {
		s.First = first
	}
	if last.After(s.Last) {
		s.Last = last
	}
}

// union adds names to a sorted list, which keeps its first [MaxHosts].
func union(sorted, names []string) []string {
	for _, name := range names {
		if at, found := slices.BinarySearch(sorted, name); !found {
			sorted = slices.Insert(sorted, at, name)
		}
	}
	return sorted[:min(len(sorted), MaxHosts)]
}

// MaxHosts is how many hosts [Stats] lists.
const MaxHosts = 20_000
