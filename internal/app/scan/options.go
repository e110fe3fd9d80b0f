package scan

import (
	"crypto/sha256"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/archive"
)

// Options says what to read. Warn and Progress may be nil, and are never called concurrently.
type Options struct {
	// Paths are files and folders. "-" is Stdin, and so is an empty list.
	Paths []string
	Stdin io.Reader

	Host     string         // for records whose envelope names none; by default it comes from the path
	Product  string         // for records that do not show theirs
	Location *time.Location // for times without a zone; nil is the local zone
	Year     int            // for times without a year; zero infers it

	// Since and Until, unless zero, leave out earlier and later records. Untimed records stay.
	Since, Until time.Time

	// Baseline are the paths of logs that are known to be good. Since and Until do not apply to them.
	Baseline []string
	// Shard is for [WritePart].
	Shard Shard
	// Volume asks for [Result.Volume].
	Volume bool

	// Warn is told of each of [Result.Problems] as soon as it is found.
	Warn func(error)
	// Progress is told how many bytes of the inputs, as they are stored, have been read. It is called
	// often. The total is zero if an input's size is unknown, as a pipe's is.
	Progress func(read, total int64)
}

// digest leaves out the sizes of the files, which may be growing, and times such as "1d ago".
func (o *Options) digest(files []archive.File) string {
	digest := sha256.New()
	fmt.Fprintf(digest, "%q %q %v %d", o.Host, o.Product, o.Location, o.Year)
	for _, file := range files {
		fmt.Fprintf(digest, "%q", filepath.Base(file.Name))
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

func (o *Options) inRange(t time.Time) bool {
	return t.IsZero() || (o.Since.IsZero() || !t.Before(o.Since)) && (o.Until.IsZero() || !t.After(o.Until))
}
