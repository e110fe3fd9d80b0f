package detect

import "time"

// A Learner is a detector that judges a record's pattern by what it has seen before. It is shown only
// the records that no other kind of rule matches, and its rule keeps a group for each pattern.
type Learner interface {
	Detector
	// LearningPeriod is how long it only watches a host, if it was given no baseline.
	LearningPeriod() time.Duration
	// Wants reports whether a match that has no group yet is worth making one for.
	Wants(in Input) bool
}

// PatternStats is what a rule has learned of one pattern. It is a stored format.
type PatternStats struct {
	Level   float64   `json:"level,omitempty"` // the most records in one window on one host
	Novel   bool      `json:"novel,omitempty"` // whether it first came after the learning period
	NovelAt time.Time `json:"novel_at,omitzero"`
}

// Baseline is what is known of the pattern of one record.
type Baseline struct {
	Stats *PatternStats // which the detector updates
	// Learning means that the record is to be taken as normal.
	Learning bool
	// Unseen means that this is the pattern's first record.
	Unseen bool
	// Quiet is the rule's quiet period.
	Quiet time.Duration
}
