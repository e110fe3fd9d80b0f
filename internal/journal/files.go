package journal

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/tocsin/tocsin/parser"
)

// maxFileSize is the most that journald lets a file grow to, unless told otherwise.
const maxFileSize = 4 << 30

// ReadFiles reads every entry of some journal files, and of those under some folders, in time
// order. The lines have no Number. emit runs on the caller's goroutine.
//
// It reads all that it can, and then returns an error for each file that was unreadable or damaged.
// An error from emit ends the read and is returned as it is.
func ReadFiles(paths []string, emit func(parser.Line) error) (Summary, error) {
	if err := checkReader(); err != nil {
		return Summary{}, fmt.Errorf("cannot read journal files: %w", err)
	}
	set := fileSet{entries: map[fileKey]uint64{}}
	defer set.removeCopies()
	for _, path := range paths {
		set.addPath(path)
	}
	if len(set.files) == 0 {
		return Summary{}, errors.Join(set.problems...)
	}

	lines := lineMaker{emit: emit}
	readErr, emitErr := readAll(set.files, &lines)
	if readErr != nil && lines.summary.Entries == 0 && set.dropRefused() {
		readErr, emitErr = readAll(set.files, &lines)
	}
	if emitErr != nil {
		return lines.summary, emitErr
	}
	if total := set.totalEntries(); readErr == nil && uint64(lines.summary.Entries) < total {
		readErr = fmt.Errorf("only %d of %d entries could be read; `journalctl --verify` finds damaged files",
			lines.summary.Entries, total)
	}
	if readErr != nil {
		set.problems = append(set.problems, fmt.Errorf("%s: %w", describe(paths), readErr))
	}
	return lines.summary, errors.Join(set.problems...)
}

func describe(paths []string) string {
	if len(paths) == 1 {
		return paths[0]
	}
	return fmt.Sprintf("%s and %d more", paths[0], len(paths)-1)
}

func readAll(files []string, lines *lineMaker) (readErr, emitErr error) {
	if len(files) == 0 {
		return nil, nil
	}
	r, readErr := openReader(query{files: files})
	if readErr != nil {
		return readErr, nil
	}
	defer r.close()
	for done := false; !done && readErr == nil; {
		var entries []entry
		entries, done, readErr = r.read()
		for i := range entries {
			if entries[i].damaged {
				continue // the count of entries shows it
			}
			if err := lines.add(&entries[i]); err != nil {
				return nil, err
			}
		}
	}
	return readErr, lines.flush()
}

// fileKey is the same for copies of a file, whose entries are read once.
type fileKey struct {
	sequence string
	first    uint64
}

// fileSet gathers the files to read, and what is wrong with the others.
type fileSet struct {
	files    []string
	keys     []fileKey // of files
	entries  map[fileKey]uint64
	copies   []string
	problems []error
}

func (s *fileSet) addPath(path string) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		s.addFile(path)
		return
	}
	before := len(s.files) + len(s.problems)
	// The separator makes the walk enter a folder that is named through a link.
	_ = filepath.WalkDir(path+string(filepath.Separator), func(path string, child fs.DirEntry, err error) error {
		if err != nil {
			s.problems = append(s.problems, explainDenial(err))
		} else if !child.IsDir() && hasJournalSuffix(path) {
			s.addFile(path)
		}
		return nil
	})
	if len(s.files)+len(s.problems) == before {
		s.problems = append(s.problems, fmt.Errorf("%w in %s", errNoFiles, path))
	}
}

func (s *fileSet) addFile(path string) {
	head, err := readHeader(path)
	if err == nil && head.truncated {
		s.problems = append(s.problems, fmt.Errorf("%s is truncated, and may have lost its last entries", path))
		head.entries = 0
		path, err = s.paddedCopy(path, head.size)
	}
	if err != nil {
		s.problems = append(s.problems, explainDenial(err))
		return
	}
	key := fileKey{head.sequence, head.first}
	s.files, s.keys = append(s.files, path), append(s.keys, key)
	s.entries[key] = max(s.entries[key], head.entries)
}

// paddedCopy restores a truncated file's size, without which systemd reads none of it.
func (s *fileSet) paddedCopy(path string, size int64) (string, error) {
	original, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer original.Close()
	padded, err := os.CreateTemp("", "tocsin-*.journal")
	if err != nil {
		return "", err
	}
	s.copies = append(s.copies, padded.Name())
	_, err = io.Copy(padded, original)
	return padded.Name(), errors.Join(err, padded.Truncate(min(size, maxFileSize)), padded.Close())
}

func (s *fileSet) removeCopies() {
	for _, path := range s.copies {
		_ = os.Remove(path) // nothing depends on it
	}
}

// dropRefused removes the files that systemd will not open, since one fails the whole set. It
// reports whether there were any.
func (s *fileSet) dropRefused() (dropped bool) {
	for i := len(s.files) - 1; i >= 0; i-- {
		r, err := openReader(query{files: s.files[i : i+1]})
		if err == nil {
			_, _, err = r.read()
			r.close()
		}
		if err == nil {
			continue
		}
		if !slices.Contains(s.copies, s.files[i]) {
			s.problems = append(s.problems,
				fmt.Errorf("%s is damaged, or needs a newer systemd than this machine's: %w", s.files[i], err))
		}
		delete(s.entries, s.keys[i])
		s.files, s.keys, dropped = slices.Delete(s.files, i, i+1), slices.Delete(s.keys, i, i+1), true
	}
	return dropped
}

func (s *fileSet) totalEntries() (total uint64) {
	for _, count := range s.entries {
		total += count
	}
	return total
}
