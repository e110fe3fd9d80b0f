package journal

// A batch ends at either limit, which bounds memory and the time between looks at rotation.
const (
	maxBatchEntries = 512
	maxBatchBytes   = 1 << 20
)

// reader gives a journal's entries in order. The build chooses what openReader returns.
type reader interface {
	// read returns the next entries, which are valid until the next call, and whether they were the
	// last for now. After an error the entries are still good, but the reader must be closed.
	read() (entries []entry, caughtUp bool, err error)
	close()
}

// query says what a reader reads.
type query struct {
	dir string // It is empty for the system journal.
	// from is the first entry to give or, if the journal lacks it, the place to start.
	from cursor
	// follow makes the reader see entries that are written later.
	follow bool
	// mayWant, if set, lets the reader leave out the rest of an entry whose unit and program fail it.
	// Such a reader gives every entry a cursor.
	mayWant func(*entry) bool
}
