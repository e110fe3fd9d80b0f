package parser

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

const snapshotVersion = 1

// snapshot is a stored format: fields may be added, and never renamed or given another meaning.
type snapshot struct {
	Version   int                      `json:"version"`
	Held      []savedLines             `json:"held,omitempty"`
	Hosts     map[string]savedSighting `json:"hosts,omitempty"`
	Writers   []savedWriter            `json:"writers,omitempty"`
	Latest    savedSighting            `json:"latest,omitzero"`
	Previous  int64                    `json:"previous,omitempty"`
	Anchored  bool                     `json:"anchored,omitempty"`
	LastTime  time.Time                `json:"last_time,omitzero"`
	Timelines map[string]savedTimeline `json:"timelines,omitempty"`
}

type savedTimeline struct {
	Last     time.Time `json:"last"`
	Rejected time.Time `json:"rejected,omitzero"`
}

// savedLines are the lines of a held record, which are read again.
type savedLines struct {
	Text    string    `json:"text"`
	Number  int       `json:"number,omitempty"`
	Arrived time.Time `json:"arrived,omitzero"`
	Time    time.Time `json:"time,omitzero"`
	Host    string    `json:"host,omitempty"`
	Unit    string    `json:"unit,omitempty"`
	Tag     string    `json:"tag,omitempty"`
	Stream  string    `json:"stream,omitempty"`
}

type savedSighting struct {
	Outer   int64 `json:"outer"`
	HasYear bool  `json:"has_year,omitempty"`
	Inner   int64 `json:"inner"`
	Firm    bool  `json:"firm,omitempty"`
}

type savedWriter struct {
	Host    string `json:"host,omitempty"`
	Unit    string `json:"unit,omitempty"`
	Tag     string `json:"tag,omitempty"`
	Ours    bool   `json:"ours,omitempty"`
	Product string `json:"product,omitempty"`
}

func saveSighting(s sighting) savedSighting {
	return savedSighting{s.outer.seconds, s.outer.kind == zoneless, s.inner, s.firm}
}

func (s savedSighting) restore() sighting {
	switch {
	case s == savedSighting{}:
		return sighting{}
	case s.HasYear:
		return sighting{stamp{seconds: s.Outer, kind: zoneless}, s.Inner, s.Firm}
	}
	return sighting{stamp{seconds: s.Outer, kind: yearless}, s.Inner, s.Firm}
}

// storable drops a time that JSON cannot hold. A zone can push the last day of the year 9999 over the edge.
func storable(t time.Time) time.Time {
	if t.Year() > 9999 {
		return time.Time{}
	}
	return t
}

// Snapshot returns what the parser holds and has learned. The text of held records passes through
// mask, which must keep the number of lines.
func (p *Parser) Snapshot(mask func(string) string) ([]byte, error) {
	s := snapshot{
		Version: snapshotVersion, Hosts: map[string]savedSighting{}, Latest: saveSighting(p.calendar.latest),
		Previous: p.calendar.previous, Anchored: p.calendar.anchored, LastTime: storable(p.lastTime),
		Timelines: map[string]savedTimeline{},
	}
	for host, state := range p.origins.hosts {
		if state.seen.outer.kind != noStamp {
			s.Hosts[host] = saveSighting(state.seen)
		}
		if t := state.timeline; !t.last.IsZero() {
			s.Timelines[host] = savedTimeline{storable(t.last), storable(t.rejected)}
		}
	}
	for key, o := range p.origins.byKey {
		if o.ours || o.learned != "" {
			s.Writers = append(s.Writers, savedWriter{key.host, key.unit, key.tag, o.ours, o.learned})
		}
	}
	slices.SortFunc(s.Writers, func(a, b savedWriter) int {
		return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Unit, b.Unit), cmp.Compare(a.Tag, b.Tag))
	})
	for i := range p.held.length {
		r := p.held.at(i)
		lines := savedLines{Text: r.Text, Number: r.Line, Arrived: r.arrived}
		if r.joined != nil {
			lines.Text = string(r.joined.text)
		}
		if key := r.origin.key; r.journaled {
			lines.Time, lines.Host, lines.Unit, lines.Tag, lines.Stream = storable(r.outer.at(r.outer.seconds)), key.host, key.unit, key.tag, r.stream
		}
		lines.Text = mask(lines.Text)
		s.Held = append(s.Held, lines)
	}
	for _, key := range slices.Sorted(maps.Keys(p.pieces)) {
		lines := savedLines(p.pieces[key].line)
		lines.Text = mask(string(p.pieces[key].text))
		s.Held = append(s.Held, lines)
	}
	return json.Marshal(s)
}

// Restore resumes from a snapshot. Call it on a new parser. It may emit events that the snapshot held.
func (p *Parser) Restore(data []byte) error {
	var s snapshot
	if err := json.Unmarshal(data, &s); err != nil {
		return fmt.Errorf("parser snapshot: %w", err)
	}
	if s.Version != snapshotVersion {
		return fmt.Errorf("parser snapshot: unknown version %d", s.Version)
	}
	p.calendar.latest, p.calendar.previous, p.calendar.anchored, p.lastTime = s.Latest.restore(), s.Previous, s.Anchored, s.LastTime
	for host, seen := range s.Hosts {
		p.origins.clockOf(host).seen = seen.restore()
	}
	for host, t := range s.Timelines {
		p.origins.clockOf(host).timeline = timeline{t.Last, t.Rejected}
	}
	for _, w := range s.Writers {
		o := p.origins.keyed(originKey{w.Host, w.Unit, w.Tag})
		o.ours, o.learned = w.Ours, w.Product
	}
	for _, held := range s.Held {
		line := Line(held)
		for text := range strings.SplitSeq(held.Text, "\n") {
			line.Text = text
			p.Add(line)
			if line.Number > 0 {
				line.Number++
			}
		}
	}
	return nil
}
