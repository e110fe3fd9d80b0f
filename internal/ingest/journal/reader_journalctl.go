//go:build !(sdjournal && linux && cgo)

package journal

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// Reader names what this build follows a journal with.
const Reader = "journalctl"

const (
	// childWait is how long a read waits for entries that are written but not yet printed.
	childWait = 50 * time.Millisecond
	// stallLimit is well above the quarter second for which journald may put off waking readers.
	stallLimit = 2 * time.Second
	// quietCheckInterval is how long a silent child is believed. Checking it against the files' headers
	// at every read would be most of the cost of an idle watch.
	quietCheckInterval = 2 * time.Second
)

var errStalled = errors.New("journalctl does not print the newest entries")

// commandReader reads through journalctl.
//
// A following journalctl never says that it has printed everything. So a first child reads to the
// end and exits, and only then does a second follow. That one has caught up when it has printed the
// sequence numbers that the files' headers give as their last.
type commandReader struct {
	query     query
	child     *child
	following bool
	allFields bool // This journalctl is too old to leave fields out.
	entries   []entry

	printed  map[string]uint64 // This holds the last number printed of each sequence.
	target   map[string]uint64 // The reader has caught up once these are printed. It is then nil.
	lastNews time.Time
}

func checkReader() error {
	if _, err := exec.LookPath("journalctl"); err != nil {
		return fmt.Errorf("%w; install systemd, or read the output of `journalctl -o export` instead", err)
	}
	return nil
}

func openReader(q query) (reader, error) {
	r := &commandReader{query: q, printed: map[string]uint64{}}
	if q.follow {
		r.target = lastNumbers(q.dir)
	}
	if err := r.start(); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *commandReader) start() (err error) {
	args := []string{"--output=export", "--all", "--quiet", "--no-pager"}
	if !r.allFields {
		args = append(args, "--output-fields="+strings.Join(usedFields[:], ","))
	}
	if r.query.dir != "" {
		args = append(args, "--directory="+r.query.dir)
	}
	if from := r.query.from; from.isEntry() {
		args = append(args, "--cursor="+from.text)
	} else if micros := from.micros(); micros > 0 || r.following {
		// Without a start, some versions follow only the current boot.
		args = append(args, fmt.Sprintf("--since=@%d.%06d", micros/1e6, max(micros, 1)%1e6))
	}
	if r.following {
		args = append(args, "--follow", "--no-tail")
	}
	r.child, err = startChild(args)
	return err
}

func (r *commandReader) close() {
	if r.child != nil {
		r.child.stop()
	}
}

func (r *commandReader) read() ([]entry, bool, error) {
	if r.target == nil && r.following {
		if len(r.child.entries) == 0 && time.Since(r.lastNews) < quietCheckInterval {
			return nil, true, nil
		}
		r.target = lastNumbers(r.query.dir)
		r.lastNews = time.Now()
	}
	var patience <-chan time.Time
	if r.query.follow {
		patience = time.After(childWait)
	}
	r.entries = r.entries[:0]
	for size := 0; len(r.entries) < maxBatchEntries && size < maxBatchBytes; {
		var e entry
		var open bool
		select {
		case e, open = <-r.child.entries:
		default:
			if r.following && r.reachedTarget() {
				r.target = nil
				return r.entries, true, nil
			}
			select {
			case e, open = <-r.child.entries:
			case <-patience:
				return r.entries, false, r.checkStall()
			}
		}
		if !open {
			caughtUp, err := r.childEnded()
			return r.entries, caughtUp, err
		}
		r.note(&e)
		r.entries = append(r.entries, e)
		size += len(e.message)
	}
	return r.entries, false, nil
}

func (r *commandReader) note(e *entry) {
	if !r.query.follow || e.damaged {
		return
	}
	if at, ok := parseCursor(e.cursor); ok {
		r.query.from = at
		r.lastNews = time.Now()
		r.printed[at.sequence] = max(r.printed[at.sequence], at.number)
	}
}

func (r *commandReader) reachedTarget() bool {
	for sequence, last := range r.target {
		if r.printed[sequence] < last {
			return false
		}
	}
	return true
}

// checkStall gives up on a child that hangs, or has passed over entries. A new reader's first child
// settles which.
func (r *commandReader) checkStall() error {
	if r.following && time.Since(r.lastNews) > stallLimit {
		return errStalled
	}
	return nil
}

func (r *commandReader) childEnded() (caughtUp bool, err error) {
	err = r.child.err
	switch {
	case err != nil && !r.allFields && strings.Contains(err.Error(), "--output-fields"):
		r.allFields = true // The option came with systemd 236.
		return false, r.start()
	case err != nil:
		return false, err
	case r.following:
		return false, errors.New("journalctl stopped following")
	case !r.query.follow:
		return true, nil
	}
	// Whatever was there when the child started and has not been printed never will be.
	for sequence, last := range r.target {
		r.printed[sequence] = max(r.printed[sequence], last)
	}
	r.following = true
	r.target = nil
	return true, r.start()
}

// lastNumbers returns the last number of each sequence that may still grow.
func lastNumbers(dir string) map[string]uint64 {
	numbers := map[string]uint64{}
	paths, _ := listFiles(dir) // The follower's survey reports what cannot be read.
	for _, path := range paths {
		if IsArchived(path) {
			continue
		}
		if head, err := readHeader(path); err == nil {
			numbers[head.sequence] = max(numbers[head.sequence], head.last)
		}
	}
	return numbers
}
