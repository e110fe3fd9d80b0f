package detect

import (
	"math"
	"time"
)

const (
	// MaxSpikeWindow is the most records that a window holds, and so the highest level that can be passed.
	MaxSpikeWindow = 10_000
	// spikeAdapts is how far a level moves toward a higher count that did not fire, once a window.
	spikeAdapts = 0.05
	// spikeLeadUp is how near to firing the count must be for a record to be worth keeping as evidence.
	spikeLeadUp = 5
)

// Spike fires when a pattern comes much more often than it used to.
type Spike struct {
	Learn, Within time.Duration
	Factor        float64
	MinCount      int
}

// LearningPeriod implements [Learner].
func (s Spike) LearningPeriod() time.Duration { return s.Learn }

// Wants takes every match, since any of them may be the start of a spike.
func (Spike) Wants(Input) bool { return true }

// Observe implements [Detector].
func (s Spike) Observe(state *State, in Input) Result {
	if in.Time.IsZero() {
		return Result{Verdict: Ignored}
	}
	window := state.Window
	for len(window) > 0 && (in.Time.Sub(window[0].Time) >= s.Within || len(window) >= MaxSpikeWindow) {
		window = window[1:]
	}
	window = append(window, Hit{Time: in.Time})
	state.Window = window
	count := float64(len(window))
	stats := in.Baseline.Stats
	needed := max(float64(s.MinCount), s.Factor*max(math.Floor(stats.Level), 1))
	spiking := count >= needed
	switch {
	case in.Baseline.Learning:
		stats.Level = max(stats.Level, count)
		return Result{Verdict: Tallied}
	case in.Fired && spiking:
		return Result{Verdict: Counts}
	case in.Fired:
		// The usual trickle must not keep the alert open.
		return Result{Verdict: Ignored}
	case spiking:
		// The episode is the window, and not the trickle before it.
		return Result{Verdict: Fires, Since: window[0].Time, Earlier: len(window) - 1}
	case count > stats.Level && in.Time.Sub(state.Holding) >= s.Within:
		stats.Level += spikeAdapts * (count - stats.Level)
		state.Holding = in.Time
	}
	if needed-count >= spikeLeadUp {
		return Result{Verdict: Tallied}
	}
	return Result{Verdict: Counts}
}

// Due implements [Detector].
func (s Spike) Due(_ *State, lastSeen time.Time, _ time.Duration) (time.Time, bool) {
	return After(lastSeen, s.Within), false
}

// Describe implements [Detector].
func (Spike) Describe() string {
	return "it fires if the pattern comes far more often than usual"
}

// Traits implements [Detector].
func (Spike) Traits() Traits { return Traits{} }
