package forward

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"
)

const (
	// pieceSize is about the most that one request holds, and that one checkpoint writes again.
	pieceSize = 512 << 10
	// maxBacklog is in bytes. It holds some 35,000 records.
	maxBacklog = 16 << 20
)

// backlog is a log of encoded records. A place in it is an offset: the number of bytes that were ever added
// before. Any run of whole records is a valid OTLP request. Bytes are never changed, so slices may be shared.
type backlog struct {
	pieces []piece // The oldest is first.
	end    int64
	// saved has the length of each piece in the state file, by its start.
	saved map[int64]int
}

type piece struct {
	start int64
	data  []byte
}

func (p piece) end() int64 { return p.start + int64(len(p.data)) }

func (b *backlog) start() int64 {
	if len(b.pieces) == 0 {
		return b.end
	}
	return b.pieces[0].start
}

// add appends a record. If that passes the bound, it drops the oldest piece and returns it.
func (b *backlog) add(record []byte) (dropped piece) {
	if len(b.pieces) == 0 || len(b.pieces[len(b.pieces)-1].data) >= pieceSize {
		b.pieces = append(b.pieces, piece{start: b.end})
	}
	last := &b.pieces[len(b.pieces)-1]
	last.data = append(last.data, record...)
	b.end = last.end()
	if b.end-b.start() > maxBacklog {
		dropped = b.pieces[0]
		b.pieces = slices.Delete(b.pieces, 0, 1)
	}
	return dropped
}

// between returns the first records from one offset up to another, as far as one piece goes.
func (b *backlog) between(from, to int64) piece {
	for _, p := range b.pieces {
		if part := p.between(from, to); len(part.data) > 0 {
			return part
		}
	}
	return piece{start: from}
}

func (p piece) between(from, to int64) piece {
	from = min(max(from, p.start), p.end())
	to = min(max(to, from), p.end())
	return piece{start: from, data: p.data[from-p.start : to-p.start]}
}

// forgetBefore drops what every hub has taken.
func (b *backlog) forgetBefore(offset int64) {
	b.pieces = slices.DeleteFunc(b.pieces, func(p piece) bool { return p.end() <= offset })
	if len(b.pieces) > 0 {
		b.pieces[0] = b.pieces[0].between(offset, b.end)
	}
}

// records counts the records, each of which is one field of a request.
func (p piece) records() (count int) {
	for data := p.data; len(data) > 0; count++ {
		_, _, size := protowire.ConsumeField(data)
		if size < 0 {
			break
		}
		data = data[size:]
	}
	return count
}

// pieceKey has a fixed width, so that keys sort as their offsets do.
func pieceKey(start int64) string { return fmt.Sprintf("/%016x", start) }

// snapshot returns all the pieces by their keys, or else those that have changed, with nil for each that has gone.
func (b *backlog) snapshot(whole bool) map[string][]byte {
	if whole {
		b.saved = nil
	}
	changes := map[string][]byte{}
	for start := range b.saved {
		changes[pieceKey(start)] = nil
	}
	saved := map[int64]int{}
	for _, p := range b.pieces {
		saved[p.start] = len(p.data)
		changes[pieceKey(p.start)] = p.data
		if b.saved[p.start] == len(p.data) {
			delete(changes, pieceKey(p.start))
		}
	}
	b.saved = saved
	return changes
}

func (b *backlog) restore(pieces map[string][]byte, end int64) error {
	b.end = end
	for _, key := range slices.Sorted(maps.Keys(pieces)) {
		if key == progressKey {
			continue
		}
		start, err := strconv.ParseInt(key[1:], 16, 64)
		if err != nil {
			return fmt.Errorf("a piece of the backlog: %w", err)
		}
		b.pieces = append(b.pieces, piece{start: start, data: pieces[key]})
	}
	return nil
}
