package scan

import (
	"slices"
	"strings"
	"unsafe"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/parser"
)

// tally counts one log's records, follows its hosts' clocks and passes both on. It is the path that
// every line takes.
type tally struct {
	options        *Options
	consumer       consumer
	stop           func() // ends the whole reading
	recognizedOnly bool

	stats  summary.Stats
	volume summary.Volume
	err    error // the consumer's first
	clocks map[string]*hostClock
	// recent spares most records a map lookup. The parser keeps one copy of each host's name, so where that
	// is makes a good hash.
	recent [256]struct {
		host  string
		clock *hostClock
	}
}

func newTally(options *Options, consumer consumer, stop func()) *tally {
	return &tally{options: options, consumer: consumer, stop: stop, clocks: map[string]*hostClock{}}
}

func (t *tally) event(e *parser.Event) {
	recognized := e.Recognized()
	if t.err != nil || t.recognizedOnly && !recognized {
		return
	}
	t.stats.Records++
	if recognized {
		t.stats.Recognized++
	}
	if !t.options.inRange(e.Time) {
		t.stats.OutOfRange++
		return
	}
	clock := t.clock(e.Host)
	if !e.Time.IsZero() {
		if at, due := clock.observe(instantOf(e.Time), recognized); due {
			t.check(t.consumer.mark(clock, at, clock.place))
		}
	}
	if recognized {
		clock.recognized = true
		if t.options.Volume {
			t.volume.Add(e)
		}
		if e.Product != "" && !slices.Contains(t.stats.Products, e.Product) {
			t.stats.Products = append(t.stats.Products, strings.Clone(e.Product))
		}
	}
	t.check(t.consumer.record(e, clock))
}

func (t *tally) clock(host string) *hostClock {
	recent := &t.recent[uint64(uintptr(unsafe.Pointer(unsafe.StringData(host))))*0x9e3779b97f4a7c15>>56]
	if recent.clock != nil && recent.host == host {
		return recent.clock
	}
	clock := t.clocks[host]
	if clock == nil {
		if len(t.clocks) == summary.MaxHosts {
			t.finish()
		}
		clock = &hostClock{host: strings.Clone(host)}
		t.clocks[clock.host] = clock
	}
	recent.host = host
	recent.clock = clock
	return clock
}

// finish marks each host's last time, and forgets the hosts.
func (t *tally) finish() {
	var hosts []string
	for host, clock := range t.clocks {
		if at, ok := clock.finish(); ok {
			t.check(t.consumer.mark(clock, at, endOfTime))
		}
		if clock.recognized {
			hosts = append(hosts, host)
			t.stats.Cover(clock.first.time(), clock.last.time())
		}
	}
	t.stats.Add(summary.Stats{Hosts: hosts})
	clear(t.clocks)
	clear(t.recent[:])
}

func (t *tally) check(err error) {
	if err != nil && t.err == nil {
		t.err = err
		t.stop()
	}
}
