package detect

import (
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules/alert"
	"github.com/tocsin/tocsin/rules/internal/match"
)

const (
	// decayFall is the share of its value that a sample must have lost.
	decayFall = 0.25
	// The implied deadline stands still if it moves by no more than the larger of these. Leases are in
	// whole seconds, and clocks drift.
	decaySlack      = 2 * time.Second
	decaySlackShare = 0.1

	maxSamples = 64
	// farthest keeps an absurd value from overflowing a time.Duration.
	farthest = 100 * 365 * 24 * 3600
)

// Decay fires when a value runs down toward a fixed moment.
type Decay struct {
	Field  string
	Factor float64 // the deadline is a record's time plus Factor times its value
}

func (d Decay) deadline(s alert.Sample) time.Time {
	return s.Time.Add(time.Duration(min(d.Factor*s.Seconds, farthest) * float64(time.Second)))
}

// move returns how far the deadline has moved since an earlier sample, or zero if it stands still.
func (d Decay) move(from, to alert.Sample) time.Duration {
	moved := d.deadline(to).Sub(d.deadline(from))
	if moved.Abs() <= max(decaySlack, time.Duration(decaySlackShare*float64(to.Time.Sub(from.Time)))) {
		return 0
	}
	return moved
}

// Observe implements [Detector].
func (d Decay) Observe(state *State, in Input) Result {
	value, ok := match.LoggedDuration(in.Record.Value(d.Field))
	if !ok || value < 0 || in.Time.IsZero() || in.Time.Before(in.LastSeen) {
		return Result{Verdict: Ignored}
	}
	sample := alert.Sample{Time: in.Time, Seconds: value.Seconds()}
	result := Result{Verdict: Counts}
	var moved time.Duration
	if in.Fired && len(state.Samples) > 0 {
		moved = d.move(state.Samples[len(state.Samples)-1], sample)
	}
	switch {
	case len(state.Samples) == 0:
		state.Anchor = sample
	case moved > 0, !in.Fired && d.move(state.Anchor, sample) != 0:
		return Result{Verdict: Satisfied}
	case sample.Seconds <= (1-decayFall)*state.Anchor.Seconds && sample.Seconds < state.Anchor.Seconds:
		result.Verdict = Fires
	}
	if len(state.Samples) == maxSamples {
		state.Samples = slices.Delete(state.Samples, maxSamples/2, maxSamples/2+1)
	}
	state.Samples = append(state.Samples, sample)
	// A move to earlier may be the first sample of a sound, short-lived replacement. The next one will tell.
	if (in.Fired || result.Verdict == Fires) && moved == 0 {
		result.Deadline = d.deadline(sample).Truncate(time.Second)
	}
	return result
}

// Due implements [Detector].
func (d Decay) Due(state *State, lastSeen time.Time, quiet time.Duration) (time.Time, bool) {
	return Later(lastSeen, d.deadline(state.Anchor)).Add(quiet), false
}

// Describe implements [Detector].
func (d Decay) Describe() string {
	return "it fires when " + d.Field + " runs down toward a fixed moment"
}

// Traits implements [Detector].
func (Decay) Traits() Traits { return Traits{LastsInSilence: true, PredictsDeadline: true} }
