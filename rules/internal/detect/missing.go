package detect

import (
	"fmt"
	"time"
)

// Missing fires when a match is not followed by "then". A heartbeat is both: as "then" it ends the
// episode, and as a match it begins the next.
type Missing struct{ Within time.Duration }

// Observe implements [Detector].
func (Missing) Observe(state *State, in Input) Result {
	if state.Armed.IsZero() {
		state.Armed = in.Time
	}
	return Result{Verdict: Counts}
}

// Follow implements [Follower].
func (Missing) Follow(*State, time.Time) Verdict { return Satisfied }

// Due implements [Detector].
func (m Missing) Due(state *State, _ time.Time, _ time.Duration) (time.Time, bool) {
	return After(state.Armed, m.Within), true
}

// Describe implements [Detector].
func (m Missing) Describe() string {
	return fmt.Sprint(`it fires unless "then" follows within `, m.Within)
}

// Traits implements [Detector].
func (Missing) Traits() Traits { return Traits{LastsInSilence: true, MatchIsHarmless: true} }
