package follow

import (
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/archive"
	"github.com/tocsin/tocsin/internal/ingest/logname"
	"github.com/tocsin/tocsin/internal/ingest/source"
	"github.com/tocsin/tocsin/parser"
)

// maxMembers is how many logs of one archive are followed.
const maxMembers = 1000

// bundle is a tar or zip archive that a glob matched. Each log in it is a stream.
//
// The watch loop reads all streams side by side, and an archive can be read only from front to back.
// So scan's reader reads it once, and its lines wait in a temporary file.
type bundle struct {
	entry
	// host is for the members whose own paths name none.
	host string

	due       bool // The archive has changed since it was unpacked.
	changedAt time.Time
	missing   bool

	spool    *archive.Spool
	members  map[string]*member
	problems []error
}

// addBundle starts to follow an archive, unless it is followed already.
func (f *follower) addBundle(file entry, glob string) {
	if f.bundles[file.path] == nil && f.wants(file.path) {
		host := originOf(glob, splitAbsolute(file.path).Inside("log")).Host
		f.bundles[file.path] = &bundle{entry: file, host: host, due: true}
	}
}

// updateBundles unpacks the archives that are new or have changed, and forgets those that are gone.
func (f *follower) updateBundles() {
	now := f.now()
	for path, b := range f.bundles {
		file, err := statEntry(path)
		b.missing = missing(err)
		if err == nil && (file.id != b.id || file.size != b.size || !file.modified.Equal(b.modified)) {
			b.entry = file
			b.due = true
			b.changedAt = now
		}
		switch {
		case b.missing && b.spool == nil:
			f.release(b)
			delete(f.bundles, path)
		case !b.missing && b.due && b.spool == nil && now.Sub(b.changedAt) >= grace:
			f.unpack(b)
		}
	}
}

func (f *follower) unpack(b *bundle) {
	f.release(b)
	cut := b.fill()
	if len(b.problems) > 0 && b.changedAt.IsZero() && f.now().Sub(b.modified).Abs() < grace {
		// It may still be on its way here, so it gets another try once it has been left alone.
		b.changedAt = f.now()
		b.members = nil
		b.problems = nil
		b.closeSpool()
		return
	}
	b.due = false
	f.truncated += cut
	for name, m := range b.members {
		m.resume(f.absent[name].Member)
		delete(f.absent, name)
	}
	b.closeSpoolIfRead()
}

// release ends the members' streams, and keeps their positions in case they come back.
func (f *follower) release(b *bundle) {
	for name, m := range b.members {
		f.absent[name] = absence{position: position{Member: m.given}, since: f.now()}
	}
	b.members = nil
	b.problems = nil
}

// fill reads the archive into a new spool, and returns how many lines were cut for their length.
func (b *bundle) fill() (cut int) {
	var err error
	b.spool, err = archive.NewSpool()
	if err != nil {
		b.problems = append(b.problems, fmt.Errorf("cannot read %s: %w", b.path, err))
		return 0
	}
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	b.members = map[string]*member{}
	visitor := archive.Visitor{
		Skip:     func() {},
		Progress: func(int) {},
		Problem: func(err error) {
			if len(b.problems) < maxMembers {
				b.problems = append(b.problems, fmt.Errorf("cannot read %w; %s", err, contentRemedy))
			}
		},
		Log: func(log *archive.Log, read func(func(parser.Line)) archive.Counts) {
			if len(b.members) == maxMembers {
				stop(fmt.Errorf("it holds more than %d logs: unpack it, and follow those that matter", maxMembers))
				return
			}
			cut += b.store(log, read, stop)
		},
	}
	set := archive.Find(ctx, []string{b.path}, nil)
	for _, err := range set.Problems {
		visitor.Problem(err)
	}
	for _, file := range set.Files {
		set.Read(ctx, file, visitor)
	}
	if err := context.Cause(ctx); err != nil {
		b.problems = append(b.problems, fmt.Errorf("cannot read all of %s: %w", b.path, err))
	}
	return cut
}

// store writes a log's lines to the spool, a batch at a time, and returns how many were cut.
func (b *bundle) store(log *archive.Log, read func(func(parser.Line)) archive.Counts, fail func(error)) (cut int) {
	// A tar archive can hold one name twice. The second is then read after the first.
	m := b.members[log.Name]
	if m == nil {
		m = &member{bundle: b, name: log.Name, modified: cmp.Or(log.Modified, b.modified)}
		m.origin = source.Origin{Host: log.Host, Product: log.Product}
		if log.Host == logname.LocalHost {
			m.origin.Host = b.host
		}
		b.members[log.Name] = m
	}
	var batch []parser.Line
	size := 0
	flush := func() {
		offset := b.spool.Size()
		if err := gob.NewEncoder(b.spool).Encode(batch); err != nil {
			fail(err)
		} else {
			m.batches = append(m.batches, storedBatch{offset: offset, before: m.total})
			m.total += len(batch)
		}
		batch = batch[:0]
		size = 0
	}
	counts := read(func(line parser.Line) {
		batch = append(batch, line)
		size += len(line.Text)
		if len(batch) >= batchLines || size >= batchBytes {
			flush()
		}
	})
	if len(batch) > 0 {
		flush()
	}
	return int(counts.LinesCut)
}

func (b *bundle) closeSpoolIfRead() {
	for _, m := range b.members {
		if m.unread() {
			return
		}
	}
	b.closeSpool()
}

func (b *bundle) closeSpool() {
	if b.spool != nil {
		b.spool.Close()
		b.spool = nil
	}
}

// memberStreams returns the logs of all archives, by name.
func (f *follower) memberStreams() []source.Stream {
	var streams []source.Stream
	for _, path := range slices.Sorted(maps.Keys(f.bundles)) {
		members := f.bundles[path].members
		for _, name := range slices.Sorted(maps.Keys(members)) {
			streams = append(streams, members[name])
		}
	}
	return streams
}
