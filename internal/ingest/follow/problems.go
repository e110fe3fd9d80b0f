package follow

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"
)

var (
	errNotFile = errors.New("it is not a regular file")
	errBinary  = errors.New("it is binary data, and neither a log nor an archive of a known format")
	errNoProc  = errors.New("it cannot be reopened through " + descriptorFolder())
)

// explain names the file or folder, the cause and the remedy.
func explain(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	remedy := "check the file and the disk that holds it"
	switch {
	case errors.Is(err, fs.ErrPermission):
		remedy = "let Tocsin's user read it and the folders above it, for example by joining the group that owns it"
	case missing(err):
		remedy = "correct the path, or use a pattern if the log may be absent"
	case errors.Is(err, errNotFile):
		remedy = "name a log file, or a folder's files with a pattern such as *.log"
	case errors.Is(err, errNoProc):
		remedy = "mount that file system where Tocsin runs"
	case errors.Is(err, syscall.EMFILE):
		remedy = "raise the limit on open files (LimitNOFILE), or follow fewer logs"
	}
	return fmt.Errorf("cannot read %s: %w: %s", path, err, remedy)
}

const contentRemedy = "mend or replace the file, or name only the files that can be read"

// explainContent is like explain for a file that can be opened, and whose content is at fault.
func explainContent(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w; %s", path, err, contentRemedy)
}

func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
