package logname

import (
	"cmp"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	logExtension = regexp.MustCompile(
		`(?i)(?:\.(?:log|txt|jsonl?|ndjson|csv|out|err|stdout|stderr|export|journal~?|service))+$`)
	archiveExtension = regexp.MustCompile(`(?i)\.(?:tar(?:\.(?:gz|zstd?|xz|bz2))?|tgz|tzst|txz|tbz2?|zip)$`)
	// genericName matches the words for a log or its folder that are no host's name.
	genericName = regexp.MustCompile(
		`(?i)^(?:logs?|syslog|messages|daemon|journal|agent|audit|monitor|current|output|stdout|stderr)$`)
)

// Path is the elements of a path, outermost first. An archive counts as a folder.
type Path []string

// Split treats ".." as the root folder does, so that a member stays inside its archive.
func Split(name string) Path {
	return strings.FieldsFunc(path.Clean("/"+filepath.ToSlash(name)), func(r rune) bool { return r == '/' })
}

// Folder returns the path without its last element.
func (p Path) Folder() Path { return p[:max(len(p)-1, 0)] }

// Base returns the last element, or "" if there is none.
func (p Path) Base() string {
	if len(p) == 0 {
		return ""
	}
	return p[len(p)-1]
}

// Inside returns the path of a member of the archive at p.
func (p Path) Inside(member string) Path {
	folder := slices.Clone(p)
	if last := len(folder) - 1; last >= 0 {
		folder[last] = cmp.Or(archiveExtension.ReplaceAllString(folder[last], ""), folder[last])
	}
	return append(folder, Split(member)...)
}

// Below returns what is left of the path after the part that it shares with folder.
func (p Path) Below(folder Path) Path {
	shared := 0
	for shared < min(len(p), len(folder)) && p[shared] == folder[shared] {
		shared++
	}
	return p[shared:]
}

// HasLogExtension reports whether the file's name ends in .log, apart from the marks of rotation.
func (p Path) HasLogExtension() bool { return strings.HasSuffix(Parse(p.Base()).Log, ".log") }

// HasArchiveExtension reports whether the file's name ends as a tar or zip archive's does.
func (p Path) HasArchiveExtension() bool { return archiveExtension.MatchString(p.Base()) }

// NamedLikeLog reports whether the file's name promises a log or an archive.
func (p Path) NamedLikeLog() bool {
	return p.Product() != "" || p.HasLogExtension() || genericName.MatchString(p.stem()) || p.HasArchiveExtension()
}

// stem returns the file's name without its extensions and the marks of rotation.
func (p Path) stem() string { return logExtension.ReplaceAllString(Parse(p.Base()).Log, "") }

// CommonFolder is the deepest folder that holds all that was added to it.
type CommonFolder struct {
	Path  Path
	Found bool // It is false until something is added.
}

// Add widens the common folder to hold another.
func (c *CommonFolder) Add(folder Path) {
	if !c.Found {
		c.Path = folder
		c.Found = true
	}
	c.Path = folder[:len(folder)-len(folder.Below(c.Path))]
}
