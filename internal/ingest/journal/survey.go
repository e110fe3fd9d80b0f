package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

var errNoFiles = errors.New("no journal files")

// folders lists where the readers look for the files of a directory, or of the system journal.
func folders(dir string) []string {
	if dir == "" {
		id, _ := os.ReadFile("/etc/machine-id") // Without one, journald does not run and no files are found.
		machine := strings.TrimSpace(string(id))
		return []string{filepath.Join("/var/log/journal", machine), filepath.Join("/run/log/journal", machine)}
	}
	list := []string{dir}
	children, _ := os.ReadDir(dir) // The same error is met in listFiles.
	for _, child := range children {
		if name := child.Name(); len(name) == idLength && isHex(name) {
			list = append(list, filepath.Join(dir, name))
		}
	}
	return list
}

// listFiles returns the files of a journal, and the first error in finding them.
func listFiles(dir string) (paths []string, err error) {
	for _, folder := range folders(dir) {
		children, readErr := os.ReadDir(folder)
		if err == nil && (folder == dir || !errors.Is(readErr, fs.ErrNotExist)) {
			err = readErr
		}
		for _, child := range children {
			if HasFileSuffix(child.Name()) && !child.IsDir() {
				paths = append(paths, filepath.Join(folder, child.Name()))
			}
		}
	}
	return paths, err
}

// HasFileSuffix reports whether a name ends as journald ends those of its files.
func HasFileSuffix(name string) bool {
	return strings.HasSuffix(name, ".journal") || strings.HasSuffix(name, ".journal~")
}

// IsArchived reports whether a file has been rotated, and so will not grow.
func IsArchived(path string) bool { return strings.Contains(filepath.Base(path), "@") }

// survey checks that a journal can be seen. An obstacle makes reading pointless, or would move the
// position past entries that are only hidden for now. A flaw affects one file.
func survey(dir string) (obstacle, flaw error) {
	paths, err := listFiles(dir)
	if err != nil {
		return explainDenial(err), nil
	}
	readable := 0
	for _, path := range paths {
		head, err := readHeader(path)
		switch {
		case err == nil && !head.truncated:
			readable++
		case errors.Is(err, fs.ErrNotExist), strings.HasPrefix(filepath.Base(path), "user-"):
			// It was vacuumed just now, or it holds no system service.
		case errors.Is(err, fs.ErrPermission) && !IsArchived(path):
			return explainDenial(err), nil
		case errors.Is(err, fs.ErrPermission):
			flaw = explainDenial(err)
		case IsArchived(path):
			// journald sets damaged files aside, and nobody can mend them.
		case err == nil:
			flaw = fmt.Errorf("%s is truncated; move it away", path)
		default:
			flaw = err
		}
	}
	switch {
	case readable > 0:
		return nil, flaw
	case flaw != nil:
		return flaw, nil
	case dir == "":
		return fmt.Errorf("%w in /var/log/journal or /run/log/journal; start systemd-journald, or follow log files instead",
			errNoFiles), nil
	}
	return fmt.Errorf("%w in %s; name the folder that holds the .journal files", errNoFiles, dir), nil
}

// explainDenial adds the remedy to an error for lack of permission.
func explainDenial(err error) error {
	var failed *fs.PathError
	if !errors.Is(err, fs.ErrPermission) || !errors.As(err, &failed) {
		return err
	}
	return fmt.Errorf("%w; add this user to the group %s (in a unit file, SupplementaryGroups=%[2]s)",
		err, readingGroup(failed.Path))
}

// readingGroup is the group that may read a file, or else the one that journald normally uses.
func readingGroup(path string) string {
	if info, err := os.Stat(path); err == nil && info.Mode()&0o040 != 0 {
		if stat, ok := info.Sys().(*syscall.Stat_t); ok && stat.Gid != 0 {
			if group, err := user.LookupGroupId(strconv.Itoa(int(stat.Gid))); err == nil {
				return group.Name
			}
		}
	}
	return "systemd-journal"
}
