package incidents

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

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
	// These are the changes in order, and the wall clock's time at each.
	alerts, notices         []rules.Alert
	alertTimes, noticeTimes []time.Time
}

// replay feeds an engine as watch does, and goes on for a while after the last record. Unless restartEvery is
// zero, it replaces the engine that often with one made of the pieces that were saved as they changed.
func replay(t *testing.T, records []*parser.Event, after time.Duration, restartEvery int) (r run) {
	t.Helper()
	engine := rules.NewEngine(builtin())
	saved := map[string][]byte{}
	var incidents summary.Incidents
	now := records[0].Time
	take := func(changed []rules.Alert) {
		notices := engine.TakeNotices()
		incidents.Update(engine.TakeEndedIncidents())
		r.alerts = append(r.alerts, changed...)
		r.notices = append(r.notices, notices...)
		r.alertTimes = append(r.alertTimes, slices.Repeat([]time.Time{now}, len(changed))...)
		r.noticeTimes = append(r.noticeTimes, slices.Repeat([]time.Time{now}, len(notices))...)
	}
	advanceTo := func(end time.Time) {
		for step := now.Add(5 * time.Second); step.Before(end); step = step.Add(5 * time.Second) {
			now = step
			take(engine.Advance(now))
		}
		now = end
		take(engine.Advance(now))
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
		advanceTo(record.Time)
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
	advanceTo(now.Add(after))
	incidents.Update(engine.Incidents())
	r.incidents = incidents.Of(slices.Clone(r.alerts))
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
	if diff := gocmp.Diff(r.incidents, restarted.incidents); diff != "" {
		t.Errorf("restarts changed the incidents:\n%s", diff)
	}
	if diff := gocmp.Diff(told(r.notices), told(restarted.notices)); diff != "" {
		t.Errorf("restarts changed the notices:\n%s", diff)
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
