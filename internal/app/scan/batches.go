package scan

import "golang.org/x/sync/errgroup"

const (
	batches   = 2
	batchSize = 256 << 10
)

// batch is a run of sorted records on its way to the second phase.
type batch struct {
	items    []item
	payloads []byte
}

func (b *batch) add(k key, payload []byte) {
	b.items = append(b.items, item{k, uint32(len(b.payloads)), uint32(len(payload))})
	b.payloads = append(b.payloads, payload...)
}

// secondPhase feeds a filter from a goroutine of its own. Each batch taken from spare goes back to full.
type secondPhase struct {
	full, spare chan batch
	group       errgroup.Group
}

func startSecondPhase(filter *copyFilter) *secondPhase {
	p := &secondPhase{full: make(chan batch, batches), spare: make(chan batch, batches)}
	for range batches {
		p.spare <- batch{}
	}
	p.group.Go(func() (err error) {
		for b := range p.full {
			for _, it := range b.items {
				if err == nil {
					err = filter.take(it.key, b.payloads[it.start:][:it.length])
				}
			}
			p.spare <- batch{b.items[:0], b.payloads[:0]}
		}
		return err
	})
	return p
}

func (p *secondPhase) wait() error {
	close(p.full)
	return p.group.Wait()
}
