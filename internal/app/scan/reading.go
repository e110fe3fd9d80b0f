package scan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tocsin/tocsin/internal/ingest/archive"
	"github.com/tocsin/tocsin/internal/ingest/logname"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/parser"
)

// consumer takes what one log holds.
type consumer interface {
	// record is given each record in range, after its host's clock has seen it.
	record(*parser.Event, *hostClock) error
	// mark is told of a time that a host is known to have reached, and of when that became known.
	mark(host *hostClock, reached, known instant) error
}

// logFile is what a scan remembers of a log that it has read.
type logFile struct {
	path string
	name logname.Name
	// shared means that its path names no host, so every shard reads it for its own hosts.
	shared      bool
	newestFirst bool
	// skipped is known only at the log's end: it held no record of ours, and nothing suggested that it would.
	skipped bool
}

// reading is the first phase.
type reading struct {
	options     Options
	keepAllText bool // no text file is skipped
	started     time.Time

	mu          sync.Mutex // guards the rest, and the calls of Warn and Progress
	result      summary.Result
	read, total int64
}

func newReading(options Options) *reading {
	return &reading{options: options, started: time.Now()}
}

func (r *reading) readAll(ctx context.Context, workers int, newConsumer func(*logFile) consumer) (*summary.Result, error) {
	set := archive.Find(ctx, r.options.Paths, r.options.Stdin)
	skip := func() {}
	if r.options.Shard.counts() {
		r.result.Stats.FilesSkipped = set.Skipped
		skip = r.skip
	}
	r.total = set.Size()
	for _, err := range set.Problems {
		r.problem(err)
	}
	files := set.Files
	if workers > 1 {
		// A large file that came last would leave the other workers idle.
		slices.SortStableFunc(files, func(a, b archive.File) int { return cmp.Compare(b.Size, a.Size) })
	}

	working, stop := context.WithCancel(ctx)
	defer stop()
	var group errgroup.Group
	group.SetLimit(workers)
	for _, file := range files {
		if working.Err() != nil {
			break
		}
		group.Go(func() (failure error) {
			set.Read(working, file, archive.Visitor{
				Skip: skip, Problem: r.problem, Progress: r.progress,
				Log: func(log *archive.Log, read func(func(parser.Line)) archive.Counts) {
					failure = cmp.Or(failure, r.readLog(log, read, newConsumer, stop))
				},
			})
			return failure
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	r.result.Interrupted = ctx.Err() != nil
	slices.SortFunc(r.result.Problems, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	return &r.result, nil
}

func (r *reading) readLog(log *archive.Log, read func(func(parser.Line)) archive.Counts, newConsumer func(*logFile) consumer, stop func()) error {
	file := &logFile{path: log.Name, name: logname.Parse(log.Name), shared: log.Host == logname.LocalHost}
	if !file.shared && !r.options.Shard.has(log.Host) {
		return nil
	}
	options := parser.Options{
		Source: log.Name, Host: cmp.Or(r.options.Host, log.Host), Product: cmp.Or(r.options.Product, log.Product),
		Location: r.options.Location, Year: r.options.Year, Reference: cmp.Or(log.Modified, r.started),
	}
	t := newTally(&r.options, newConsumer(file), stop)
	t.recognizedOnly = log.Binary
	lines := newOrderedParser(options, t.event, &file.newestFirst)
	counts := read(lines.add)
	lines.flush()
	t.finish()

	expected := log.Explicit || options.Product != "" || r.keepAllText
	switch {
	case t.stats.Recognized > 0:
	case log.Binary:
		r.problem(fmt.Errorf("%s: %w", log.Name, errBinary))
		file.skipped = true
	case !expected:
		file.skipped = true
	}
	if file.shared && !r.options.Shard.counts() {
		return t.err
	}
	if file.skipped {
		r.skip()
		return t.err
	}
	t.stats.Files = 1
	t.stats.Bytes = counts.Bytes
	t.stats.Lines = counts.Lines
	t.stats.LinesCut = counts.LinesCut
	r.mu.Lock()
	defer r.mu.Unlock()
	r.result.Stats.Add(t.stats)
	r.result.Volume.Merge(&t.volume)
	return t.err
}

var errBinary = errors.New("binary data, and neither a log nor an archive of a known format")

func (r *reading) skip() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.result.Stats.FilesSkipped++
}

func (r *reading) problem(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.result.Problems = append(r.result.Problems, err)
	if r.options.Warn != nil {
		r.options.Warn(err)
	}
}

func (r *reading) progress(n int) {
	if r.options.Progress == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.read += int64(n)
	if r.total > 0 {
		r.read = min(r.read, r.total) // a live log grows
	}
	r.options.Progress(r.read, r.total)
}
