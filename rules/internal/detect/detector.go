// Package detect decides when a run of matches amounts to an alert.
//
// To add a detector, write a file here with a type that is a [Detector], and give it a row in the table
// in package spec that decodes it. The engine knows no detector by name.
package detect

import (
	"time"

	"github.com/tocsin/tocsin/rules/alert"
)

// LongQuiet is how long an alert lasts with no record, by default, if its trouble is silent.
const LongQuiet = 7 * 24 * time.Hour

// A Detector decides when a group's matches amount to an alert. It keeps nothing itself: all that it must
// remember goes in the [State], so that a checkpoint has it.
type Detector interface {
	// Observe is shown each match before the episode counts it.
	Observe(state *State, in Input) Result
	// Due returns when an episode that has not fired runs out, and whether that fires it. It takes the
	// time of the episode's latest record, and the rule's quiet period.
	Due(state *State, lastSeen time.Time, quiet time.Duration) (at time.Time, fires bool)
	// Describe says what makes the detector fire, for "tocsin explain".
	Describe() string
	Traits() Traits
}

// A Follower is a detector that waits for a second kind of record, the rule's "then".
type Follower interface {
	Detector
	// Follow is shown the time of each such record.
	Follow(state *State, at time.Time) Verdict
}

// Traits say how a detector's episodes differ from the usual ones.
type Traits struct {
	// LastsInSilence means that the trouble goes on while nothing is logged.
	LastsInSilence bool
	// PredictsDeadline means that its results carry a deadline, toward which a rule may escalate.
	PredictsDeadline bool
	// MatchIsHarmless means that a match only starts a wait, so a recovery leaves nothing to list as pending.
	MatchIsHarmless bool
}

// Input is a match, with what a detector may know of its episode.
type Input struct {
	Time   time.Time // zero if the log has no times
	Record Values
	// Fired and LastSeen describe the episode before this match.
	Fired    bool
	LastSeen time.Time
	Baseline Baseline // set only for a [Learner]
}

// Values gives a record's values by name, or "" for one that it lacks.
type Values interface {
	Value(name string) string
}

// Verdict is what a record means for its episode.
type Verdict uint8

// These are the verdicts.
const (
	Counts    Verdict = iota // The record belongs to the episode.
	Tallied                  // It belongs to the episode, but is not worth keeping as evidence.
	Fires                    // It belongs to the episode, and the condition is met.
	Ignored                  // It says nothing.
	Satisfied                // All is well, so the episode is over. A match then begins another.
)

// Result is a detector's answer to a match.
type Result struct {
	Verdict Verdict
	// Deadline, unless it is zero, is when the failure is now predicted to come.
	Deadline time.Time
	// Since, unless it is zero, cuts the episode back to the records from that time on. Earlier is how many
	// of those came before this one.
	Since   time.Time
	Earlier int
}

// State is what the detectors remember of one episode. It is a stored format.
type State struct {
	Samples []alert.Sample `json:"samples,omitempty"`
	Window  []Hit          `json:"window,omitempty"`
	Holding time.Time      `json:"holding,omitzero"` // since when the threshold has been met
	Armed   time.Time      `json:"armed,omitzero"`   // when the wait for "then" began
	Anchor  alert.Sample   `json:"anchor,omitzero"`  // what a decay is measured from
}

// Shift moves every time in the state, for a host whose clock has been set.
func (s *State) Shift(by time.Duration) {
	for i := range s.Samples {
		s.Samples[i].Time = After(s.Samples[i].Time, by)
	}
	for i := range s.Window {
		s.Window[i].Time = After(s.Window[i].Time, by)
	}
	s.Holding = After(s.Holding, by)
	s.Armed = After(s.Armed, by)
	s.Anchor.Time = After(s.Anchor.Time, by)
}

// Hit is a match in a window. A value is kept as its hash, since it may be a secret.
type Hit struct {
	Time  time.Time `json:"time,omitzero"`
	Value uint64    `json:"value,omitempty"`
}

// After adds a span to a time. An unknown time, which is zero, stays unknown.
func After(t time.Time, span time.Duration) time.Time {
	if t.IsZero() {
		return t
	}
	return t.Add(span)
}

// Later returns the later of two times.
func Later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// Sooner returns the earlier of two times, where zero means never.
func Sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
