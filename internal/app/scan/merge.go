package scan

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/pipeline/extsort"
	"github.com/tocsin/tocsin/rules"
)

// maxPartLine admits the head of a part of a million logs.
const maxPartLine = 256 << 20

var (
	errNotPart    = errors.New("not the output of 'tocsin scan --shard'")
	errOtherRules = errors.New("the parts were written with other built-in rules; " +
		"merge them with the same version of Tocsin")
)

// merger gathers the parts of a sharded scan.
type merger struct {
	sorter *extsort.Sorter
	result summary.Result
	first  *partHead
	from   map[int]string // This has each shard's file.
	logs   map[string][]*extsort.Log
}

// Merge joins the parts that [WritePart] wrote, which must be all of them. The rules are those that the
// shards ran with. Of the options, only the baseline and how to read it count.
func Merge(ctx context.Context, parts []string, options Options) (*summary.Result, error) {
	m := &merger{sorter: extsort.New(sortMemory), from: map[int]string{}, logs: map[string][]*extsort.Log{}}
	defer m.sorter.Close()
	for _, path := range parts {
		if err := m.read(ctx, path); err != nil {
			return nil, err
		}
	}
	var missing []string
	for i := 0; i < m.first.Shard.Count && len(missing) < 20; i++ {
		if m.from[i] == "" {
			missing = append(missing, strconv.Itoa(i))
		}
	}
	if missing != nil {
		return nil, fmt.Errorf("only %d of %d parts were given, so hosts would be left out; missing: shard %s",
			len(m.from), m.first.Shard.Count, strings.Join(missing, ", "))
	}
	set, err := rules.Load(rules.LoadOptions{
		Files: m.first.OwnRules, NoBuiltin: m.first.NoBuiltin, Tunings: m.first.Tunings,
	})
	if err != nil || digestOf(set) != m.first.Rules {
		return nil, errors.Join(errOtherRules, err)
	}
	engine, usual, err := newScanner(set).newEngine(ctx, options)
	if err != nil {
		return nil, err
	}
	m.result.BaselineAlerts = usual
	// Every shard meets a damaged archive.
	slices.SortFunc(m.result.Problems, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	m.result.Problems = slices.CompactFunc(m.result.Problems, func(a, b error) bool { return a.Error() == b.Error() })
	return &m.result, analyse(m.sorter, engine, &m.result)
}

func (m *merger) read(ctx context.Context, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	decompressor, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(extsort.MaxChunk))
	if err != nil {
		return err
	}
	defer decompressor.Close()
	data := bufio.NewReader(file)
	if head, _ := data.Peek(len(`{"tocsin_shard"`)); string(head) != `{"tocsin_shard"` {
		return fmt.Errorf("%s: %w", path, errNotPart)
	}
	lines := bufio.NewScanner(data)
	lines.Buffer(nil, maxPartLine)
	var logs []*extsort.Log
	for number := 1; lines.Scan() && ctx.Err() == nil; number++ {
		var line partLine
		err = json.Unmarshal(lines.Bytes(), &line)
		switch {
		case err != nil:
			err = fmt.Errorf("the part is damaged or cut short; scan its shard again: %w", err)
		case line.End && lines.Scan():
			err = errors.New("more follows the part's end; give each part as a file of its own")
		case line.End:
			return nil
		case line.Head != nil:
			logs, err = m.begin(line.Head, path)
		default:
			err = m.addChunk(decompressor, line.Chunk, logs)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", path, number, err)
		}
	}
	if err := errors.Join(lines.Err(), ctx.Err()); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return fmt.Errorf("%s: the part is cut short; scan its shard again", path)
}

// begin returns the part's logs. One that several shards read is the same to all.
func (m *merger) begin(head *partHead, path string) (logs []*extsort.Log, err error) {
	if m.first == nil {
		m.first = head
	}
	switch other := m.from[head.Shard.Index]; {
	case head.Format != partFormat:
		return nil, errors.New("another version of Tocsin wrote this part; merge it with that one")
	case head.Shard.Index < 0 || head.Shard.Index >= head.Shard.Count:
		return nil, errNotPart
	case head.Shard.Count != m.first.Shard.Count || head.Inputs != m.first.Inputs || head.Rules != m.first.Rules:
		return nil, fmt.Errorf("it is not of the same scan as %s: every shard needs the same files, options and rules",
			m.from[m.first.Shard.Index])
	case other != "":
		return nil, fmt.Errorf("%s is shard %d too", other, head.Shard.Index)
	}
	m.from[head.Shard.Index] = path
	m.result.Stats.Add(head.Stats)
	m.result.Stats.FilesSkipped += head.Stats.FilesSkipped
	m.result.Volume.Merge(&head.Volume)
	for _, problem := range head.Problems {
		m.result.Problems = append(m.result.Problems, errors.New(problem))
	}
	met := map[string]int{}
	for _, log := range head.Logs {
		met[log.Name]++
		if met[log.Name] > len(m.logs[log.Name]) {
			m.logs[log.Name] = append(m.logs[log.Name], &extsort.Log{Path: log.Name})
		}
		logs = append(logs, m.logs[log.Name][met[log.Name]-1])
	}
	return logs, nil
}

func (m *merger) addChunk(decompressor *zstd.Decoder, compressed []byte, logs []*extsort.Log) error {
	chunk, err := decompressor.DecodeAll(compressed, nil)
	if err == nil {
		err = m.sorter.AddChunk(chunk, logs)
	}
	if err != nil {
		return fmt.Errorf("the part is damaged; scan its shard again: %w", err)
	}
	return nil
}
