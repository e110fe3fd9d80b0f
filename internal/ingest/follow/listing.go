package follow

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/logname"
)

// fileID is a device and an inode. A deleted file's is soon reused, so it is proof only of an open file.
type fileID [2]uint64

// entry is one of a log's files, as a stat shows it.
type entry struct {
	path     string
	id       fileID
	size     int64
	modified time.Time
	active   bool   // The program writes to this one.
	target   string // If a symbolic link led to the file's log, this is that log.
}

func statEntry(path string) (entry, error) {
	info, err := os.Stat(path)
	if err != nil {
		return entry{}, err
	}
	if !info.Mode().IsRegular() {
		return entry{}, errNotFile
	}
	return entry{path: path, id: idOf(info), size: info.Size(), modified: info.ModTime()}, nil
}

func idOf(info fs.FileInfo) fileID {
	stat := info.Sys().(*syscall.Stat_t)
	return fileID{uint64(stat.Dev), stat.Ino} //nolint:unconvert // Dev's type depends on the system.
}

// linkTarget returns the log that path is a symbolic link to, or "".
func linkTarget(path string) string {
	if _, err := os.Readlink(path); err != nil {
		return ""
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return ""
	}
	return logname.Parse(target).Log
}

// files lists a log's files, oldest first. If its name is a symbolic link, they include those of
// the logs that it leads to and led to.
func (f *folders) files(log string, formerTargets []string) (files []entry, problems []error) {
	current := linkTarget(log)
	for _, set := range append(slices.Clone(formerTargets), current, log) {
		if set == "" {
			continue
		}
		dir := filepath.Dir(set)
		listed := f.list(dir)
		paths := listed.logs[set]
		if listed.err != nil && !missing(listed.err) {
			problems = append(problems, explain(dir, listed.err))
			paths = []string{set} // A folder that cannot be listed may still be entered.
		}
		for _, path := range paths {
			if beingCompressed(path, paths) {
				continue
			}
			file, err := statEntry(path)
			if err != nil {
				if !missing(err) && !errors.Is(err, errNotFile) {
					problems = append(problems, explain(path, err))
				}
				continue
			}
			if set != log {
				file.target = set
			} else if path == log {
				file.target = current
			}
			files = append(slices.DeleteFunc(files, func(e entry) bool { return e.id == file.id }), file)
		}
	}
	if len(files) > 0 {
		// Old releases of Consul, Nomad and Vault write to the newest of their name-TIME.log files.
		newest := &files[len(files)-1]
		extension := filepath.Ext(log)
		newest.active = newest.path == log || newest.target == "" && extension != "" && filepath.Ext(newest.path) == extension
	}
	return files, problems
}

// beingCompressed reports whether path is a compressed file whose original is still there.
func beingCompressed(path string, siblings []string) bool {
	original := strings.TrimSuffix(path, filepath.Ext(path))
	return slices.Contains(siblings, original) && logname.Parse(path).Compressed
}

func sameFiles(a, b []entry) bool {
	return slices.EqualFunc(a, b, func(x, y entry) bool {
		return x.path == y.path && x.id == y.id && (x.size == 0) == (y.size == 0)
	})
}
