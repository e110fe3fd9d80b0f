package follow

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/logname"
)

// folders remembers the folders that were listed, so that one stat of each shows whether to look again.
type folders struct {
	known    map[string]*folder
	relisted bool
}

type folder struct {
	info    fs.FileInfo // It is nil if the folder is missing or out of reach.
	recent  bool        // It changed so recently that a further change might not move its time.
	entries []fs.DirEntry
	logs    map[string][]string // These are the paths of each log's files, oldest first.
	err     error
}

func (f *folders) changed() bool {
	for path, known := range f.known {
		if known.changed(path) {
			return true
		}
	}
	return f.relisted
}

func (f *folder) changed(path string) bool {
	info, err := os.Stat(path)
	if err != nil || f.info == nil {
		return (err != nil) != (f.info == nil)
	}
	return f.recent || !os.SameFile(info, f.info) || !info.ModTime().Equal(f.info.ModTime()) ||
		info.Mode() != f.info.Mode()
}

func (f *folders) list(path string) *folder {
	if known := f.known[path]; known != nil {
		if !known.changed(path) {
			return known
		}
		f.relisted = true
	}
	listed := &folder{logs: map[string][]string{}}
	listed.info, listed.err = os.Stat(path)
	if listed.err == nil && listed.info.IsDir() {
		listed.recent = time.Since(listed.info.ModTime()).Abs() < clockSlack
		listed.entries, listed.err = os.ReadDir(path)
	}
	names := map[string]logname.Name{}
	for _, entry := range listed.entries {
		if !entry.IsDir() {
			file := filepath.Join(path, entry.Name())
			names[file] = logname.Parse(file)
			log := logOf(file)
			listed.logs[log] = append(listed.logs[log], file)
		}
	}
	for _, files := range listed.logs {
		slices.SortFunc(files, func(a, b string) int { return logname.Compare(names[a], names[b]) })
	}
	if f.known == nil {
		f.known = map[string]*folder{}
	}
	f.known[path] = listed
	return listed
}

// globFS shows doublestar the tree below root, and notes each folder that it looks into.
type globFS struct {
	folders *folders
	root    string
	visited map[string]*folder
}

func (g globFS) Open(name string) (fs.File, error) { return os.Open(filepath.Join(g.root, name)) }

func (g globFS) ReadDir(name string) ([]fs.DirEntry, error) {
	listed := g.visit(name)
	return listed.entries, listed.err
}

func (g globFS) Stat(name string) (fs.FileInfo, error) {
	g.visit(filepath.Dir(name))
	return os.Stat(filepath.Join(g.root, name))
}

func (g globFS) visit(name string) *folder {
	path := filepath.Join(g.root, name)
	if g.visited[path] == nil {
		g.visited[path] = g.folders.list(path)
	}
	return g.visited[path]
}
