// Package decompress reads gzip, zstd, xz and bzip2 data, known by its first bytes and not by a
// file's name.
package decompress

import (
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
)

// Format is the name of a compression format.
type Format string

// The formats that can be read. None is data that is not compressed.
const (
	None  Format = ""
	Gzip  Format = "gzip"
	Zstd  Format = "zstd"
	XZ    Format = "xz"
	Bzip2 Format = "bzip2"
)

// MagicLength is how many leading bytes [Detect] needs.
const MagicLength = 10

// MaxWindow is the most history that compressed data may ask its decoder to keep. It admits every
// preset of xz and zstd, and `zstd --long`. Their defaults need 8 MiB at most.
const MaxWindow = 128 << 20

// Detect returns the format of the data that begins with head.
func Detect(head []byte) Format {
	magic := string(head[:min(len(head), MagicLength)])
	switch {
	case strings.HasPrefix(magic, "\x1f\x8b"):
		return Gzip
	case strings.HasPrefix(magic, "\x28\xb5\x2f\xfd"):
		return Zstd
	case len(magic) >= 4 && magic[0]&0xf0 == 0x50 && magic[1:4] == "\x2a\x4d\x18":
		return Zstd // This is a skippable frame, which pzstd writes first.
	case strings.HasPrefix(magic, "\xfd7zXZ\x00"):
		return XZ
	case len(magic) == MagicLength && magic[:3] == "BZh" && (magic[4:] == "1AY&SY" || magic[4:] == "\x17rE8P\x90"):
		return Bzip2 // "BZh" alone could be text, so the first block's magic number is checked too.
	}
	return None
}

// NewReader returns r's data with one layer of compression undone, or unchanged if it has none.
// Damaged data is read as far as it can be, and then gives an error that names the format. Closing
// the result frees the decoder and leaves r open.
func NewReader(r io.Reader) (io.ReadCloser, error) {
	buffered := bufio.NewReaderSize(r, 32<<10)
	head, err := buffered.Peek(MagicLength)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	format := Detect(head)
	if format == None {
		return io.NopCloser(buffered), nil
	}
	decoder, err := format.decoder(buffered)
	if err != nil {
		return nil, format.explain(err)
	}
	return &reader{ReadCloser: decoder, format: format}, nil
}

func (f Format) decoder(r io.Reader) (io.ReadCloser, error) {
	switch f {
	case Gzip:
		return gzip.NewReader(r)
	case Zstd:
		decoder, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(MaxWindow))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	case XZ:
		decoder, err := xz.NewReader(r, MaxWindow)
		return io.NopCloser(decoder), err
	default:
		return io.NopCloser(bzip2.NewReader(r)), nil
	}
}

func (f Format) explain(err error) error {
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, xz.ErrBuf):
		return fmt.Errorf("%s data is truncated: %w", f, io.ErrUnexpectedEOF)
	case errors.Is(err, xz.ErrMemlimit), errors.Is(err, zstd.ErrWindowSizeExceeded),
		errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return fmt.Errorf("%s data needs a window of more than %d MiB: decompress it with %[1]s first", f, MaxWindow>>20)
	}
	return fmt.Errorf("cannot decompress %s data: %w", f, err)
}

type reader struct {
	io.ReadCloser
	format Format
}

func (r *reader) Read(p []byte) (int, error) {
	n, err := r.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = r.format.explain(err)
	}
	return n, err
}
