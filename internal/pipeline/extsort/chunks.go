package extsort

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/parser"
)

// Chunks carry one sorter's items to another, in another process of the same version.

const (
	chunkSize = 1 << 20
	// MaxChunk is the size of a full chunk and one more record, all of whose strings are as long as can be.
	MaxChunk = 16 << 20
)

// ErrBadChunk means that the data is not what [Sorter.WriteChunks] wrote.
var ErrBadChunk = errors.New("the records are damaged")

// WriteChunks drains the sorter into chunks, with secrets masked. A chunk is valid only during the call.
func (s *Sorter) WriteChunks(write func(chunk []byte) error) error {
	var chunk, masked []byte
	err := s.merge(func(k key, payload []byte) error {
		if !k.isWatermark {
			var e parser.Event
			if err := e.UnmarshalBinary(payload); err != nil {
				return err
			}
			e.Before, e.After = mask.Around(e.Before, e.Text, e.After)
			e.Redact(mask.Text)
			masked, _ = e.AppendBinary(masked[:0]) // It never fails.
			payload = masked
		}
		chunk = append(appendHeader(chunk, k, len(payload)), payload...)
		if len(chunk) < chunkSize {
			return nil
		}
		full := chunk
		chunk = chunk[:0]
		return write(full)
	})
	if err != nil || len(chunk) == 0 {
		return err
	}
	return write(chunk)
}

// AddChunk adds the items of a chunk. The logs stand for [Sorter.Logs] of the sorter that wrote it.
func (s *Sorter) AddChunk(chunk []byte, logs []*Log) error {
	c := runCursor{r: bufio.NewReader(bytes.NewReader(chunk))}
	var payload []byte
	for {
		err := c.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil || int(c.key.origin.Log) >= len(logs) || c.length > len(chunk) {
			return ErrBadChunk
		}
		if payload, err = c.readPayload(payload); err != nil {
			return ErrBadChunk
		}
		if err := s.addEncoded(logs[c.key.origin.Log], c.key, payload); err != nil {
			return err
		}
	}
}
