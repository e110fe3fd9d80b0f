package watch

import (
	"log/slog"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/output/deliver"
	"github.com/tocsin/tocsin/rules"
)

// Options are all that a reload can change.
type Options struct {
	Sources   Sources
	Rules     *rules.Set
	Targets   []deliver.Target
	MinFiring time.Duration
}

// Sources say which logs to follow, and what they leave out.
type Sources struct {
	Files       []string // globs
	Journal     bool     // the system's
	JournalDirs []string
	Units       []string // followed in a journal as well as the products' own
	Lookback    time.Duration
	Host        string
	Location    *time.Location // nil is the local zone
}

func (s *Sources) equal(o *Sources) bool {
	return slices.Equal(s.Files, o.Files) && s.Journal == o.Journal && slices.Equal(s.JournalDirs, o.JournalDirs) &&
		slices.Equal(s.Units, o.Units) && s.Host == o.Host && s.Location.String() == o.Location.String()
}

func (o *Options) delivery(log *slog.Logger) deliver.Options {
	return deliver.Options{Targets: o.Targets, Explainable: o.Rules.Explainable, Logger: log, MinFiring: o.MinFiring}
}
