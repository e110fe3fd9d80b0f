package follow

import (
	"container/list"
	"io/fs"
	"os"
	"syscall"
)

// descriptors keeps open only the files that were read most recently.
type descriptors struct {
	limit int
	open  list.List // Each is a *handle, and the last to be read is at the front.
}

// descriptorLimit leaves half of the process's descriptors to the state file, the sinks and the server.
func descriptorLimit() int {
	const usualLimit, ampleLimit = 1024, 1 << 20
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil {
		return usualLimit / 2
	}
	return int(min(limit.Cur, ampleLimit)) / 2
}

// makeRoom closes a file if the limit is reached. A deleted file goes last, since it cannot be reopened.
func (d *descriptors) makeRoom() {
	if d.open.Len() < d.limit {
		return
	}
	for range d.open.Len() {
		if !d.open.Back().Value.(*handle).deleted() {
			break
		}
		d.open.MoveToFront(d.open.Back())
	}
	d.open.Back().Value.(*handle).close()
}

// handle is one file, which has a descriptor only while there is one to spare. If the file moves while
// it has none, its methods fail, and the file is found again by its content as after a restart.
type handle struct {
	descriptors *descriptors
	path        string
	id          fileID

	file  *os.File
	place *list.Element
}

// descriptor returns the open file, which is valid until another handle is read.
func (h *handle) descriptor() (*os.File, error) {
	if h.file != nil {
		h.descriptors.open.MoveToFront(h.place)
		return h.file, nil
	}
	h.descriptors.makeRoom()
	// A named pipe put in the file's place must not block.
	file, err := os.OpenFile(h.path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err != nil || idOf(info) != h.id {
		file.Close()
		return nil, errReplaced
	}
	h.file = file
	h.place = h.descriptors.open.PushFront(h)
	return file, nil
}

func (h *handle) ReadAt(buf []byte, offset int64) (int, error) {
	file, err := h.descriptor()
	if err != nil {
		return 0, err
	}
	return file.ReadAt(buf, offset)
}

// stat opens nothing, so that idle logs do not take the descriptors of busy ones.
func (h *handle) stat() (fs.FileInfo, error) {
	if h.file != nil {
		return h.file.Stat()
	}
	info, err := os.Stat(h.path)
	if err == nil && idOf(info) != h.id {
		return nil, errReplaced
	}
	return info, err
}

func (h *handle) deleted() bool {
	info, err := h.stat()
	return err == nil && info.Sys().(*syscall.Stat_t).Nlink == 0
}

func (h *handle) close() {
	if h.file != nil {
		h.descriptors.open.Remove(h.place)
		h.file.Close()
		h.file = nil
	}
}
