// Package scan analyses stored logs: it reads files, folders and archives, merges their records by
// time and runs the rules over them.
//
// A scan has two phases. The first parses the files in parallel, and keeps the records that some
// rule wants and marks of each host's time. The second sorts those, drops the copies among them and
// feeds one engine. So neither the order of the input nor the number of workers shows in the result.
package scan

import (
	"context"
	"runtime"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// Run scans the inputs with the rules of set. Input that cannot be read is no error, but one of the
// result's problems. When ctx ends, Run stops reading and analyses what it has.
func Run(ctx context.Context, set *rules.Set, options Options) (*Result, error) {
	return run(ctx, set, options, runtime.GOMAXPROCS(0), sortMemory)
}

func run(ctx context.Context, set *rules.Set, options Options, workers, memory int) (*Result, error) {
	kept := &sorter{memory: memory}
	defer kept.close()
	r := newReading(options)
	result, err := r.readAll(ctx, workers, func(log *logFile) consumer {
		return &selector{log: log, set: set, sorter: kept}
	})
	if err != nil {
		return nil, err
	}
	return result, analyse(kept, set, result)
}

// Events calls visit with every record, log by log, as it is read. The event is valid only during
// the call. An error from visit ends the reading and is returned. The result has no alerts.
func Events(ctx context.Context, options Options, visit func(*parser.Event) error) (*Result, error) {
	r := newReading(options)
	r.keepAllText = true
	return r.readAll(ctx, 1, func(*logFile) consumer { return visitor(visit) })
}

type visitor func(*parser.Event) error

func (v visitor) record(e *parser.Event, _ *hostClock) error { return v(e) }
func (visitor) mark(string, instant) error                   { return nil }
