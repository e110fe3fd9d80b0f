package detect

import "time"

// FirstMatch fires at once. It is the detector of a rule that names none.
type FirstMatch struct{}

// Observe implements [Detector].
func (FirstMatch) Observe(*State, Input) Result { return Result{Verdict: Fires} }

// Due implements [Detector].
func (FirstMatch) Due(_ *State, lastSeen time.Time, _ time.Duration) (time.Time, bool) {
	return lastSeen, false
}

// Describe implements [Detector].
func (FirstMatch) Describe() string {
	return "one match fires it"
}

// Traits implements [Detector].
func (FirstMatch) Traits() Traits { return Traits{} }
