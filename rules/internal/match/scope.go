package match

import (
	"slices"
	"strings"
	"sync/atomic"
)

// Scope is what a record says together with what one matcher captured of it, and it holds all that has been
// worked out from those. A record's repeats share its scopes, from any goroutine.
type Scope struct {
	captures []field
	ids      []string // These are the IDs of the record that the captures are from, if they hold any.
	answers  atomic.Pointer[answer]
}

// answer is one result of [Once], in a list.
type answer struct {
	value any
	next  *answer
}

// NewScope returns a scope with the captures that the record has now. It may be nil.
func (r *Record) NewScope() *Scope {
	if r.content == nil && len(r.captures) == 0 {
		return nil
	}
	s := &Scope{captures: slices.Clone(r.captures)}
	if r.content == nil {
		return s
	}
	for i := range s.captures {
		s.captures[i].value = strings.Clone(s.captures[i].value)
	}
	if slices.ContainsFunc(r.captures, func(c field) bool { return r.holdsID(c.value) }) {
		for _, id := range r.ids {
			s.ids = append(s.ids, strings.Clone(id))
		}
	}
	return s
}

// Enter gives the record the captures of a scope that was made for it, or for a repeat of it.
func (r *Record) Enter(s *Scope) {
	r.ForgetCaptures()
	if s != nil {
		r.captures = append(r.captures, s.captures...)
		for i := 0; s.ids != nil && i < len(r.captures); i++ {
			r.captures[i].value = r.withOwnIDs(r.captures[i].value, s.ids)
		}
	}
	if r.content != nil {
		r.scope = s
	}
}

// LeaveScope keeps the captures, but has [Once] neither give nor keep answers.
func (r *Record) LeaveScope() { r.scope = nil }

// ForgetCaptures drops what earlier matchers captured, so that one rule never sees another's fields.
func (r *Record) ForgetCaptures() {
	r.captures = r.captures[:0]
	r.scope = r.content
}

// Once returns what work makes of the record, or made of an earlier one that said the same. The type T names
// the question, so each caller has a type of its own. The answer must not be changed, and must share no memory
// with the record. Work must not call Once itself.
//
// Work must not read the record's Time, Host, Line or Text. It may use any matcher and any name: if one of
// those looks at the host, the timestamp or an ID that the earlier record may not share, the answer is not kept.
func Once[T any](r *Record, work func() T) T {
	s := r.scope
	if s == nil {
		return work()
	}
	for a := s.answers.Load(); a != nil; a = a.next {
		if known, ok := a.value.(T); ok {
			return known
		}
	}
	r.gaveID = false
	value := work()
	if !r.particular && !r.gaveID {
		// If two goroutines add an answer at once, one is lost, and is worked out again.
		s.answers.Store(&answer{value: value, next: s.answers.Load()})
	}
	return value
}
