package deliver

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/sinks"
)

const (
	defaultQueueSize = 100_000
	defaultHold      = 10 * time.Second
	// Alertmanager notifies only of what still fires when a new group's wait is over: by default, 30 s.
	defaultMinFiring = 35 * time.Second
)

// Options configures a Dispatcher. A zero number means the default.
type Options struct {
	Targets []Target
	// Incidents gives the sinks that notify the alerts that stand for incidents, in place of the alerts in them.
	Incidents bool
	// Host names this process in the alert about dropped critical alerts.
	Host string
	// Explainable reports whether another rule can explain this one's alerts, as rules.Set.Explainable does.
	Explainable func(ruleID string) bool
	Logger      *slog.Logger // It may be nil.

	// QueueSize is how many undelivered changes, and how many firing alerts, are kept for each sink.
	QueueSize int
	// Hold is how long an explainable alert waits for its cause.
	Hold time.Duration
	// MinFiring is the least time for which a live episode fires in Alertmanager. One that had
	// ended over a minute before Alertmanager heard of it fires for at least five minutes.
	MinFiring time.Duration
}

// Target is a sink and what it is to receive.
type Target struct {
	// Name keys the sink's queue across reloads and restarts, and appears in logs and metrics. It must
	// be unique and hold no secret: see [Name].
	Name string
	Sink sinks.Sink
	// Style says how the sink is fed. The default is [ChangeLog].
	Style Style
	// MinSeverity is the least severity that the sink gets. If it is empty, the sink gets all.
	MinSeverity rules.Severity
}

// Name returns a stable name for the sink of a kind at a URL, such as "slack:hooks.slack.com:1f0c93ab".
// It shows only the URL's host, and does not change with the URL's password.
func Name(kind, rawURL string) string {
	u, err := url.Parse(rawURL)
	if err != nil {
		return kind
	}
	u.User = nil
	sum := sha256.Sum256([]byte(u.String()))
	return fmt.Sprintf("%s:%s:%x", kind, u.Host, sum[:4])
}

func (o Options) withDefaults() Options {
	o.QueueSize = cmp.Or(o.QueueSize, defaultQueueSize)
	o.Hold = cmp.Or(o.Hold, defaultHold)
	o.MinFiring = cmp.Or(o.MinFiring, defaultMinFiring)
	o.Targets = slices.Clone(o.Targets)
	for i, target := range o.Targets {
		o.Targets[i].Style = cmp.Or(target.Style, ChangeLog)
	}
	if o.Logger == nil {
		o.Logger = slog.New(slog.DiscardHandler)
	}
	if o.Explainable == nil {
		o.Explainable = func(string) bool { return false }
	}
	return o
}

func (o Options) check() error {
	if o.QueueSize < 0 || o.Hold < 0 || o.MinFiring < 0 {
		return errors.New("the queue size, hold and minimum firing time cannot be negative")
	}
	seen := map[string]bool{}
	for _, target := range o.Targets {
		switch {
		case target.Name == "" || target.Sink == nil:
			return errors.New("every target needs a name and a sink")
		case seen[target.Name]:
			return fmt.Errorf("sink %s is configured twice", target.Name)
		case target.MinSeverity != "" && !target.MinSeverity.AtLeast(rules.Info):
			return fmt.Errorf("sink %s: minimum severity %q is not info, warning or critical", target.Name, target.MinSeverity)
		}
		seen[target.Name] = true
	}
	return nil
}
