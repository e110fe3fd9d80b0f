package watch

import (
	"context"
	"time"

	"github.com/tocsin/tocsin/internal/app/checkpoint"
	"github.com/tocsin/tocsin/rules"
)

type reload struct {
	options Options
	done    chan error
}

// Reload switches to the options that load returns, or keeps the old ones if anything is wrong with
// them. It waits until the logs have first been read to their end.
func (w *Watch) Reload(ctx context.Context, load func() (Options, error)) error {
	options, err := load()
	if err == nil {
		err = w.requestReload(ctx, options)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.reloadFailed = err != nil
	return err
}

func (w *Watch) requestReload(ctx context.Context, options Options) error {
	r := reload{options, make(chan error, 1)}
	select {
	case w.reloads <- r:
		return <-r.done
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *Watch) reload(options Options) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := time.Now()
	w.drain()
	w.releaseHistory()
	engine := rules.NewEngine(options.Rules)
	state, err := w.engine.Snapshot()
	if err == nil {
		err = engine.Restore(state)
	}
	if err != nil {
		return err
	}
	var feeds []*feed
	var streams map[string]checkpoint.Stream
	moved := !options.Sources.equal(&w.options.Sources)
	if moved {
		if streams, err = w.streamStates(now); err != nil {
			return err
		}
		positions := checkpoint.State{Streams: streams}.Positions()
		if feeds, err = openFeeds(&options.Sources, positions, now.Add(-options.Sources.Lookback)); err != nil {
			return err
		}
	}
	if err := w.dispatcher.Reload(options.delivery(w.log)); err != nil {
		_ = closeFeeds(feeds) // they were never read
		return err
	}
	w.endDropped(engine, now)
	w.options = options
	w.engine = engine
	w.dirty = true
	if moved {
		w.switchFeeds(feeds, streams, now)
	}
	w.refresh(now)
	return nil
}

// endDropped resolves the alerts of the rules that a reload has removed or changed.
func (w *Watch) endDropped(next *rules.Engine, now time.Time) {
	kept := map[string]bool{}
	for _, alert := range next.Open() {
		kept[alert.ID] = true
	}
	for _, alert := range w.engine.Open() {
		if !kept[alert.ID] {
			alert.Status = rules.Resolved
			alert.EndsAt = now.UTC()
			alert.EndReason = rules.Quiet
			w.notify(alert)
		}
	}
}

func (w *Watch) switchFeeds(feeds []*feed, streams map[string]checkpoint.Stream, now time.Time) {
	for _, old := range w.feeds {
		w.endBlindness(old, now)
	}
	if err := closeFeeds(w.feeds); err != nil {
		w.log.Warn("cannot close a source", "cause", err)
	}
	w.feeds = feeds
	w.streams = nil
	w.byName = map[string]*stream{}
	w.parked = streams
	w.beginHistory(now)
}
