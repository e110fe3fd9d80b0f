package testenv

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// JournalEntry is an entry to write to a Journal. Empty fields are left out.
type JournalEntry struct {
	Time    time.Time // zero means now
	Host    string    // _HOSTNAME
	Unit    string    // _SYSTEMD_UNIT
	Tag     string    // SYSLOG_IDENTIFIER
	Stream  string    // _STREAM_ID
	Message string
	Fields  map[string]string // any others, by their names in the journal
}

// Journal is a folder of real journal files with no daemon behind it, so a test chooses the times
// and the fields that journald would set itself.
type Journal struct {
	Dir string

	t         testing.TB
	file      int // the number of the file being written
	monotonic int
}

// NewJournal returns an empty folder. The first Append creates a file in it.
func NewJournal(t testing.TB) *Journal {
	t.Helper()
	return &Journal{Dir: t.TempDir(), t: t}
}

// Path is the file that Append writes to.
func (j *Journal) Path() string {
	return filepath.Join(j.Dir, fmt.Sprintf("test-%d.journal", j.file))
}

// Rotate makes Append write to a new file.
func (j *Journal) Rotate() { j.file++ }

// Append writes entries, and returns when they can be read.
func (j *Journal) Append(entries ...JournalEntry) {
	j.t.Helper()
	var export []byte
	for _, entry := range entries {
		j.monotonic++
		export = fmt.Appendf(export, "__REALTIME_TIMESTAMP=%d\n__MONOTONIC_TIMESTAMP=%d\n_BOOT_ID=%032d\n",
			cmp.Or(entry.Time, time.Now()).UnixMicro(), j.monotonic, 1)
		export = appendField(export, "_HOSTNAME", entry.Host)
		export = appendField(export, "_SYSTEMD_UNIT", entry.Unit)
		export = appendField(export, "SYSLOG_IDENTIFIER", entry.Tag)
		export = appendField(export, "_STREAM_ID", entry.Stream)
		export = appendField(export, "MESSAGE", entry.Message)
		for name, value := range entry.Fields {
			export = appendField(export, name, value)
		}
		export = append(export, '\n')
	}

	cmd := exec.CommandContext(j.t.Context(), Tool(j.t, "systemd-journal-remote"), "--output", j.Path(), "-")
	cmd.Stdin = bytes.NewReader(export)
	output, err := cmd.CombinedOutput()
	// It drops a bad entry and still exits 0.
	if err != nil || !bytes.Contains(output, fmt.Appendf(nil, "writing %d entries", len(entries))) {
		j.t.Fatalf("systemd-journal-remote did not write %d entries: %v\n%s", len(entries), err, output)
	}
}

// appendField uses the export format's binary form, which can carry any value.
func appendField(export []byte, name, value string) []byte {
	if value == "" {
		return export
	}
	export = append(export, name+"\n"...)
	export = binary.LittleEndian.AppendUint64(export, uint64(len(value)))
	return append(export, value+"\n"...)
}
