package scan

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/zstd"

	"github.com/tocsin/tocsin/internal/ingest/archive"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/pipeline/extsort"
	"github.com/tocsin/tocsin/rules"
)

// A sharded scan does the first phase for some hosts, and writes what it kept to a part. A merge does the
// second phase on all the parts, which is why it gives exactly what a single scan gives.

const partFormat = 1

// Shard is one of Count shares of the hosts. The zero value is all of them.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

func (s Shard) has(host string) bool {
	return s.Count == 0 || int(crc32.ChecksumIEEE([]byte(host))%uint32(s.Count)) == s.Index
}

// counts reports whether this shard counts what every shard sees.
func (s Shard) counts() bool { return s.Index == 0 }

// partLine is a line of a part: its head, then its chunks, then its end.
type partLine struct {
	Head  *partHead `json:"tocsin_shard,omitempty"`
	Chunk []byte    `json:"records,omitempty"` // It is compressed with zstd.
	End   bool      `json:"end,omitempty"`
}

type partHead struct {
	Format int   `json:"format"`
	Shard  Shard `json:"shard"`
	// Inputs is a digest of the files' names and of the options, and Rules one of the rules.
	Inputs    string            `json:"inputs"`
	Rules     string            `json:"rules"`
	OwnRules  map[string]string `json:"own_rules,omitempty"`
	NoBuiltin bool              `json:"no_builtin,omitempty"`
	Tunings   []rules.Tuning    `json:"tunings,omitempty"`

	Logs     []partLog      `json:"logs"`
	Stats    summary.Stats  `json:"stats"`
	Volume   summary.Volume `json:"volume"`
	Problems []string       `json:"problems,omitempty"`
}

type partLog struct {
	Name string `json:"name"`
}

func digestOf(set *rules.Set) string {
	digest := sha256.New()
	for _, rule := range set.Rules() {
		fmt.Fprintf(digest, "%q", rule.YAML)
	}
	for _, tuning := range set.LoadOptions().Tunings {
		fmt.Fprintf(digest, "%q %q", tuning.ID, tuning.YAML)
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

// WritePart scans [Options.Shard] of the inputs, and writes what [Merge] needs, with its secrets masked.
// The result has no alerts. An interrupted scan writes nothing.
func WritePart(ctx context.Context, w io.Writer, set *rules.Set, options Options) (*summary.Result, error) {
	options.Volume = true
	inputs := options.digest(archive.Find(ctx, options.Paths, nil).Files)
	sorter := extsort.New(sortMemory)
	defer sorter.Close()
	result, err := newScanner(set).collect(ctx, sorter, options)
	if err != nil {
		return nil, err
	}
	if result.Interrupted {
		return nil, errors.New("interrupted: no part was written")
	}
	head := newPartHead(set, sorter.Logs(), result)
	head.Shard = options.Shard
	head.Inputs = inputs
	out := json.NewEncoder(w)
	if err := out.Encode(partLine{Head: head}); err != nil {
		return nil, err
	}
	compressor, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		return nil, err
	}
	writeChunk := func(chunk []byte) error { return out.Encode(partLine{Chunk: compressor.EncodeAll(chunk, nil)}) }
	if err := sorter.WriteChunks(writeChunk); err != nil {
		return nil, err
	}
	return result, out.Encode(partLine{End: true})
}

func newPartHead(set *rules.Set, logs []*extsort.Log, result *summary.Result) *partHead {
	loaded := set.LoadOptions()
	head := &partHead{
		Format:    partFormat,
		Rules:     digestOf(set),
		OwnRules:  loaded.Files,
		NoBuiltin: loaded.NoBuiltin,
		Tunings:   loaded.Tunings,
		Stats:     result.Stats,
		Volume:    result.Volume,
	}
	for _, log := range logs {
		head.Logs = append(head.Logs, partLog{Name: log.Path})
	}
	for _, problem := range result.Problems {
		head.Problems = append(head.Problems, problem.Error())
	}
	return head
}
