package incidents

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/app/scan"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

var builtin = sync.OnceValue(func() *rules.Set { return testenv.Must(rules.Load(rules.LoadOptions{})) })

// recordsOf returns the wanted records of some logs, in order of time.
func recordsOf(t *testing.T, options scan.Options) (records []*parser.Event) {
	t.Helper()
	options.Location = time.UTC
	testenv.Must(scan.Events(t.Context(), options, func(e *parser.Event) error {
		if builtin().Wants(e) {
			records = append(records, e.Clone())
		}
		return nil
	}))
	slices.SortStableFunc(records, func(a, b *parser.Event) int { return a.Time.Compare(b.Time) })
	return records
}

// run is what a follower would have made of some records.
type run struct {
	incidents []rules.Incident
	notices   []rules.Alert
}

// replay feeds an engine as watch does, and goes on for a while after the last record. Unless restartEvery is
// zero, it replaces the engine that often with one made of the pieces that were saved as they changed.
func replay(t *testing.T, records []*parser.Event, after time.Duration, restartEvery int) (r run) {
	t.Helper()
	engine := rules.NewEngine(builtin())
	saved := map[string][]byte{}
	var incidents summary.Incidents
	var alerts []rules.Alert
	take := func(changed []rules.Alert) {
		alerts = append(alerts, changed...)
		incidents.Update(engine.TakeEndedIncidents())
		r.notices = append(r.notices, engine.TakeNotices()...)
	}
	save := func() {
		pieces := map[string][]byte{}
		whole, err := engine.Pieces(false, func(key string, piece []byte) { pieces[key] = piece })
		if err != nil {
			t.Fatal(err)
		}
		if whole {
			clear(saved)
		}
		maps.Copy(saved, pieces)
		maps.DeleteFunc(saved, func(_ string, data []byte) bool { return data == nil })
	}
	for i, record := range records {
		take(engine.Advance(record.Time))
		take(engine.Observe(record))
		if restartEvery > 0 && i%restartEvery == restartEvery-1 {
			save()
			engine = rules.NewEngine(builtin())
			if err := engine.RestorePieces(maps.All(saved)); err != nil {
				t.Fatal(err)
			}
			take(nil)
			save()
		}
	}
	last := records[len(records)-1].Time
	for waited := time.Duration(0); waited < after; waited += 5 * time.Second {
		take(engine.Advance(last.Add(waited)))
	}
	incidents.Update(engine.Incidents())
	r.incidents = incidents.Of(alerts)
	return r
}

// pages returns the first notice of each incident that would reach a person.
func (r run) pages() (pages []rules.Alert) {
	for _, notice := range r.notices {
		isNew := !slices.ContainsFunc(pages, func(page rules.Alert) bool { return page.ID == notice.ID })
		if isNew && notice.Severity.AtLeast(rules.Warning) {
			pages = append(pages, notice)
		}
	}
	return pages
}

func (r run) mustEqual(t *testing.T, restarted run) {
	t.Helper()
	if !reflect.DeepEqual(r.incidents, restarted.incidents) {
		t.Errorf("the incidents straight through:\n%+v\nwith restarts:\n%+v", r.incidents, restarted.incidents)
	}
	if a, b := told(r.notices), told(restarted.notices); !slices.Equal(a, b) {
		t.Errorf("the notices straight through:\n%q\nwith restarts:\n%q", a, b)
	}
}

// told writes each notice as "STATUS SEVERITY CULPRIT: TITLE".
func told(notices []rules.Alert) (lines []string) {
	for _, n := range notices {
		lines = append(lines, string(n.Status)+" "+string(n.Severity)+" "+n.Labels["culprit"]+": "+n.Summary)
	}
	return lines
}

func serious(incidents []rules.Incident) []rules.Incident {
	return slices.DeleteFunc(slices.Clone(incidents), func(i rules.Incident) bool { return i.Severity == rules.Info })
}

func blamed(incident rules.Incident) (names []string) {
	for _, culprit := range incident.Culprits {
		names = append(names, cmp.Or(culprit.Host, culprit.Address))
	}
	return names
}
