package detect

import (
	"fmt"
	"hash/fnv"
	"slices"
	"time"
)

// Threshold fires on enough matches, or distinct values, within a window.
type Threshold struct {
	Count    int
	Within   time.Duration
	For      time.Duration // how long the count must be kept up
	Distinct string        // the field whose values are counted, if not the matches
}

// Observe implements [Detector].
func (t Threshold) Observe(state *State, in Input) Result {
	if in.Fired {
		return Result{Verdict: Counts}
	}
	next := Hit{Time: in.Time}
	if t.Distinct != "" {
		value := in.Record.Value(t.Distinct)
		if value == "" {
			return Result{Verdict: Counts}
		}
		digest := fnv.New64a()
		_, _ = digest.Write([]byte(value)) // Writing to a hash never fails.
		next.Value = digest.Sum64()
		if at := slices.IndexFunc(state.Window, func(h Hit) bool { return h.Value == next.Value }); at >= 0 {
			next.Time = Later(next.Time, state.Window[at].Time)
			state.Window = slices.Delete(state.Window, at, at+1)
		}
	}
	at := len(state.Window)
	for at > 0 && state.Window[at-1].Time.After(next.Time) {
		at--
	}
	state.Window = slices.Insert(state.Window, at, next)
	state.Window = state.Window[max(len(state.Window)-t.Count, 0):]

	now := state.Window[len(state.Window)-1].Time
	if len(state.Window) < t.Count || now.Sub(state.Window[0].Time) > t.Within {
		state.Holding = time.Time{}
		return Result{Verdict: Counts}
	}
	if state.Holding.IsZero() {
		state.Holding = now
	}
	if now.Sub(state.Holding) < t.For {
		return Result{Verdict: Counts}
	}
	*state = State{}
	return Result{Verdict: Fires}
}

// Due implements [Detector].
func (t Threshold) Due(_ *State, lastSeen time.Time, _ time.Duration) (time.Time, bool) {
	return After(lastSeen, t.Within), false
}

// Describe implements [Detector].
func (t Threshold) Describe() string {
	counted := "matches"
	if t.Distinct != "" {
		counted = "values of " + t.Distinct
	}
	text := fmt.Sprintf("it fires on %d %s within %s", t.Count, counted, t.Within)
	if t.For > 0 {
		text += fmt.Sprint(", kept up for ", t.For)
	}
	return text
}

// Traits implements [Detector].
func (Threshold) Traits() Traits { return Traits{} }
