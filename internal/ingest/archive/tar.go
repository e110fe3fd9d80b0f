package archive

import (
	"archive/tar"
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/tocsin/tocsin/internal/ingest/lines"
)

// tarNameLength is the length of the name with which an archive begins.
const tarNameLength = 100

// isTar checks the first header's checksum, since the oldest tar format has no magic number.
func isTar(head []byte) bool {
	const headerLength, sumStart, sumEnd = 512, 148, 156
	if len(head) < headerLength {
		return false
	}
	want, err := strconv.ParseUint(strings.Trim(string(head[sumStart:sumEnd]), " \x00"), 8, 32)
	if err != nil {
		return false
	}
	var sum uint64
	for i, b := range head[:headerLength] {
		if i >= sumStart && i < sumEnd {
			b = ' '
		}
		sum += uint64(b)
	}
	return sum == want && bytes.IndexByte(head[:headerLength], 0) >= 0
}

func (w *walker) tar(e entry, data *bufio.Reader) error {
	if head, _ := data.Peek(tarNameLength); w.debug != nil && e.piped && bytes.Contains(head, []byte("debug")) {
		return w.pipedBundle(e, data)
	}
	archive := tar.NewReader(data)
	for {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			// Archives may be joined end to end, and a compressor's checksum comes last of all.
			if err := lines.SkipNULs(data); err != nil {
				return ignoreEOF(err)
			}
			archive = tar.NewReader(data)
			continue
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return archiveError("tar", err)
		case header.Typeflag != tar.TypeReg && header.Typeflag != tar.TypeGNUSparse:
			continue
		}
		if !w.member(e, header.Name, header.ModTime, &memberReader{r: archive, format: "tar"}) {
			return nil
		}
	}
}
