// Package logname says what a path shows of a log: its host, its product and its place in a rotated set.
package logname

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// Name is a file's place in a rotated set.
type Name struct {
	// Log is the path without the marks of rotation and compression. All files of a set share it.
	Log string
	// Compressed reports whether the name ends as a compressed file's does.
	Compressed bool

	path   string
	scheme scheme
	stamp  string // the digits of a date or Unix time
	number int    // grows with recency
}

// scheme is a way to mark a rotated file. Where a set mixes them, they sort in this order.
type scheme int

const (
	stamped scheme = iota
	numbered
	active
)

const (
	date     = `(?:19|20)\d\d[-_.]?(?:0[1-9]|1[0-2])[-_.]?(?:0[1-9]|[12]\d|3[01])`
	clock    = `(?:[-_.T]?\d\d(?:[-_.:]?\d\d){0,2}(?:\.\d{3,9})?Z?|-\d{10})`
	unixTime = `[12]\d{9}(?:\d{3}){0,3}`
)

var (
	compressionSuffix = regexp.MustCompile(`\.(?:gz|zst|zstd|xz|bz2)$`)
	stampSuffix       = regexp.MustCompile(`^(.+?)[-_.](` + date + clock + `?|` + unixTime + `)(\.(?:log|json|txt))?$`)
	numberSuffix      = regexp.MustCompile(`^(.+)\.(\d{1,6}|old)(\.log)?$`)
	// The last number of an address or a version is not a rotation's.
	dottedNumbers = regexp.MustCompile(`\d\.\d+\.\d+(?:\.log)?$|\d\.\d+\.log$`)
)

// Parse reads the last element of path. It knows logrotate's numbers and dates, before or after the
// extension, and the Unix times that Consul, Nomad and Vault put in the names of their own files.
func Parse(path string) Name {
	dir, base := filepath.Split(path)
	name := Name{path: path, scheme: active}
	if at := compressionSuffix.FindStringIndex(base); at != nil && at[0] > 0 {
		base = base[:at[0]]
		name.Compressed = true
	}
	// A file can bear both marks, when logrotate is run on files that the program rotates itself.
	if m := numberSuffix.FindStringSubmatch(base); m != nil && !dottedNumbers.MatchString(base) {
		base = m[1] + m[3]
		name.scheme = numbered
		name.number = recency(m[1], m[2])
	}
	if m := stampSuffix.FindStringSubmatch(base); m != nil {
		base = m[1] + m[3]
		name.scheme = stamped
		name.stamp = digits(m[2])
	}
	name.Log = dir + base
	return name
}

// Rotated reports whether the name bears a number or a time. A file that old releases of Consul,
// Nomad and Vault are still writing bears a time too.
func (n Name) Rotated() bool { return n.scheme != active }

// Compare orders names by their log, and the files of one log from the oldest to the newest. It
// returns zero only for equal paths.
func Compare(a, b Name) int {
	return cmp.Or(
		strings.Compare(a.Log, b.Log),
		cmp.Compare(a.scheme, b.scheme),
		strings.Compare(a.stamp, b.stamp),
		cmp.Compare(a.number, b.number),
		strings.Compare(a.path, b.path),
	)
}

func recency(stem, mark string) int {
	n, err := strconv.Atoi(mark)
	if err != nil {
		return -1 // ".old" stands where ".1" would
	}
	if strings.HasSuffix(stem, ".stdout") || strings.HasSuffix(stem, ".stderr") {
		return n // Nomad counts a task's files upward, where logrotate shifts old ones up
	}
	return -n
}

func digits(s string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, s)
}
