package scan

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"runtime"

	"github.com/klauspost/compress/zstd"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/internal/ingest/archive"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// A sharded scan does the first phase for some hosts, and writes what it kept to a part. A merge does the
// second phase on all the parts, which is why it gives exactly what a single scan gives.

const (
	partFormat = 1
	chunkSize  = 1 << 20
)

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
	Chunk []byte    `json:"records,omitempty"` // compressed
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

	Logs     []partLog      `json:"logs"`
	Stats    summary.Stats  `json:"stats"`
	Volume   summary.Volume `json:"volume"`
	Problems []string       `json:"problems,omitempty"`
}

type partLog struct {
	Name    string `json:"name"`
	Skipped bool   `json:"skipped,omitempty"`
}

func digestOf(set *rules.Set) string {
	digest := sha256.New()
	for _, rule := range set.Rules() {
		fmt.Fprintf(digest, "%q", rule.YAML)
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

// WritePart scans [Options.Shard] of the inputs, and writes what [Merge] needs, with its secrets masked.
// The result has no alerts. An interrupted scan writes nothing.
func WritePart(ctx context.Context, w io.Writer, set *rules.Set, options Options) (*summary.Result, error) {
	options.Volume = true
	inputs := options.digest(archive.Find(ctx, options.Paths, nil).Files)
	kept := &sorter{memory: sortMemory}
	defer kept.close()
	result, err := keep(ctx, kept, set, options, runtime.GOMAXPROCS(0))
	if err != nil {
		return nil, err
	} else if result.Interrupted {
		return nil, errors.New("interrupted: no part was written")
	}
	head := &partHead{
		Format: partFormat, Shard: options.Shard, Inputs: inputs, Rules: digestOf(set), OwnRules: map[string]string{}, NoBuiltin: true,
		Stats: result.Stats, Volume: result.Volume,
	}
	for _, rule := range set.Rules() {
		head.NoBuiltin = head.NoBuiltin && !rule.Builtin
		if !rule.Builtin {
			head.OwnRules[rule.File] = rule.YAML
		}
	}
	for _, log := range kept.logs {
		head.Logs = append(head.Logs, partLog{log.path, log.skipped})
	}
	for _, problem := range result.Problems {
		head.Problems = append(head.Problems, problem.Error())
	}
	out := json.NewEncoder(w)
	if err := out.Encode(partLine{Head: head}); err != nil {
		return nil, err
	}
	if err := writeChunks(out, kept); err != nil {
		return nil, err
	}
	return result, out.Encode(partLine{End: true})
}

func writeChunks(out *json.Encoder, kept *sorter) error {
	compressor, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		return err
	}
	var chunk, masked []byte
	flush := func() error {
		line := partLine{Chunk: compressor.EncodeAll(chunk, nil)}
		chunk = chunk[:0]
		return out.Encode(line)
	}
	err = kept.drain(func(k key, payload []byte) error {
		if !k.isMark {
			var e parser.Event
			if err := e.UnmarshalBinary(payload); err != nil {
				return err
			}
			e.Redact(mask.Text)
			masked, _ = e.AppendBinary(masked[:0]) // it never fails
			payload = masked
		}
		chunk = append(appendHeader(chunk, k, len(payload)), payload...)
		if len(chunk) < chunkSize {
			return nil
		}
		return flush()
	})
	if err != nil || len(chunk) == 0 {
		return err
	}
	return flush()
}
