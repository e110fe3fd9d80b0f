package scan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// replay passes on what was kept, in order and each record once, and returns how many copies it dropped.
func replay(kept *sorter, pass func(*step)) (int64, error) {
	filter := copyFilter{repeats: map[content]*repeats{}, pass: pass}
	err := kept.drain(func(k key, payload []byte) error {
		switch {
		case kept.logs[k.log].skipped:
		case k.isMark:
			filter.mark(k.at, string(payload))
		default:
			var e parser.Event
			if err := e.UnmarshalBinary(payload); err != nil {
				return fmt.Errorf("cannot read back a sorted record: %w", err)
			}
			filter.record(k, &e)
		}
		return nil
	})
	filter.flush()
	return filter.dropped, err
}

// analyse is the second phase.
func analyse(kept *sorter, engine *rules.Engine, result *Result) (err error) {
	found := episodes{byID: map[string]rules.Alert{}, ended: map[string][]string{}}
	result.Stats.Duplicates, err = replay(kept, func(s *step) {
		if s.event != nil {
			found.update(engine.Observe(s.event))
		} else {
			found.update(engine.AdvanceHost(s.host, s.at.time()))
		}
	})
	if err != nil {
		return err
	}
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
	result.Stats.GroupsEvicted, result.Stats.EpisodesOmitted = engine.Evicted(), found.omitted
	return nil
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
	if len(ids) == MaxEndedEpisodes {
		if e.omitted == nil {
			e.omitted = map[string]int{}
		}
		e.omitted[rule]++
		delete(e.byID, ids[0])
		ids = ids[1:]
	}
	e.ended[rule] = append(ids, id)
}
