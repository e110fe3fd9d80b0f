package journal

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"sync"

	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"

	"github.com/tocsin/tocsin/internal/ingest/decompress"
)

// These flags say how a data object is compressed.
const (
	xzObject = 1 << iota
	lz4Object
	zstdObject
)

// maxLZ4Size is the most that a block may claim to hold. It cannot be read in part.
const maxLZ4Size = 32 << 20

var zstdDecoders = sync.Pool{New: func() any {
	// These options are valid, so there is no error.
	decoder, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(decompress.MaxWindow))
	return decoder
}}

// inflate returns a data object's payload, up to about maxObjectSize.
func inflate(stored []byte, flags byte) ([]byte, error) {
	switch {
	case flags&zstdObject != 0:
		decoder := zstdDecoders.Get().(*zstd.Decoder)
		defer zstdDecoders.Put(decoder)
		if err := decoder.Reset(bytes.NewReader(stored)); err != nil {
			return nil, err
		}
		return io.ReadAll(io.LimitReader(decoder, maxObjectSize))
	case flags&lz4Object != 0:
		if len(stored) < 8 || binary.LittleEndian.Uint64(stored) > min(maxLZ4Size, 256*uint64(len(stored))) {
			return nil, errors.New("an LZ4 block has no size, or too large a one")
		}
		payload := make([]byte, binary.LittleEndian.Uint64(stored))
		n, err := lz4.UncompressBlock(stored[8:], payload)
		return payload[:min(max(n, 0), maxObjectSize)], err
	case flags&xzObject != 0:
		r, err := decompress.NewReader(bytes.NewReader(stored))
		if err != nil {
			return nil, err
		}
		defer r.Close()
		return io.ReadAll(io.LimitReader(r, maxObjectSize))
	}
	return stored, nil
}
