package scan

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/archive"
)

// Options says what to read. Warn and Progress may be nil, and are never called concurrently.
type Options struct {
	// Paths are files and folders. "-" is Stdin, and so is an empty list.
	Paths []string
	Stdin io.Reader

	// These four say what a record leaves out. Without them, the host and the product come from the
	// path, the zone is the local one, and the year is inferred.
	Host     string
	Product  string
	Location *time.Location
	Year     int

	// Since and Until, unless zero, leave out earlier and later records. Untimed records stay.
	Since, Until time.Time

	// Baseline are the paths of logs that are known to be good. Since and Until do not apply to them.
	Baseline []string
	// Shard is for [WritePart].
	Shard Shard
	// Volume asks for [summary.Result.Volume].
	Volume bool
	// Context is how many records on each side of a piece of evidence are kept with it.
	Context int

	// Warn is told of each of [summary.Result.Problems] as soon as it is found.
	Warn func(error)
	// Progress is told how many bytes of the inputs, as they are stored, have been read. It is called
	// often. The total is zero if an input's size is unknown, as a pipe's is.
	Progress func(read, total int64)
}

// digest identifies a scan to its shards. It leaves out the sizes of the files, which may be growing,
// and times such as "1d ago".
func (o *Options) digest(files []archive.File) string {
	digest := sha256.New()
	fmt.Fprintf(digest, "%q %q %v %d", o.Host, o.Product, o.Location, o.Year)
	for _, file := range files {
		fmt.Fprintf(digest, "%q", filepath.Base(file.Name))
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

// isOneFile reports whether the input can be read a second time, and is likely to be one log.
func (o *Options) isOneFile() bool {
	if len(o.Paths) != 1 || o.Paths[0] == "-" {
		return false
	}
	info, err := os.Stat(o.Paths[0])
	return err == nil && info.Mode().IsRegular()
}

func (o *Options) inRange(t time.Time) bool {
	return t.IsZero() || (o.Since.IsZero() || !t.Before(o.Since)) && (o.Until.IsZero() || !t.After(o.Until))
}
