package spec

import (
	"github.com/tocsin/tocsin/rules/alert"
	"github.com/tocsin/tocsin/rules/internal/match"
)

// Notes are what an episode keeps of its records for its diagnosis. They are masked, and are a stored format.
// Their maps are replaced and never changed, so a copy of them is safe.
type Notes struct {
	// Error holds the fields of one record's error, so that a target is never shown with another's reason.
	Error map[string]string `json:"error,omitempty"`
}

// Take notes a record that an episode counts. The error that is kept is that of the record which fired
// the rule. Another record's stands in only if that one has none, or none whose reason is known.
func (n *Notes) Take(r *match.Record, fired bool) {
	known := n.Error["error.kind"] != ""
	switch {
	case fired && known:
	case r.Value("error.kind") != "":
		n.Error = errorOf(r)
	case known || fired && n.Error != nil:
	case r.Value("error.reason") != "":
		n.Error = errorOf(r)
	}
}

func errorOf(r *match.Record) map[string]string {
	fields := map[string]string{}
	for _, name := range r.ErrorNames() {
		if value := r.Shown(name); value != "" {
			fields[name] = match.SafeValue(name, value)
		}
	}
	return fields
}

// Fill gives an alert what the notes say.
func (n *Notes) Fill(a *alert.Alert, values map[string]string) {
	for name, value := range n.Error {
		values[name] = value
	}
	a.Error = alert.Error{
		Operation: n.Error["error.operation"],
		Target:    n.Error["error.target"],
		Reason:    n.Error["error.reason"],
		Kind:      n.Error["error.kind"],
	}
}
