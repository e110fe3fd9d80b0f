package journal

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// cursor is a place in a journal: an entry, or only a time. The zero cursor is the start.
//
// systemd calls its cursors opaque, but their keys have not changed since they were introduced, and
// only they carry the sequence numbers that show lost entries.
type cursor struct {
	text     string // This is what the journal gave. It is empty if only the time is known.
	time     time.Time
	sequence string // This names a series of numbered entries, which runs on across rotations.
	number   uint64
	boot     string
	hash     string
}

// parseCursor reads a journal's cursor, or what encode gives.
func parseCursor(text string) (cursor, bool) {
	var c cursor
	keys := 0
	for part := range strings.SplitSeq(text, ";") {
		key, value, _ := strings.Cut(part, "=")
		var err error
		switch key {
		case "s":
			c.sequence = value
		case "b":
			c.boot = value
		case "i":
			c.number, err = strconv.ParseUint(value, 16, 64)
		case "t":
			var micros uint64
			micros, err = strconv.ParseUint(value, 16, 55)
			c.time = time.UnixMicro(int64(micros))
		case "m":
			_, err = strconv.ParseUint(value, 16, 64)
		case "x":
			_, err = strconv.ParseUint(value, 16, 64)
			c.hash = value
		}
		if err != nil || len(key) != 1 || !isHex(value) {
			return cursor{}, false
		}
		keys++
	}
	if keys == 1 {
		return cursor{time: c.time}, !c.time.IsZero()
	}
	c.text = text
	return c, len(c.sequence) == idLength && len(c.boot) == idLength && !c.time.IsZero()
}

// idLength is the length of systemd's 128-bit IDs in hexadecimal.
const idLength = 32

func isHex(text string) bool {
	for _, c := range []byte(text) {
		if (c < '0' || c > '9') && (c < 'a' || c > 'f') {
			return false
		}
	}
	return text != ""
}

func (c cursor) encode() string {
	if c.isEntry() {
		return c.text
	}
	return fmt.Sprintf("t=%x", c.micros())
}

func (c cursor) micros() uint64 { return uint64(max(c.time.UnixMicro(), 0)) }

func (c cursor) isEntry() bool { return c.text != "" }

// sameEntry also holds for an entry that journald renumbered when it moved it from /run to /var.
func (c cursor) sameEntry(other cursor) bool {
	renumbered := c.sequence != other.sequence
	return c.isEntry() && c.time.Equal(other.time) && c.boot == other.boot && c.hash == other.hash &&
		(renumbered || c.number == other.number)
}

func (c cursor) directlyFollows(other cursor) bool {
	return c.sequence == other.sequence && c.number == other.number+1
}

func (c cursor) skipsFrom(other cursor) bool {
	return c.sequence == other.sequence && c.number > other.number+1
}
