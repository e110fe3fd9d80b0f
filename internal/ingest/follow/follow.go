// Package follow reads log files as they grow, across rotations and restarts.
//
// It holds unfinished files open (handle.go), so that a rename or a deletion loses nothing, and knows a
// file by samples of its content, so that it can carry on in a copy or a compressed copy.
//
// Plain text is read from a byte offset (read.go). Any other form goes through the reader that scan
// uses, either as a part of its log (decoded.go) or, if it is an archive, as many logs (bundle.go).
package follow

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/tocsin/tocsin/internal/ingest/debugbundle"
	"github.com/tocsin/tocsin/internal/ingest/document"
	"github.com/tocsin/tocsin/internal/ingest/source"
)

const (
	// grace is how long a rotated file stays open after its last write, for a writer that reopens late.
	// A last line waits as long for its newline.
	grace = 5 * time.Second
	// searchInterval bounds the wait for a change that leaves its folder's time alone.
	searchInterval = 3 * time.Second
	// searchCostPerLog stretches that interval, so that searching takes a small share of the time.
	searchCostPerLog = 5 * time.Millisecond
	// clockSlack covers the lag of the coarse clock that file systems stamp files with.
	clockSlack = 50 * time.Millisecond
	// absenceLimit is how long the position of a log that vanished is kept for its return.
	absenceLimit = 24 * time.Hour
)

// Options say which files to follow, and from where.
type Options struct {
	// Globs are paths or doublestar patterns. They need not match anything yet.
	Globs []string
	// Since is the lookback: a log with no position starts at its oldest file that was modified
	// at or after it.
	Since time.Time
	// Positions are the last positions of an earlier run, by stream name.
	Positions map[string][]byte
}

type follower struct {
	globs []string
	since time.Time
	now   func() time.Time

	folders  folders
	searched time.Time
	streams  []*stream
	bundles  map[string]*bundle // The key is the archive's path.
	absent   map[string]absence
	problems []error
	// unmatched are the globs that named no log at the last search.
	unmatched []string

	descriptors descriptors
	// known holds every file that has a bookmark, so that a new file need not be compared with each.
	known map[fileID]bool

	gaps, truncated int
	window          []byte // The streams share this buffer, since they are read one at a time.
}

// absence is the position of a log that has no stream now.
type absence struct {
	position
	since time.Time
}

// Open returns a source with one stream for each log that the globs match.
func Open(options Options) (source.Source, error) {
	return open(options, time.Now)
}

func open(options Options, now func() time.Time) (source.Source, error) {
	f := &follower{since: options.Since, now: now, absent: map[string]absence{}, bundles: map[string]*bundle{}}
	f.descriptors.limit = descriptorLimit()
	for _, glob := range options.Globs {
		if glob == "" || !isLiteral(glob) && !doublestar.ValidatePathPattern(glob) {
			return nil, fmt.Errorf("%q is not a path or a valid pattern: check its brackets and braces", glob)
		}
		f.globs = append(f.globs, filepath.Clean(glob))
	}
	for name, data := range options.Positions {
		if saved, ok := decodePosition(data); ok {
			f.absent[name] = absence{position: saved, since: now()}
		} else if f.wants(name) {
			f.gaps++
		}
	}
	f.search()
	f.since = f.since.Add(-clockSlack) // A file made just after Open must not look older.
	return f, nil
}

func (f *follower) Poll() []source.Stream {
	if f.now().Sub(f.searched) >= searchInterval+time.Duration(len(f.streams))*searchCostPerLog || f.folders.changed() {
		f.search()
	}
	f.streams = slices.DeleteFunc(f.streams, func(s *stream) bool {
		if !s.ended() {
			return false
		}
		f.absent[s.name] = absence{position: s.position(), since: f.now()}
		return true
	})
	// An archive is unpacked here and not in a Read, so that its logs are returned at once.
	f.updateBundles()
	streams := make([]source.Stream, 0, len(f.streams))
	for _, s := range f.streams {
		streams = append(streams, s)
	}
	return append(streams, f.memberStreams()...)
}

// search matches the globs, starts a stream for each new log and brings the others up to date.
func (f *follower) search() {
	f.searched = f.now()
	f.folders = folders{}
	f.problems = nil
	maps.DeleteFunc(f.absent, func(_ string, a absence) bool { return f.searched.Sub(a.since) > absenceLimit })
	f.listKnown()
	for _, s := range f.streams {
		s.stale = true
		s.update()
	}
	matched := f.matchAll()
	var bundles debugbundle.Index
	for _, name := range f.newLogs(matched) {
		path := splitAbsolute(name)
		if debugbundle.MayHold(path) {
			bundles.AddFoldersAbove(path)
		}
		inBundle := bundles.File(path)
		if inBundle.Dump && !isLiteral(matched[name]) {
			continue
		}
		s := f.newStream(name)
		s.glob = matched[name]
		s.origin = f.originOf(s.glob, inBundle.HostPath)
		s.origin.Host = cmp.Or(inBundle.Node, s.origin.Host)
		s.update()
		f.streams = append(f.streams, s)
	}
	slices.SortFunc(f.streams, func(a, b *stream) int { return strings.Compare(a.name, b.name) })
	for _, glob := range f.globs {
		if isLiteral(glob) {
			f.checkLiteral(glob)
		}
	}
}

func (f *follower) listKnown() {
	f.known = map[fileID]bool{}
	for _, s := range f.streams {
		for _, p := range s.parts {
			f.known[p.ID] = true
		}
		for _, m := range s.lost {
			f.known[m.ID] = true
		}
	}
	for _, a := range f.absent {
		for _, m := range a.Files {
			f.known[m.ID] = true
		}
	}
}

func (f *follower) newStream(name string) *stream {
	s := &stream{follower: f, name: name, horizon: f.since, stale: true, moved: true}
	saved, known := f.absent[name]
	if !known {
		return s
	}
	delete(f.absent, name)
	s.horizon = saved.Horizon
	for _, m := range saved.Files {
		s.parts = append(s.parts, &part{bookmark: m})
	}
	return s
}

func (f *follower) Status() source.Status {
	all := slices.Clone(f.problems)
	for _, s := range f.streams {
		all = append(all, s.problems...)
		for _, p := range s.parts {
			if p.problem != nil {
				all = append(all, p.problem)
			}
			isNoLog := errors.Is(p.damage, errBinary) || errors.Is(p.damage, document.ErrUnknownShape)
			if p.damage != nil && (!isNoLog || s.expectsText()) {
				all = append(all, p.damage)
			}
		}
	}
	for _, b := range f.bundles {
		all = append(all, b.problems...)
	}
	slices.SortFunc(all, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	all = slices.CompactFunc(all, func(a, b error) bool { return a.Error() == b.Error() })
	return source.Status{Problems: all, Unmatched: f.unmatched, Gaps: f.gaps, Truncated: f.truncated}
}

func (f *follower) Close() error {
	for _, s := range f.streams {
		for _, p := range s.parts {
			p.close()
		}
	}
	for _, b := range f.bundles {
		b.closeSpool()
	}
	f.streams = nil
	clear(f.bundles)
	return nil
}
