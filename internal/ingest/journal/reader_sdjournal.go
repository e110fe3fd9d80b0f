//go:build sdjournal && linux && cgo

package journal

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/coreos/go-systemd/v22/sdjournal"
)

// Reader names what this build follows a journal with.
const Reader = "libsystemd"

// minPieceLength is below the lengths at which journald (48 KiB) and Docker (16 KiB) cut a line. It
// saves looking for the fields that show a cut on every entry.
const minPieceLength = 1024

var errFileShrank = errors.New("a journal file was deleted or truncated while it was being read")

// libraryReader reads through libsystemd, whose handles must stay on one thread.
type libraryReader struct {
	query    query
	requests chan struct{}
	results  chan libraryResult
	closed   chan struct{}

	// The rest belongs to the thread.
	journal *sdjournal.Journal
	faults  int // The thread had met this many when the journal was opened.
}

type libraryResult struct {
	entries  []entry
	caughtUp bool
	err      error
}

// checkReader fails if libsystemd, which is loaded at run time, is missing.
func checkReader() error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	journal, err := sdjournal.NewJournalFromFiles()
	if err == nil {
		return journal.Close()
	}
	if errno := syscall.Errno(0); errors.As(err, &errno) {
		return nil
	}
	return fmt.Errorf("%w; install libsystemd", err)
}

func openReader(q query) (reader, error) {
	r := &libraryReader{
		query:    q,
		requests: make(chan struct{}, 1),
		results:  make(chan libraryResult, 1),
		closed:   make(chan struct{}),
	}
	opened := make(chan error)
	go r.serve(opened)
	if err := <-opened; err != nil {
		return nil, err
	}
	if !q.follow {
		r.requests <- struct{}{}
	}
	return r, nil
}

func (r *libraryReader) read() ([]entry, bool, error) {
	if r.query.follow {
		r.requests <- struct{}{}
	}
	result := <-r.results
	if !r.query.follow {
		r.requests <- struct{}{} // The thread reads ahead while the caller works.
	}
	return result.entries, result.caughtUp, result.err
}

func (r *libraryReader) close() {
	close(r.requests)
	<-r.closed
}

func (r *libraryReader) serve(opened chan<- error) {
	defer close(r.closed)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer guardThread()()

	r.faults = threadFaults()
	err := r.open()
	if r.journal != nil {
		defer func() { _ = r.journal.Close() }() // It fails only without libsystemd.
	}
	opened <- err
	if err != nil {
		return
	}
	// The caller holds one batch while the next is filled.
	var held, spare []entry
	for range r.requests {
		result := r.readBatch(spare[:0])
		spare = held
		held = result.entries
		r.results <- result
	}
}

func (r *libraryReader) open() (err error) {
	if r.query.dir != "" {
		r.journal, err = sdjournal.NewJournalFromDir(r.query.dir)
	} else {
		r.journal, err = sdjournal.NewJournal()
	}
	if err != nil {
		return err
	}
	if err := r.journal.SetDataThreshold(maxValueLength); err != nil {
		return err
	}
	switch from := r.query.from; {
	case from.isEntry():
		return r.journal.SeekCursor(from.text)
	case from.micros() > 0:
		return r.journal.SeekRealtimeUsec(from.micros())
	}
	return r.journal.SeekHead()
}

func (r *libraryReader) readBatch(entries []entry) libraryResult {
	// Only Wait finds new files, and lets go of deleted ones before reading them faults.
	if r.query.follow {
		if code := r.journal.Wait(0); code < 0 {
			err := fmt.Errorf("watching for changes (see the sysctls fs.inotify.*): %w", syscall.Errno(-code))
			return libraryResult{err: err}
		}
	}
	for size := 0; len(entries) < maxBatchEntries && size < maxBatchBytes; {
		moved, err := r.journal.Next()
		var e entry
		if err == nil && moved > 0 {
			e.damaged = r.fill(&e) != nil
		}
		if threadFaults() != r.faults {
			err = errFileShrank
		}
		if err != nil || moved == 0 {
			return libraryResult{entries: entries, caughtUp: err == nil, err: err}
		}
		entries = append(entries, e)
		size += len(e.message)
	}
	return libraryResult{entries: entries}
}

// fill asks for as few fields as it can, since each costs a search of the entry.
func (r *libraryReader) fill(e *entry) error {
	micros, err := r.journal.GetRealtimeUsec()
	e.time = time.UnixMicro(int64(micros)).UTC()
	field := func(name string) string {
		data, fieldErr := r.journal.GetData(name)
		if fieldErr != nil && !errors.Is(fieldErr, syscall.ENOENT) {
			err = fieldErr
		}
		_, value, _ := strings.Cut(data, "=")
		return value
	}
	name := func(key string) string {
		value := field(key)
		if len(value) > maxNameLength {
			return strings.Clone(value[:maxNameLength])
		}
		return value
	}

	e.unit = name("_SYSTEMD_UNIT")
	e.tag = name("SYSLOG_IDENTIFIER")
	if e.tag == "" {
		e.command = name("_COMM")
	}
	e.container = name("CONTAINER_NAME")
	if e.container != "" {
		e.image = name("IMAGE_NAME")
	}
	if r.query.mayWant != nil && err == nil {
		e.cursor, err = r.journal.GetCursor()
		if !r.query.mayWant(e) {
			return err
		}
	}
	e.host = name("_HOSTNAME")
	e.stream = name("_STREAM_ID")
	if e.stream == "" {
		e.pid = name("_PID")
		e.priority = name("PRIORITY")
		e.transport = name("_TRANSPORT")
	}
	if e.program() == "systemd" {
		e.aboutUnit = name("UNIT")
	}
	e.setMessage(field("MESSAGE"))
	if len(e.message) >= minPieceLength {
		e.continues = field("_LINE_BREAK") == "line-max" || field("CONTAINER_PARTIAL_MESSAGE") == "true"
	}
	return err
}
