package detect

import (
	"fmt"
	"time"
)

// Sequence fires when a match is followed by "then".
type Sequence struct{ Within time.Duration }

// Observe implements [Detector].
func (Sequence) Observe(state *State, in Input) Result {
	state.Armed = Later(state.Armed, in.Time)
	return Result{Verdict: Counts}
}

// Follow implements [Follower].
func (s Sequence) Follow(state *State, at time.Time) Verdict {
	if at.Sub(state.Armed) > s.Within && !state.Armed.IsZero() {
		return Ignored
	}
	return Fires
}

// Due implements [Detector].
func (s Sequence) Due(state *State, _ time.Time, _ time.Duration) (time.Time, bool) {
	return After(state.Armed, s.Within), false
}

// Describe implements [Detector].
func (s Sequence) Describe() string {
	return fmt.Sprint(`it fires if "then" follows within `, s.Within)
}

// Traits implements [Detector].
func (Sequence) Traits() Traits { return Traits{} }
