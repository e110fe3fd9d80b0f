// Package archive finds the logs in files, folders, archives and standard input, and reads their
// lines. Formats are known by content, and formats.go is where one is added.
package archive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/logname"
)

// StdinName is the name of the log that standard input holds.
const StdinName = "stdin"

// File is a file or a pipe to read. It holds one log, or many if it is an archive.
type File struct {
	Name string // This is the path as the user would write it.
	Size int64  // This is the stored size. It is negative for a pipe.

	absolute string // It is empty if the name says nothing of a host.
	stdin    bool
	journals []string // If it stands for one or more journal files, these are their paths.
	modified time.Time
	explicit bool // The user named it, and it was not merely found in a folder.
}

// Set is what some paths lead to. It does not depend on their order.
type Set struct {
	Files    []File  // They are sorted by name, and each is listed once.
	Skipped  int     // This counts the pipes, sockets, devices and dangling links met in folders.
	Problems []error // These name the paths that could not be looked at.

	stdin io.Reader
	hosts logname.Hosts
}

// Find lists the files at and below paths, following symbolic links. "-" is stdin, and so is an
// empty list.
func Find(ctx context.Context, paths []string, stdin io.Reader) *Set {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	f := finder{set: &Set{stdin: stdin}, files: map[string]File{}, folders: map[string]bool{}}
	var roots []logname.Path
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		if path == "-" {
			f.files[path] = File{Name: StdinName, Size: -1, stdin: true, explicit: true}
		} else if root := f.argument(ctx, path); root != nil {
			roots = append(roots, root)
		}
	}
	// Links come last, so that a file which is reached both ways keeps its own name.
	for len(f.links) > 0 {
		link := f.links[0]
		f.links = f.links[1:]
		f.follow(ctx, link)
	}
	set := f.set
	set.Files = slices.SortedFunc(maps.Values(f.files), func(a, b File) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.absolute, b.absolute))
	})
	set.hosts = set.nameHosts(ctx, roots)
	set.Files = joinJournals(set.Files)
	return set
}

// Size is the total of the files' sizes, or zero if one is unknown.
func (s *Set) Size() (total int64) {
	for _, file := range s.Files {
		if file.Size < 0 {
			return 0
		}
		total += file.Size
	}
	return total
}

type finder struct {
	set     *Set
	files   map[string]File // The key is what identity returns.
	folders map[string]bool // The key is what identity returns.
	links   []string
}

// argument adds a path that the user gave, and returns the folder that it is or is in.
func (f *finder) argument(ctx context.Context, path string) logname.Path {
	info, err := os.Stat(path)
	if err != nil {
		f.problem(path, err)
		return nil
	}
	root := logname.Split(absolute(path))
	if info.IsDir() {
		f.folder(ctx, path)
		return root
	}
	f.file(path, info, true)
	return root[:len(root)-1]
}

func (f *finder) folder(ctx context.Context, path string) {
	id := identity(path)
	if f.folders[id] || ctx.Err() != nil {
		return
	}
	f.folders[id] = true
	entries, err := os.ReadDir(path)
	if err != nil {
		f.problem(path, err)
	}
	for _, entry := range entries {
		child := filepath.Join(path, entry.Name())
		if entry.Type() == fs.ModeSymlink {
			f.links = append(f.links, child)
		} else {
			f.follow(ctx, child)
		}
	}
}

func (f *finder) follow(ctx context.Context, path string) {
	info, err := os.Stat(path)
	switch {
	case err != nil && (errors.Is(err, fs.ErrPermission) || logname.Split(path).Product() != ""):
		f.problem(path, err)
	case err != nil:
		f.set.Skipped++ // The link leads nowhere, and is not named like a product's log.
	case info.IsDir():
		f.folder(ctx, path)
	case info.Mode().IsRegular():
		f.file(path, info, false)
	default:
		f.set.Skipped++ // Reading a pipe or a device might never end.
	}
}

func (f *finder) file(path string, info fs.FileInfo, explicit bool) {
	id := identity(path)
	if known, ok := f.files[id]; ok {
		known.explicit = known.explicit || explicit
		f.files[id] = known
		return
	}
	file := File{Name: path, Size: -1, explicit: explicit}
	if info.Mode().IsRegular() {
		file.Size = info.Size()
		file.modified = info.ModTime()
	}
	// These name a descriptor, as a shell's <(command) does, and say nothing of a host.
	if path != "/dev/stdin" && !strings.HasPrefix(path, "/dev/fd/") && !strings.HasPrefix(path, "/proc/self/fd/") {
		file.absolute = absolute(path)
	}
	f.files[id] = file
}

func (f *finder) problem(path string, err error) {
	f.set.Problems = append(f.set.Problems, named(path, err))
}

// named puts a file's name before an error, once.
func named(name string, err error) error {
	if pathErr, ok := err.(*fs.PathError); ok { //nolint:errorlint // A wrapped one has context to keep.
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

// identity is the same for every path that leads to a file through symbolic links. Hard links stay
// apart, since a backup tool may join the equal logs of two hosts.
func identity(path string) string {
	if resolved, err := filepath.EvalSymlinks(absolute(path)); err == nil {
		return resolved
	}
	return absolute(path)
}
