package archive

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/decompress"
)

// These numbers come from the zip specification.
const (
	zipEncryptedFlag = 1
	zipBzip2         = 12
	zipZstd          = 93
	zipXZ            = 95
)

var errZipDirectory = errors.New(
	"zip archive is truncated or corrupt, and lacks its list of members: copy it again, or repair it with `zip -FF`")

func isZip(head []byte) bool { return bytes.HasPrefix(head, []byte("PK\x03\x04")) }

// zip reads an archive from the list at its end. One that is in a pipe or in another archive is first
// copied to a temporary file, since it cannot be read out of order where it is.
func (w *walker) zip(e entry, data *bufio.Reader) error {
	stored := e.stored
	if stored == nil {
		spool, err := NewSpool()
		if err != nil {
			return err
		}
		defer spool.Close()
		if _, err := io.Copy(spool, data); err != nil {
			return err
		}
		stored = spool.Section(0)
	}
	archive, err := zip.NewReader(stored, stored.Size())
	switch {
	case errors.Is(err, zip.ErrFormat), errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errZipDirectory
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return err
	}
	for _, method := range []uint16{zipBzip2, zipZstd, zipXZ} {
		archive.RegisterDecompressor(method, decompressMember)
	}
	for _, member := range archive.File {
		if w.ctx.Err() != nil || w.budget.Exceeded() {
			break
		}
		if strings.HasSuffix(member.Name, "/") {
			continue
		}
		if err := w.zipMember(e, member); err != nil {
			w.problem(e.name+"/"+member.Name, err)
		}
	}
	return nil
}

func (w *walker) zipMember(archive entry, member *zip.File) error {
	if member.Flags&zipEncryptedFlag != 0 {
		return errors.New("zip member is encrypted: unpack it first")
	}
	data, err := member.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return fmt.Errorf("zip compression method %d is not supported: unpack it first", member.Method)
	} else if err != nil {
		return archiveError("zip", err)
	}
	defer data.Close()
	// A member's time may have no zone, so the end of its day is the safe choice.
	year, month, day := member.Modified.Date()
	modified := time.Date(year, month, day+1, 0, 0, 0, 0, time.UTC)
	content := &memberReader{r: w.budget.Spending(data), format: "zip"}
	w.member(archive, strings.ReplaceAll(member.Name, `\`, "/"), modified, content)
	return nil
}

func decompressMember(r io.Reader) io.ReadCloser {
	data, err := decompress.NewReader(r)
	if err != nil {
		return io.NopCloser(&memberReader{err: err})
	}
	return data
}
