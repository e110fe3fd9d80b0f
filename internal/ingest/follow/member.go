package follow

import (
	"encoding/gob"
	"fmt"
	"sort"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/source"
	"github.com/tocsin/tocsin/parser"
)

// member is the stream of one log in an archive.
type member struct {
	bundle   *bundle
	name     string
	origin   source.Origin
	modified time.Time

	batches []storedBatch
	total   int // This is how many lines the batches hold.
	given   memberPosition
}

// storedBatch is a run of lines in the archive's spool.
type storedBatch struct {
	offset int64
	before int // This many of the log's lines come before it.
}

// memberPosition counts the lines that were given. The samples of the first and the last of them tell
// a log that has grown from another log of the same name.
type memberPosition struct {
	Lines int    `json:"lines"`
	First sample `json:"first"`
	Last  sample `json:"last"`
}

func (m *member) Name() string { return m.name }

func (m *member) Origin() source.Origin { return m.origin }

func (m *member) unread() bool { return m.given.Lines < m.total }

func (m *member) Read(int) source.Batch {
	if !m.unread() {
		return source.Batch{CaughtUp: true}
	}
	lines := m.linesFrom(m.given.Lines)
	batch := source.Batch{Lines: lines, Modified: m.modified}
	if len(lines) > 0 {
		if m.given.Lines == 0 {
			m.given.First = sampleOf(0, []byte(lines[0].Text))
		}
		m.given.Last = sampleOf(0, []byte(lines[len(lines)-1].Text))
		m.given.Lines += len(lines)
		batch.Position = position{Member: m.given}.encode()
	}
	batch.CaughtUp = !m.unread()
	if batch.CaughtUp {
		m.bundle.closeSpoolIfRead()
	}
	return batch
}

// resume goes on from a position, if that belongs to this log.
func (m *member) resume(saved memberPosition) {
	if saved.Lines > 0 && m.hasLine(0, saved.First) && (saved.Lines > m.total || m.hasLine(saved.Lines-1, saved.Last)) {
		m.given = saved
	}
}

// hasLine reports whether a line begins with the sampled text. The line may have been half written
// when an earlier archive was made.
func (m *member) hasLine(index int, want sample) bool {
	lines := m.linesFrom(index)
	if len(lines) == 0 {
		return false
	}
	same, _ := want.check(strings.NewReader(lines[0].Text))
	return same
}

// linesFrom returns the line at an index, and the rest of its batch. If the spool cannot be read, it
// notes the problem and ends the log there.
func (m *member) linesFrom(index int) []parser.Line {
	if index >= m.total {
		return nil
	}
	stored := m.batches[sort.Search(len(m.batches), func(i int) bool { return m.batches[i].before > index })-1]
	var lines []parser.Line
	if err := gob.NewDecoder(m.bundle.spool.Section(stored.offset)).Decode(&lines); err != nil {
		m.total = stored.before
		m.bundle.problems = append(m.bundle.problems, fmt.Errorf(
			"cannot read %s back from a temporary file: %w: check the disk that holds TMPDIR, and restart", m.name, err))
		return nil
	}
	return lines[index-stored.before:]
}
