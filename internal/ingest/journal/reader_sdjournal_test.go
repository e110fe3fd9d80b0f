//go:build sdjournal && linux && cgo

package journal

import (
	"errors"
	"os"
	"testing"
)

// Without the guard this kills the process.
func TestFileEmptiedUnderItsMappingIsAnError(t *testing.T) {
	j := journalOf(t, numbered(0, 3*maxBatchEntries)...)
	r, err := openReader(query{dir: j.Dir, follow: true})
	must(t, err)
	defer r.close()
	_, _, err = r.read()
	must(t, err)
	must(t, os.Truncate(j.Path(), 0))
	if entries, _, err := r.read(); !errors.Is(err, errFileShrank) || len(entries) > 0 {
		t.Errorf("read %d entries with error %v, want none and %v", len(entries), err, errFileShrank)
	}
}
