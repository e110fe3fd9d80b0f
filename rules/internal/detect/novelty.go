package detect

import "time"

// Novelty fires on a pattern that it has not seen before.
type Novelty struct{ Learn time.Duration }

// LearningPeriod implements [Learner].
func (n Novelty) LearningPeriod() time.Duration { return n.Learn }

// Wants reports whether the pattern is new. It stays new for the quiet period, so that every host which
// has it at about the same time gets an alert.
func (Novelty) Wants(in Input) bool {
	known := in.Baseline
	if known.Learning {
		return false
	}
	if known.Unseen {
		known.Stats.Novel = true
		known.Stats.NovelAt = in.Time
	}
	return known.Stats.Novel && in.Time.Sub(known.Stats.NovelAt) <= known.Quiet
}

// Observe implements [Detector].
func (n Novelty) Observe(_ *State, in Input) Result {
	if in.Fired || n.Wants(in) {
		return Result{Verdict: Fires}
	}
	return Result{Verdict: Ignored}
}

// Due implements [Detector].
func (Novelty) Due(_ *State, lastSeen time.Time, _ time.Duration) (time.Time, bool) {
	return lastSeen, false
}

// Describe implements [Detector].
func (Novelty) Describe() string {
	return "it fires if the pattern is new"
}

// Traits implements [Detector].
func (Novelty) Traits() Traits { return Traits{} }
