package rules

import "time"

// A detector decides when a group's matches amount to an alert. It keeps all of its state in the
// episode, so that a snapshot has it.
type detector interface {
	// observe is shown each match before the episode counts it.
	observe(ep *episode, r *record) verdict
	// due returns when an episode that has not fired runs out, and whether that fires it.
	due(ep *episode, rule *Rule) (at time.Time, fires bool)
}

// A follower is a detector with a "then".
type follower interface {
	follow(ep *episode, at time.Time) verdict
}

type verdict uint8

const (
	counts    verdict = iota // the record belongs to the episode
	tallied                  // as counts, but it is not worth keeping as evidence
	fires                    // and the condition is met
	ignored                  // the record says nothing
	satisfied                // all is well: the episode is over, and a match begins another
)

// progress is the state of the detectors. It is a stored format.
type progress struct {
	Window  []hit     `json:"window,omitempty"`
	Holding time.Time `json:"holding,omitzero"` // since when the threshold has been met
	Armed   time.Time `json:"armed,omitzero"`
	Anchor  Sample    `json:"anchor,omitzero"` // what a decay is measured from
}

// firstMatch is the detector of a rule that names none.
type firstMatch struct{}

func (firstMatch) observe(*episode, *record) verdict { return fires }

func (firstMatch) due(ep *episode, _ *Rule) (time.Time, bool) { return ep.LastSeen, false }

// after adds to a time that may be unknown.
func after(t time.Time, span time.Duration) time.Time {
	if t.IsZero() {
		return t
	}
	return t.Add(span)
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
