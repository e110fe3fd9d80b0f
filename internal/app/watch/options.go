package watch

import (
	"cmp"
	"log/slog"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/app/forward"
	"github.com/tocsin/tocsin/internal/output/deliver"
	"github.com/tocsin/tocsin/rules"
)

// Options are all that a reload can change.
type Options struct {
	Sources   Sources
	Rules     *rules.Set
	Targets   []deliver.Target
	MinFiring time.Duration
	// NotifyIncidents sends the notifying sinks one alert for each incident, in place of the rules' alerts.
	NotifyIncidents bool
}

// Sources say which logs to follow, and what their records leave out.
type Sources struct {
	Files       []string // These are globs.
	Journal     bool     // This follows the system's journal.
	JournalDirs []string
	Units       []string // These are followed in a journal, as well as the products' own.
	Lookback    time.Duration
	// Host is that of the records which name none. Without it, the log's path says, or else Machine.
	Host     string
	Machine  string
	Location *time.Location // Nil is the local zone.
}

// Environment is what a watch takes from outside, and keeps for its whole life.
type Environment struct {
	// Open opens the sources. The program passes [OpenSources].
	Open func(sources *Sources, positions map[string][]byte, since time.Time) ([]NamedSource, error)
	// Receivers returns the sources that other machines send to, each at its position. It may be nil.
	Receivers func(positions map[string][]byte) []NamedSource
	// Hubs are those that the watch forwards to.
	Hubs []forward.Hub
	// Now is the wall clock.
	Now func() time.Time
	// StateDir is empty if no state is to be kept.
	StateDir string
	Log      *slog.Logger
}

// ownHost is the name by which the watch speaks of itself.
func (s *Sources) ownHost() string { return cmp.Or(s.Host, s.Machine) }

func (s *Sources) equal(o *Sources) bool {
	return slices.Equal(s.Files, o.Files) && s.Journal == o.Journal && slices.Equal(s.JournalDirs, o.JournalDirs) &&
		slices.Equal(s.Units, o.Units) && s.Host == o.Host && s.Location.String() == o.Location.String()
}

func (o *Options) delivery(log *slog.Logger) deliver.Options {
	return deliver.Options{
		Targets:     o.Targets,
		Host:        o.Sources.ownHost(),
		Explainable: o.Rules.Explainable,
		Logger:      log,
		MinFiring:   o.MinFiring,
		Incidents:   o.NotifyIncidents,
	}
}
