package summary

import (
	"time"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// Trace is what the logs say about one ID.
type Trace struct {
	// IDs holds the one that was asked for, and then those that it led to.
	IDs []TracedID
	// Steps are in order of time.
	Steps []Step
	// Read says what was read. It has no alerts.
	Read *Result

	// StepsOmitted counts the latest records, which were too many to keep.
	StepsOmitted int
	// Unfollowed means that more IDs were too many, or too far from the first.
	Unfollowed bool
}

// TracedID is an ID, and what it names if a record shows that.
type TracedID struct{ Value, Kind string }

// Step is a record that mentions one of the IDs. Its text is on one line, with its secrets masked.
type Step struct {
	rules.Evidence
	Host, Product string
	Level         parser.Level
	// Repeats counts the later records like it, the last of which was at Until.
	Repeats int
	Until   time.Time
}
