// Package scan analyses stored logs: it reads files, folders and archives, merges their records by
// time and runs the rules over them.
//
// A scan has two phases. The first parses the files in parallel, and keeps the records that some
// rule wants and marks of each host's time. The second sorts those, drops the copies among them and
// feeds one engine. So neither the order of the input nor the number of workers shows in the result.
package scan

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// Run scans the inputs with the rules of set. Input that cannot be read is no error, but one of the
// result's problems. When ctx ends, Run stops reading and analyses what it has.
func Run(ctx context.Context, set *rules.Set, options Options) (*summary.Result, error) {
	return run(ctx, set, options, runtime.GOMAXPROCS(0), sortMemory)
}

func run(ctx context.Context, set *rules.Set, options Options, workers, memory int) (*summary.Result, error) {
	if isOneFile(&options) {
		engine, err := newEngine(ctx, set, options, workers, memory)
		if err != nil {
			return nil, err
		}
		if result, err := runInOrder(ctx, engine, set, options, memory); !errors.Is(err, errOutOfOrder) {
			return result, err
		}
	}
	engine, err := newEngine(ctx, set, options, workers, memory)
	if err != nil {
		return nil, err
	}
	kept := &sorter{memory: memory}
	defer kept.close()
	result, err := keep(ctx, kept, set, options, workers)
	if err != nil {
		return nil, err
	}
	return result, analyse(kept, engine, result)
}

func newEngine(ctx context.Context, set *rules.Set, options Options, workers, memory int) (*rules.Engine, error) {
	engine := rules.NewEngine(set)
	if len(options.Baseline) == 0 {
		return engine, nil
	}
	return engine, learn(ctx, engine, set, options, workers, memory)
}

// keep is the first phase.
func keep(ctx context.Context, kept *sorter, set *rules.Set, options Options, workers int) (*summary.Result, error) {
	return newReading(options).readAll(ctx, workers, func(log *logFile) consumer {
		return &selector{log: log, set: set, sorter: kept, shard: options.Shard}
	})
}

// learn refuses a baseline that it cannot read in full, since whatever it missed would seem new.
func learn(ctx context.Context, engine *rules.Engine, set *rules.Set, options Options, workers, memory int) error {
	options.Paths = options.Baseline
	options.Since = time.Time{}
	options.Until = time.Time{}
	options.Volume = false
	options.Warn = nil
	kept := &sorter{memory: memory}
	defer kept.close()
	result, err := keep(ctx, kept, set, options, workers)
	switch {
	case err != nil:
		return err
	case len(result.Problems) > 0:
		return fmt.Errorf("--baseline: %w", errors.Join(result.Problems...))
	case result.Stats.Recognized == 0 && !result.Interrupted:
		return errors.New("--baseline: it holds no Consul, Nomad, Vault or Salt record")
	}
	engine.Learn(func(yield func(*parser.Event) bool) {
		more := true
		filter := newCopyFilter(func(s *step) { more = more && (s.event == nil || yield(s.event)) })
		// Not by replay, since an iterator should yield on its caller's goroutine.
		err = kept.drain(filter.take)
		filter.flush()
	})
	return err
}

// Events calls visit with every record, log by log, as it is read. The event is valid only during
// the call. An error from visit ends the reading and is returned. The result has no alerts.
func Events(ctx context.Context, options Options, visit func(*parser.Event) error) (*summary.Result, error) {
	r := newReading(options)
	r.keepAllText = true
	return r.readAll(ctx, 1, func(*logFile) consumer { return visitor(visit) })
}

type visitor func(*parser.Event) error

func (v visitor) record(e *parser.Event, _ *hostClock) error { return v(e) }
func (visitor) mark(*hostClock, instant, instant) error      { return nil }
