package deliver

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"time"

	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/sinks"
)

const (
	defaultQueueSize = 10_000
	defaultHold      = 10 * time.Second
	// Alertmanager notifies only of what still fires when a new group's wait is over: by default, 30 s.
	defaultMinFiring = 35 * time.Second
)

// Options configures a Dispatcher. A zero number means the default.
type Options struct {
	Targets []Target
	// Explainable reports whether another rule can explain this one's alerts: rules.Set.Explainable.
	Explainable func(ruleID string) bool
	Logger      *slog.Logger // nil logs nothing

	QueueSize int           // alerts kept for each sink: 10,000
	Hold      time.Duration // how long an explainable alert waits for its cause: 10 s
	// MinFiring is the least time for which a live episode fires in Alertmanager: 35 s. One that had
	// ended over a minute before Alertmanager heard of it fires for at least five minutes.
	MinFiring time.Duration
}

// Target is a sink and what it is to receive, which also depends on its type. A *sinks.Alertmanager is
// kept up to date. A *sinks.Webhook or *sinks.Slack is notified of changes. Any other sink is a record,
// like *sinks.JSONLines: it gets every change, explained alerts too, and nothing else.
type Target struct {
	// Name keys the sink's queue across reloads and restarts, and appears in logs and metrics. It must
	// be unique and hold no secret: see [Name].
	Name        string
	Sink        sinks.Sink
	MinSeverity rules.Severity // empty lets all through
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
