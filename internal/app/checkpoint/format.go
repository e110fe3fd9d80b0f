package checkpoint

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
)

// format is the version of the file. Raise it also when a snapshot inside the file changes so that
// an older Tocsin cannot restore it: that Tocsin then refuses the file instead of setting it aside.
const format = 2

// The file has one bucket. Its name and the format key are the same in every version.
const (
	bucketName   = "tocsin"
	formatKey    = "format"
	checksumKey  = "checksum" // of the other entries, since bbolt guards only its own meta pages
	timeKey      = "time"
	engineKey    = "engine"
	deliveryKey  = "delivery" // before each piece's key; format 1 has one piece, whose key is empty
	streamPrefix = "stream/"
)

// ErrNewerFormat is the cause of a refusal to open a state file that a later Tocsin wrote.
var ErrNewerFormat = errors.New("it was written by a newer Tocsin")

// State is one consistent moment of a watch: the engine has seen exactly the records that precede
// the streams' positions, less those that their parsers hold.
type State struct {
	Time     time.Time // when the logs were last known to be watched
	Engine   []byte
	Delivery map[string][]byte // by the key of each piece
	Streams  map[string]Stream // by name
}

// Stream is how far one log has been read.
type Stream struct {
	Position []byte    `json:"position,omitempty"`
	Parser   []byte    `json:"parser,omitempty"`
	Absent   time.Time `json:"absent,omitzero"` // since when no source has had this stream
}

// Positions returns each stream's position, by name.
func (s State) Positions() map[string][]byte {
	positions := make(map[string][]byte, len(s.Streams))
	for name, stream := range s.Streams {
		if stream.Position != nil {
			positions[name] = stream.Position
		}
	}
	return positions
}

// entries is the content of the bucket.
type entries map[string][]byte

func (e entries) checksum() []byte {
	sum := crc32.NewIEEE()
	for _, key := range slices.Sorted(maps.Keys(e)) {
		if key != checksumKey {
			fmt.Fprintf(sum, "%q %d ", key, len(e[key]))
			sum.Write(e[key])
		}
	}
	return sum.Sum(nil)
}

func encode(state State) (entries, error) {
	e := entries{
		formatKey: []byte(strconv.Itoa(format)),
		timeKey:   []byte(state.Time.UTC().Format(time.RFC3339Nano)),
		engineKey: state.Engine,
	}
	for key, piece := range state.Delivery {
		e[deliveryKey+key] = piece
	}
	for name, stream := range state.Streams {
		value, err := json.Marshal(stream)
		if err != nil {
			return nil, fmt.Errorf("stream %s: %w", name, err)
		}
		e[streamPrefix+name] = value
	}
	maps.DeleteFunc(e, func(_ string, value []byte) bool { return len(value) == 0 })
	e[checksumKey] = e.checksum()
	return e, nil
}

func decode(e entries) (State, error) {
	version, err := strconv.Atoi(string(e[formatKey]))
	if err != nil {
		return State{}, errors.New("it does not name its format")
	}
	if version > format {
		return State{}, fmt.Errorf("%w (format %d, and this one reads up to %d)", ErrNewerFormat, version, format)
	}
	if !bytes.Equal(e[checksumKey], e.checksum()) {
		return State{}, errors.New("its checksum is wrong")
	}
	state := State{Engine: e[engineKey], Delivery: map[string][]byte{}, Streams: map[string]Stream{}}
	if err := state.Time.UnmarshalText(e[timeKey]); err != nil {
		return State{}, err
	}
	for key, value := range e {
		if piece, ok := strings.CutPrefix(key, deliveryKey); ok {
			state.Delivery[piece] = value
		}
		if name, ok := strings.CutPrefix(key, streamPrefix); ok {
			var stream Stream
			if err := json.Unmarshal(value, &stream); err != nil {
				return State{}, fmt.Errorf("stream %s: %w", name, err)
			}
			state.Streams[name] = stream
		}
	}
	return state, nil
}

func readEntries(tx *bolt.Tx) (entries, error) {
	bucket := tx.Bucket([]byte(bucketName))
	if bucket == nil {
		return nil, errors.New("it holds no state of Tocsin's")
	}
	e := entries{}
	err := bucket.ForEach(func(key, value []byte) error {
		if int64(len(key)+len(value)) > tx.Size() {
			return errors.New("an entry is larger than the file")
		}
		e[string(key)] = bytes.Clone(value)
		return nil
	})
	return e, err
}

// write makes the bucket equal to e. It leaves alone the entries that are right already, so that a
// thousand idle streams cost no disk writes.
func (e entries) write(tx *bolt.Tx) error {
	bucket, err := tx.CreateBucketIfNotExists([]byte(bucketName))
	if err != nil {
		return err
	}
	var stale [][]byte
	cursor := bucket.Cursor()
	for key, _ := cursor.First(); key != nil; key, _ = cursor.Next() {
		if _, wanted := e[string(key)]; !wanted {
			stale = append(stale, bytes.Clone(key))
		}
	}
	for _, key := range stale {
		if err := bucket.Delete(key); err != nil {
			return err
		}
	}
	for key, value := range e {
		if !bytes.Equal(bucket.Get([]byte(key)), value) {
			if err := bucket.Put([]byte(key), value); err != nil {
				return err
			}
		}
	}
	return nil
}
