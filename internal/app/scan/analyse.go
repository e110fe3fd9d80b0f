package scan

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/rules"
)

// replay passes what was kept through a filter. Merging the sorted runs goes on beside it.
func replay(kept *sorter, filter *copyFilter) error {
	second := startSecondPhase(filter)
	next := <-second.spare
	err := kept.drain(func(k key, payload []byte) error {
		next.add(k, payload)
		if len(next.payloads) >= batchSize {
			second.full <- next
			next = <-second.spare
		}
		return nil
	})
	second.full <- next
	return errors.Join(err, second.wait())
}

func analyse(kept *sorter, engine *rules.Engine, result *summary.Result) error {
	analysis := newAnalysis(engine)
	err := replay(kept, analysis.filter)
	analysis.finish(result)
	return err
}

// analysis is the second phase. Its filter is given the records in order.
type analysis struct {
	filter *copyFilter
	engine *rules.Engine
	found  episodes
}

func newAnalysis(engine *rules.Engine) *analysis {
	a := &analysis{engine: engine, found: episodes{byID: map[string]rules.Alert{}, ended: map[string][]string{}}}
	a.filter = newCopyFilter(func(s *step) {
		if s.event != nil {
			a.found.update(engine.Observe(s.event))
		} else {
			a.found.update(engine.AdvanceHost(s.host, s.reached.time()))
		}
	})
	return a
}

func (a *analysis) finish(result *summary.Result) {
	a.filter.flush()
	engine := a.engine
	found := &a.found
	result.Stats.Duplicates = a.filter.dropped
	found.update(engine.Open())
	for _, alert := range engine.Pending() {
		if _, fired := found.byID[alert.ID]; !fired {
			found.byID[alert.ID] = alert
		}
	}
	result.Alerts = slices.SortedFunc(maps.Values(found.byID), func(a, b rules.Alert) int {
		return cmp.Or(a.FirstSeen.Compare(b.FirstSeen), strings.Compare(a.Rule, b.Rule), strings.Compare(a.ID, b.ID))
	})
	result.Patterns, result.Stats.PatternsOmitted = engine.Patterns()
	result.Stats.GroupsEvicted = engine.Evicted()
	result.Stats.EpisodesOmitted = found.omitted
}

// episodes keeps the last state of each alert.
type episodes struct {
	byID    map[string]rules.Alert
	ended   map[string][]string // by rule: IDs, in the order in which they ended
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
