package scan

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/rules"
)

// One large log is nearly always in order. Then its records need not wait for a sort: the second phase
// runs beside the first, on the other core and with no temporary file.
//
// This is safe because it checks. Records still pass through the sorter's memory, and if one comes that
// sorts before one that has gone on, everything is thrown away and the scan starts again the usual way.

var errOutOfOrder = errors.New("the log is not in order")

// isOneFile reports whether the input can be read a second time, and is likely to be one log.
func isOneFile(options *Options) bool {
	if len(options.Paths) != 1 || options.Paths[0] == "-" {
		return false
	}
	info, err := os.Stat(options.Paths[0])
	return err == nil && info.Mode().IsRegular()
}

// handOver is the sorter's state while it passes records on instead of spilling them.
type handOver struct {
	*secondPhase
	last  key
	begun bool
}

// passOn sends the first of the sorter's records, in order, and keeps the rest.
func (s *sorter) passOn(count int) error {
	slices.SortFunc(s.items, func(a, b item) int { return s.compare(a.key, b.key) })
	h := s.handOver
	if count == 0 {
		return nil
	}
	if h.begun && s.compare(s.items[0].key, h.last) < 0 {
		return errOutOfOrder
	}
	h.last = s.items[count-1].key
	h.begun = true
	kept := <-h.spare
	for _, it := range s.items[count:] {
		kept.add(it.key, s.payloads[it.start:][:it.length])
	}
	h.full <- batch{s.items[:count], s.payloads}
	s.items = kept.items
	s.payloads = kept.payloads
	return nil
}

// runInOrder returns errOutOfOrder if the engine must be replaced and the scan done again.
func runInOrder(ctx context.Context, engine *rules.Engine, set *rules.Set, options Options, memory int) (*summary.Result, error) {
	warn := options.Warn
	options.Warn = nil // a second reading would say it all again
	analysis := newAnalysis(engine)
	h := &handOver{secondPhase: startSecondPhase(analysis.filter)}
	kept := &sorter{memory: memory / (batches + 1), handOver: h}
	result, err := keep(ctx, kept, set, options, 1)
	if err == nil && slices.ContainsFunc(kept.logs, func(log *logFile) bool { return log.skipped }) {
		err = errOutOfOrder // its records should not have been analysed
	}
	if err == nil {
		err = kept.passOn(len(kept.items))
	}
	if err = errors.Join(err, h.wait()); err != nil {
		return nil, err
	}
	for i := 0; warn != nil && i < len(result.Problems); i++ {
		warn(result.Problems[i])
	}
	analysis.finish(result)
	return result, nil
}
