package forward

import (
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// wantedOf returns what the nodes of a recording would forward, in order of time.
func wantedOf(set *rules.Set, dir string) (records []*parser.Event) {
	for _, path := range testenv.Must(filepath.Glob(dir + "/*.log.gz")) {
		words := strings.Split(strings.TrimSuffix(filepath.Base(path), ".log.gz"), "-")
		p := parser.New(parser.Options{Source: path, Host: words[0], Product: words[1]}, func(e *parser.Event) {
			if set.Wants(e) {
				records = append(records, e.Clone())
			}
		})
		packed := strings.NewReader(string(testenv.Must(os.ReadFile(path))))
		for line := range strings.Lines(string(testenv.Must(io.ReadAll(testenv.Must(gzip.NewReader(packed)))))) {
			p.Add(parser.Line{Text: strings.TrimSuffix(line, "\n")})
		}
		p.Flush()
	}
	slices.SortStableFunc(records, func(a, b *parser.Event) int { return a.Time.Compare(b.Time) })
	return records
}

// labelsAtAHub returns the label sets that a hub sends, if each node's requests come at moments of their own.
func labelsAtAHub(set *rules.Set, records []*parser.Event, seed uint64) []string {
	const tick = 250 * time.Millisecond
	random := rand.New(rand.NewPCG(seed, 0))
	engine := rules.NewEngine(set)
	engine.SetLive(true)
	waiting := map[string][]*parser.Event{}
	sent := map[string]bool{}
	end := records[len(records)-1].Time.Add(5 * time.Second)
	for now := records[0].Time; now.Before(end); now = now.Add(tick) {
		for ; len(records) > 0 && records[0].Time.Before(now); records = records[1:] {
			waiting[records[0].Host] = append(waiting[records[0].Host], records[0])
		}
		for _, host := range slices.Sorted(maps.Keys(waiting)) {
			if random.IntN(3) == 0 {
				for _, e := range waiting[host] {
					engine.Observe(e)
				}
				delete(waiting, host)
			}
		}
		engine.Advance(now.Add(-time.Second))
		for _, notice := range engine.TakeNotices() {
			sent[fmt.Sprint(notice.Labels)] = true
		}
	}
	return slices.Sorted(maps.Keys(sent))
}

func TestTwoHubsGiveAnIncidentTheSameLabels(t *testing.T) {
	set := testenv.Must(rules.Load(rules.LoadOptions{}))
	dirs := testenv.Must(filepath.Glob("../../../testdata/cascades/[^i]*"))
	incidents := 0
	for _, dir := range dirs {
		records := wantedOf(set, dir)
		first := labelsAtAHub(set, records, 0)
		incidents += len(first)
		for seed := range uint64(2) {
			if second := labelsAtAHub(set, records, seed+1); !slices.Equal(first, second) {
				t.Errorf("%s: one hub sends %q, and the other %q", filepath.Base(dir), first, second)
			}
		}
	}
	if incidents < 20 {
		t.Errorf("only %d incidents were compared", incidents)
	}
}
