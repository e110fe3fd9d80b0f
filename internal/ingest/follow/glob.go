package follow

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/tocsin/tocsin/internal/ingest/logname"
)

func isLiteral(glob string) bool {
	if !strings.ContainsAny(glob, `*?[{\`) {
		return true
	}
	_, err := os.Lstat(glob)
	return err == nil
}

func (f *follower) wants(log string) bool {
	return slices.ContainsFunc(f.globs, func(glob string) bool {
		return glob == log || doublestar.PathMatchUnvalidated(glob, log)
	})
}

// match returns the logs that a glob names, by their own name or by that of one of their files.
func (f *follower) match(glob string) []string {
	if isLiteral(glob) {
		return []string{logOf(glob)}
	}
	root, pattern := doublestar.SplitPattern(glob)
	tree := globFS{&f.folders, root, map[string]*folder{}}
	tree.visit(".")
	var options []doublestar.GlobOption
	if strings.Contains(pattern, "**") {
		options = append(options, doublestar.WithNoFollow()) // Links can form a loop.
	}
	if _, err := doublestar.Glob(tree, pattern, options...); err != nil {
		f.problems = append(f.problems, explain(glob, err))
	}
	matches := func(path string) bool { return doublestar.PathMatchUnvalidated(glob, path) }
	var logs []string
	for path, listed := range tree.visited {
		if listed.err != nil && !missing(listed.err) {
			f.problems = append(f.problems, explain(path, listed.err))
		}
		for log, files := range listed.logs {
			if matches(log) || slices.ContainsFunc(files, matches) {
				logs = append(logs, log)
			}
		}
	}
	return logs
}

// matchAll returns each log that the globs name, with the first glob that names it.
func (f *follower) matchAll() map[string]string {
	matched := map[string]string{}
	f.unmatched = nil
	for _, glob := range f.globs {
		logs := f.match(glob)
		if len(logs) == 0 {
			f.unmatched = append(f.unmatched, glob)
		}
		for _, log := range logs {
			matched[log] = cmp.Or(matched[log], glob)
		}
	}
	return matched
}

// newLogs returns the logs that have files and no stream. Of several names that lead through
// symbolic links to one log, it keeps one.
func (f *follower) newLogs(matched map[string]string) []string {
	targets := map[string]string{}
	for log := range matched {
		targets[log] = ""
	}
	for _, s := range f.streams {
		delete(targets, s.name)
	}
	if len(targets) == 0 {
		return nil
	}
	for log := range targets {
		targets[log] = resolve(log)
	}
	taken := map[string]bool{}
	for _, s := range f.streams {
		taken[resolve(s.name)] = true
	}
	rank := map[string]int{}
	for log := range targets {
		switch _, saved := f.absent[log]; {
		case saved:
			rank[log] = 0
		case linkTarget(log) == "":
			rank[log] = 1
		default:
			rank[log] = 2
		}
	}
	var logs []string
	for _, log := range slices.SortedFunc(maps.Keys(targets), func(a, b string) int {
		return cmp.Or(rank[a]-rank[b], strings.Compare(a, b))
	}) {
		if taken[targets[log]] {
			continue
		}
		files, problems := f.folders.files(log, nil)
		f.problems = append(f.problems, problems...)
		if len(files) > 0 {
			logs = append(logs, log)
			taken[targets[log]] = true
		}
	}
	return logs
}

// resolve returns a name for a log that is the same by whichever links it is reached.
func resolve(log string) string {
	if absolute, err := filepath.Abs(log); err == nil {
		log = absolute
	}
	if target, err := filepath.EvalSymlinks(log); err == nil {
		return logname.Parse(target).Log
	}
	if dir, err := filepath.EvalSymlinks(filepath.Dir(log)); err == nil {
		return filepath.Join(dir, filepath.Base(log))
	}
	return log
}

// checkLiteral reports a path that names no file, unless the log is being rotated or is written
// under a name that bears a time.
func (f *follower) checkLiteral(path string) {
	_, err := statEntry(path)
	if err == nil {
		return
	}
	log := logOf(path)
	if missing(err) && slices.ContainsFunc(f.streams, func(s *stream) bool {
		return s.name == log && f.now().Sub(s.lastActive) < grace
	}) {
		return
	}
	f.problems = append(f.problems, explain(path, err))
}
