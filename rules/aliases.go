package rules

import "github.com/tocsin/tocsin/rules/alert"

// The data types are defined in package alert, which documents their fields.
type (
	// Alert is one episode of one rule, as it stands at some moment.
	Alert = alert.Alert
	// Incident is one fault and all the alerts that followed from it.
	Incident = alert.Incident
	// Error is the error that a record reports, in its parts.
	Error = alert.Error
	// LikelyCause is an earlier error, with what its reason shows.
	LikelyCause = alert.LikelyCause
	// Evidence is a record that an alert rests on.
	Evidence = alert.Evidence
	// Sample is one value of a decaying duration.
	Sample = alert.Sample
	// Pattern is a kind of warning or error that no rule knows.
	Pattern = alert.Pattern
	// Severity says how urgent an alert is.
	Severity = alert.Severity
	// Status is the stage that an episode has reached.
	Status = alert.Status
	// EndReason says why an episode ended.
	EndReason = alert.EndReason
)

// The severities, from least to most urgent. Critical means "wake someone".
const (
	Info     = alert.Info
	Warning  = alert.Warning
	Critical = alert.Critical
)

// The stages of an episode. Pending means that a rule's lines were seen but its condition was not met.
const (
	Pending  = alert.Pending
	Firing   = alert.Firing
	Resolved = alert.Resolved
)

// An episode ends on a recovery line, or when its lines have stopped for the rule's quiet period.
const (
	Recovered = alert.Recovered
	Quiet     = alert.Quiet
)

// Brief is enough of a firing alert to count it by.
type Brief = alert.Brief
