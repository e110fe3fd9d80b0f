// Package watch follows logs, runs the rules over them and delivers the alerts, from one goroutine.
//
// It pulls from its sources, so it always knows exactly which lines the engine has seen. That is what
// lets positions, rule state and undelivered alerts be saved as one.
package watch

import (
	"context"
	"errors"
	"hash/maphash"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tocsin/tocsin/internal/app/checkpoint"
	"github.com/tocsin/tocsin/internal/output/deliver"
	"github.com/tocsin/tocsin/rules"
)

const (
	pollInterval = 100 * time.Millisecond
	// idleInterval is for when nothing is on its way to the engine. Waking is most of an idle watch's cost.
	idleInterval    = 300 * time.Millisecond
	refreshInterval = 30 * time.Second
	// clockLag keeps the engine's time behind the records that are still on their way to it.
	clockLag = time.Second
	// flushTimeout is how long an exit waits for the sinks. What is left is saved.
	flushTimeout = 3 * time.Second
)

// Watch is one running follower. Its methods are safe for concurrent use.
type Watch struct {
	log     *slog.Logger
	store   *checkpoint.Store // nil if no state is kept
	reloads chan reload
	ready   chan struct{}
	stepped atomic.Pointer[time.Time]

	mu         sync.Mutex // guards the rest
	options    Options
	engine     *rules.Engine
	dispatcher *deliver.Dispatcher
	feeds      []*feed
	streams    []*stream
	byName     map[string]*stream
	parked     map[string]checkpoint.Stream // saved logs that no source has shown yet
	twins      twins
	recent     recent

	catchingUp bool // the logs have not yet all been read to their end
	history    history
	dirty      bool // there is something to save
	saving     saving

	refreshed time.Time

	duplicates   uint64
	reloadFailed bool
}

// New opens the state folder, if one is named, and the sources. The watch must then be run.
func New(options Options, stateDir string, log *slog.Logger) (_ *Watch, err error) {
	w := &Watch{
		log: log, reloads: make(chan reload), ready: make(chan struct{}), options: options, engine: rules.NewEngine(options.Rules),
		byName: map[string]*stream{}, parked: map[string]checkpoint.Stream{}, twins: twins{seed: maphash.MakeSeed()},
	}
	w.stepped.Store(new(time.Now()))
	if w.dispatcher, err = deliver.New(options.delivery(log)); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, w.close())
		}
	}()
	if stateDir != "" {
		if w.store, err = checkpoint.Open(stateDir, log); err != nil {
			return nil, err
		}
	}
	watched, err := w.restore()
	if err != nil {
		return nil, err
	}
	w.beginHistory(watched)
	w.feeds, err = openFeeds(&options.Sources, w.saving.consistent.Positions(), w.history.oldest)
	return w, err
}

// Run follows the logs until ctx ends. It then sends and saves what it has, and releases everything.
func (w *Watch) Run(ctx context.Context) error {
	pause := time.NewTimer(0)
	defer pause.Stop()
	for ctx.Err() == nil {
		switch caughtUp := w.step(); {
		case !caughtUp:
			pause.Reset(0)
		case w.idle():
			pause.Reset(idleInterval)
		default:
			pause.Reset(pollInterval)
		}
		reloads := w.reloads
		if w.catchingUp {
			reloads = nil
		}
		select {
		case <-ctx.Done():
		case <-pause.C:
		case r := <-reloads:
			r.done <- w.reload(r.options)
		}
	}
	return w.stop(context.WithoutCancel(ctx))
}

func (w *Watch) idle() bool {
	return !slices.ContainsFunc(w.streams, func(s *stream) bool { return len(s.queue) > 0 || time.Since(s.arrived) < time.Second })
}

// step does one slice of work, and reports whether the logs are caught up.
func (w *Watch) step() bool {
	w.mu.Lock()
	now := time.Now()
	w.poll()
	caughtUp := w.merge(now)
	w.noteProgress(now)
	if caughtUp {
		w.keepTime(now)
	}
	if !w.catchingUp && now.Sub(w.refreshed) >= refreshInterval {
		w.refresh(now)
	}
	due := w.saveDue(now)
	positioned := !w.catchingUp
	w.mu.Unlock()
	if due {
		w.save()
	}
	if positioned && w.Ready() != nil {
		close(w.ready)
	}
	return caughtUp
}

func (w *Watch) noteProgress(now time.Time) {
	w.stepped.Store(&now)
	for _, f := range w.feeds {
		w.checkSight(f, now)
		behind := false
		for _, s := range w.streams {
			behind = behind || s.feed == f && !s.caughtUp
		}
		if !behind {
			f.behindSince = time.Time{}
		} else if f.behindSince.IsZero() {
			f.behindSince = now
		}
	}
}

// keepTime moves the engine by the wall clock, which is right only when nothing is left to read.
func (w *Watch) keepTime(now time.Time) {
	w.publish(w.engine.Advance(now.Add(-clockLag)))
	if w.catchingUp {
		w.endCatchUp(now)
	}
	if w.history.alerts != nil && !now.Before(w.history.until) {
		w.releaseHistory()
	}
}

func (w *Watch) publish(changes []rules.Alert) {
	for _, alert := range changes {
		w.recent.note(alert)
		w.dirty = true
		if !w.withholds(alert) {
			w.notify(alert)
		}
	}
}

func (w *Watch) notify(alert rules.Alert) { w.dispatcher.Notify([]rules.Alert{alert}) }

func (w *Watch) refresh(now time.Time) {
	w.refreshed = now
	w.recent.forget(now)
	w.dispatcher.Refresh(w.open())
}

func (w *Watch) stop(ctx context.Context) error {
	w.mu.Lock()
	if !w.catchingUp {
		w.poll()
		w.merge(time.Now())
		for _, s := range w.streams {
			if s.caughtUp {
				s.parser.Flush()
			}
		}
		w.drain()
		w.releaseHistory()
	}
	w.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, flushTimeout)
	defer cancel()
	if w.dispatcher.Flush(ctx) != nil {
		fate := "they will be sent after the next start"
		if w.store == nil {
			fate = "with no state folder, they are lost"
		}
		w.log.Warn("some alerts could not be delivered; " + fate)
	}
	w.dispatcher.Close()
	if w.store != nil {
		w.save()
	}
	return w.close()
}

func (w *Watch) close() error {
	w.dispatcher.Close()
	err := closeFeeds(w.feeds)
	if w.store != nil {
		err = errors.Join(err, w.store.Close())
	}
	return err
}
