package scan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/pipeline"
	"github.com/tocsin/tocsin/internal/pipeline/extsort"
	"github.com/tocsin/tocsin/rules"
)

// analysis is the second phase. Its deduplicator is given the items in order.
type analysis struct {
	deduplicator *pipeline.Deduplicator
	engine       *rules.Engine
	found        episodes
	incidents    summary.Incidents
}

func newAnalysis(engine *rules.Engine) *analysis {
	a := &analysis{engine: engine, found: episodes{byID: map[string]rules.Alert{}, ended: map[string][]string{}}}
	a.deduplicator = pipeline.NewDeduplicator(func(item *pipeline.Item) {
		a.found.update(item.Apply(engine))
		a.incidents.Update(engine.TakeEndedIncidents())
	})
	return a
}

// analyse runs the engine over all that the sorter holds, and completes the result.
func analyse(sorter *extsort.Sorter, engine *rules.Engine, result *summary.Result) error {
	a := newAnalysis(engine)
	err := sorter.Drain(a.deduplicator.Add)
	a.finish(result)
	return err
}

func (a *analysis) finish(result *summary.Result) {
	a.deduplicator.Flush()
	engine := a.engine
	found := &a.found
	result.Stats.Duplicates = a.deduplicator.Dropped()
	found.update(engine.Open())
	for _, alert := range engine.Pending() {
		if _, fired := found.byID[alert.ID]; !fired {
			found.byID[alert.ID] = alert
		}
	}
	result.Alerts = slices.SortedFunc(maps.Values(found.byID), func(a, b rules.Alert) int {
		return cmp.Or(a.FirstSeen.Compare(b.FirstSeen), strings.Compare(a.Rule, b.Rule), strings.Compare(a.ID, b.ID))
	})
	a.incidents.Update(engine.Incidents())
	result.Incidents = a.incidents.Of(result.Alerts)
	result.Patterns, result.Stats.PatternsOmitted = engine.Patterns()
	result.Harmless = engine.Harmless()
	result.Stats.GroupsEvicted = engine.Evicted()
	result.Stats.EpisodesOmitted = found.omitted
}

// episodes keeps the last state of each alert.
type episodes struct {
	byID    map[string]rules.Alert
	ended   map[string][]string // Each rule's IDs are in the order in which they ended.
	omitted map[string]int
}

func (e *episodes) update(changed []rules.Alert) {
	for _, alert := range changed {
		wasEnded := e.byID[alert.ID].Status == rules.Resolved
		e.byID[alert.ID] = alert
		switch isEnded := alert.Status == rules.Resolved; {
		case isEnded && !wasEnded:
			e.end(alert.Rule, alert.ID)
		case wasEnded && !isEnded:
			e.ended[alert.Rule] = slices.DeleteFunc(e.ended[alert.Rule], func(id string) bool { return id == alert.ID })
		}
	}
}

func (e *episodes) end(rule, id string) {
	ids := e.ended[rule]
	if len(ids) == summary.MaxEndedEpisodes {
		if e.omitted == nil {
			e.omitted = map[string]int{}
		}
		e.omitted[rule]++
		delete(e.byID, ids[0])
		ids = ids[1:]
	}
	e.ended[rule] = append(ids, id)
}
