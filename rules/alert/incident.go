package alert

import (
	"cmp"
	"time"
)

// Incident is one fault and all the alerts that followed from it, as it stands at some moment. Secrets in
// it are masked. Its times are in UTC, and zero if the logs have none.
type Incident struct {
	// ID stays the same while the incident grows. When two prove to be one, the older one's ID survives.
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Severity Severity `json:"severity"`
	// Status is firing while any of its alerts is.
	Status   Status    `json:"status"`
	StartsAt time.Time `json:"starts_at,omitzero"`
	EndsAt   time.Time `json:"ends_at,omitzero"`

	Cause string   `json:"cause,omitempty"`
	Fix   string   `json:"fix,omitempty"`
	Links []string `json:"links,omitempty"`
	// Culprits is empty if the logs do not tell. Cause then says which log would.
	Culprits []Culprit `json:"culprits"`
	// Planned means that it all follows from a stop that someone asked for, and that no service suffered.
	Planned bool `json:"planned,omitempty"`

	Hosts    []string `json:"hosts"` // These raised its alerts.
	Products []string `json:"products"`
	// Root is the ID of the alert that shows the root cause. A killed server logs nothing, and has none.
	Root   string   `json:"root,omitempty"`
	Alerts []string `json:"alerts"` // These IDs are in the order in which the alerts fired.

	// Changes are what happened shortly before it, and Timeline runs from its first sign to its end.
	Changes  []Moment `json:"changes,omitempty"`
	Timeline []Moment `json:"timeline"`

	// MergedInto is set only on the last report of an incident that proved to be a part of another.
	MergedInto string `json:"merged_into,omitempty"`
}

// Culprit is a machine at fault.
type Culprit struct {
	// Host is the name that its own alerts would carry. It is empty if only its address is known.
	Host    string `json:"host,omitempty"`
	Address string `json:"address,omitempty"`
	Product string `json:"product,omitempty"`
	// Why says how it is known.
	Why string `json:"why"`
}

// Moment is something that happened on a host.
type Moment struct {
	Time    time.Time `json:"time,omitzero"`
	Host    string    `json:"host,omitempty"`
	Product string    `json:"product,omitempty"`
	What    string    `json:"what"`
}

// WorstFirst orders incidents by severity, then the firing before the resolved, then by their start.
func WorstFirst(a, b Incident) int {
	return cmp.Or(
		b.Severity.rank()-a.Severity.rank(),
		cmp.Compare(a.Status, b.Status),
		a.StartsAt.Compare(b.StartsAt),
		cmp.Compare(a.ID, b.ID),
	)
}
