package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/source"
	"github.com/tocsin/tocsin/parser"
)

const (
	surveyInterval = 15 * time.Second
	retryInterval  = time.Second
	// quietPositionInterval spaces the positions that only pass other programs' entries, each of
	// which costs the caller a write to disk.
	quietPositionInterval = 30 * time.Second
	maxExtraBatches       = 4
)

// Options says which journal to follow, and from where.
type Options struct {
	// Dir is a folder of journal files. Empty means the system journal.
	Dir string
	// Units are followed as well as the products' own. Each is a unit, with or without ".service",
	// or a syslog tag, and may hold the wildcards of path.Match.
	Units []string
	// Since is where to start without a saved position. Zero means the oldest entry.
	Since time.Time
	// Positions are the last positions handled, by stream name.
	Positions map[string][]byte
}

// follower is a source, and its only stream.
type follower struct {
	name     string
	dir      string
	since    time.Time
	selector *selector
	now      func() time.Time

	reader reader // It is nil while the journal is closed.
	last   cursor // This is the last entry that was handled.
	// anchored means that the reader has shown where it stands in relation to last.
	anchored bool
	inGap    bool // A gap has been counted, and no entry has been read since.
	lines    lineMaker
	pending  []parser.Line

	reported   string
	reportedAt time.Time
	surveyAt   time.Time
	retryAt    time.Time
	failures   int // This many readers have failed since one last made progress.

	// The obstacle and the flaw come from survey. The failure is that of the last reader.
	obstacle, flaw, failure error
	gaps                    int
	inspections             map[string]inspection // The key is the file's path.
}

// Open follows a journal. Its one stream is named "journal", or "journal:" and the directory.
//
// It fails if the journal is missing or forbidden. A directory that has no readable files yet, and
// whatever goes wrong later, is among the problems in Status for as long as it lasts.
func Open(options Options) (source.Source, error) {
	selector, err := newSelector(options.Units)
	if err != nil {
		return nil, err
	}
	f := &follower{name: "journal", since: options.Since, selector: selector, now: time.Now}
	f.lines.emit = f.collect
	if options.Dir != "" {
		if f.dir, err = filepath.Abs(options.Dir); err != nil {
			return nil, err
		}
		f.name += ":" + f.dir
	}

	f.last = cursor{time: options.Since}
	if saved := options.Positions[f.name]; len(saved) > 0 {
		if position, ok := parseCursor(string(saved)); !ok {
			f.countGap()
		} else if position.isEntry() || !position.time.After(f.now()) {
			f.last = position
			f.reported = string(saved)
		}
	}

	f.survey()
	var failed *fs.PathError
	mayMend := f.dir != "" && (errors.Is(f.obstacle, errNotJournal) || !errors.As(f.obstacle, &failed))
	if f.obstacle != nil && !mayMend {
		return nil, fmt.Errorf("cannot read the journal: %w", f.obstacle)
	}
	if err := checkReader(); err != nil {
		return nil, fmt.Errorf("cannot read the journal: %w", err)
	}
	return f, nil
}

func (f *follower) Name() string { return f.name }

// Origin is empty, because each entry names its own host and unit.
func (f *follower) Origin() source.Origin { return source.Origin{} }

func (f *follower) Poll() []source.Stream { return []source.Stream{f} }

func (f *follower) Status() source.Status {
	status := source.Status{Gaps: f.gaps, Truncated: f.lines.summary.Truncated}
	for _, problem := range []error{f.obstacle, f.flaw, f.failure} {
		if problem != nil {
			status.Problems = append(status.Problems, fmt.Errorf("cannot read the journal: %w", problem))
		}
	}
	return status
}

func (f *follower) Close() error {
	f.closeReader()
	return nil
}

func (f *follower) closeReader() {
	if f.reader != nil {
		f.reader.close()
		f.reader = nil
	}
}

func (f *follower) survey() {
	hadFlaw := f.flaw != nil
	f.obstacle, f.flaw = survey(f.dir)
	f.surveyAt = f.now().Add(surveyInterval)
	// A reader does not try again a file that it once failed to open.
	if f.obstacle != nil || hadFlaw && f.flaw == nil {
		f.closeReader()
	}
}

// Read calls a journal that cannot be read caught up, so that it holds back no other log. Status
// then has the problem.
func (f *follower) Read(int) source.Batch {
	if f.obstacle != nil || !f.now().Before(f.surveyAt) {
		f.survey()
	}
	caughtUp := f.obstacle != nil || f.now().Before(f.retryAt) || f.advance()
	// No position lies between the pieces of a line, so the batch runs on to its last, within reason.
	for extra := 0; f.lines.holding && !caughtUp && extra < maxExtraBatches; extra++ {
		caughtUp = f.advance()
	}
	_ = f.lines.flush() // The collect method never fails.

	batch := source.Batch{Lines: f.pending, CaughtUp: caughtUp}
	f.pending = nil
	now := f.now()
	for i := range batch.Lines {
		batch.Lines[i].Arrived = now
	}
	due := len(batch.Lines) > 0 || now.Sub(f.reportedAt) >= quietPositionInterval
	if position := f.last.encode(); due && position != f.reported {
		batch.Position = []byte(position)
		f.reported = position
		f.reportedAt = now
	}
	return batch
}

func (f *follower) collect(line parser.Line) error {
	f.pending = append(f.pending, line)
	return nil
}

// advance handles one batch of entries, and reports whether nothing more can be read now.
func (f *follower) advance() (caughtUp bool) {
	if f.reader == nil {
		reader, err := openReader(query{dir: f.dir, from: f.last, follow: true, mayWant: f.selector.mayWant})
		if err != nil {
			return f.fail(err)
		}
		f.reader = reader
		f.anchored = !f.last.isEntry()
	}
	before := f.last.text
	entries, caughtUp, err := f.reader.read()
	f.handle(entries)
	if f.last.text != before || caughtUp && err == nil {
		f.failures = 0
		f.failure = nil
	}
	switch {
	case err != nil:
		return f.fail(err)
	case caughtUp && !f.anchored:
		f.abandonCursor()
		return false
	}
	return caughtUp
}

// fail closes the reader, and reports whether the next must wait. A vacuum or a killed child causes
// a failure or two, which is no problem if a new reader then makes progress.
func (f *follower) fail(err error) (resting bool) {
	f.closeReader()
	f.survey()
	f.failures++
	if f.failures < 3 {
		return false
	}
	f.failure = err
	f.retryAt = f.now().Add(retryInterval)
	return true
}

// abandonCursor starts afresh when the journal has nothing at or after the cursor. Left there, a
// reader might not give new entries either.
func (f *follower) abandonCursor() {
	f.countGap()
	f.closeReader()
	if f.last.time.After(f.now()) {
		f.last = cursor{time: f.since}
	} else {
		f.last = cursor{time: f.last.time.Add(time.Microsecond)}
	}
}

func (f *follower) handle(entries []entry) {
	checkedSkip := false
	for i := range entries {
		e := &entries[i]
		at, ok := parseCursor(e.cursor)
		if e.damaged || !ok {
			f.countGap()
			continue
		}
		switch {
		case at.sameEntry(f.last):
			f.anchored = true
			continue
		case !f.anchored && !at.directlyFollows(f.last):
			f.countGap()
		case at.skipsFrom(f.last) && !checkedSkip:
			// Numbers are also skipped for entries in files that are not ours to read. A vacuum
			// takes the oldest first, so it has taken nothing if the last entry is still there.
			// Both readers also pass over damage without a word.
			checkedSkip = true
			if !f.stillHas(f.last) || f.damagedAfter(f.last) {
				f.countGap()
			}
		}
		f.last = at
		f.anchored = true
		f.inGap = false
		if f.selector.reportsLoss(e) {
			f.gaps++
		}
		if f.selector.wants(e) {
			_ = f.lines.add(e) // The collect method never fails.
		}
	}
}

func (f *follower) countGap() {
	if !f.inGap {
		f.gaps++
	}
	f.inGap = true
}

func (f *follower) stillHas(wanted cursor) bool {
	probe, err := openReader(query{dir: f.dir, from: wanted, mayWant: func(*entry) bool { return false }})
	if err != nil {
		return false
	}
	defer probe.close()
	entries, _, _ := probe.read() // An error leaves no entries, which is answer enough.
	if len(entries) == 0 {
		return false
	}
	found, _ := parseCursor(entries[0].cursor)
	return found.sameEntry(wanted)
}
