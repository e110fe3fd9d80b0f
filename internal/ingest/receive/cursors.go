package receive

import (
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"
	"time"
)

// maxSeries is how many series an inbox remembers. Past it, the older half are forgotten.
const maxSeries = 100_000

// cursors say how far each series has been taken. The key is a hash of the series' name.
type cursors map[uint64]cursor

type cursor struct {
	number uint64
	moved  int64 // This is a Unix time.
}

// cursorSize is that of a key and a cursor in the stored format, which has the three numbers in big-endian order.
const cursorSize = 3 * 8

func keyOf(series string) uint64 {
	sum := sha256.Sum256([]byte(series))
	return binary.BigEndian.Uint64(sum[:])
}

// advance moves a series on to a number, and returns where it was.
func (c cursors) advance(series string, number uint64, now time.Time) (before uint64) {
	if len(c) >= maxSeries {
		c.forgetThrough(c.medianMove())
	}
	key := keyOf(series)
	before = c[key].number
	c[key] = cursor{number: max(before, number), moved: now.Unix()}
	return before
}

func (c cursors) medianMove() int64 {
	moves := make([]int64, 0, len(c))
	for _, at := range c {
		moves = append(moves, at.moved)
	}
	slices.Sort(moves)
	return moves[len(moves)/2]
}

func (c cursors) forgetThrough(moved int64) {
	maps.DeleteFunc(c, func(_ uint64, at cursor) bool { return at.moved <= moved })
}

// encode gives the same bytes for the same cursors, so that a checkpoint can see that nothing has changed.
func (c cursors) encode() []byte {
	data := make([]byte, 0, len(c)*cursorSize)
	for _, key := range slices.Sorted(maps.Keys(c)) {
		data = binary.BigEndian.AppendUint64(data, key)
		data = binary.BigEndian.AppendUint64(data, c[key].number)
		data = binary.BigEndian.AppendUint64(data, uint64(c[key].moved))
	}
	return data
}

func (c cursors) decode(data []byte) {
	for ; len(data) >= cursorSize; data = data[cursorSize:] {
		c[binary.BigEndian.Uint64(data)] = cursor{
			number: binary.BigEndian.Uint64(data[8:]),
			moved:  int64(binary.BigEndian.Uint64(data[16:])),
		}
	}
}
