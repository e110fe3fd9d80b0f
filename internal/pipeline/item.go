// Package pipeline turns the lines of logs into what the engine must see: each wanted record once, and
// watermarks that say how far each host's log has got. Scan and watch both use it, so they agree.
//
//	lines ▶ [Parser] ▶ records ▶ [Selector] ▶ items ▶ ordering ▶ [Deduplicator] ▶ [Item.Apply]
//
// Each log has a Parser and a Selector of its own. Only the ordering differs between the two drivers:
// scan sorts all items with package extsort, and watch merges its logs as they grow.
package pipeline

import (
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// Item is one thing for the engine: a record or, if Event is nil, a host's watermark.
type Item struct {
	// Order is the time that the item sorts by. It is zero for a record with no time.
	Order  Instant
	Event  *parser.Event
	Origin Origin

	Host      string
	Watermark Instant
}

// Origin is a way by which records arrive. A record comes only once by each, so two equal records of
// one origin were really logged twice.
type Origin struct {
	// Log is a number that the driver gives to each log.
	Log uint32
	// Pass counts the times that the log has started over, as overlapping files joined by cat do.
	Pass uint32
}

// Apply gives the item to an engine, and returns the alerts that it changes.
func (i *Item) Apply(engine *rules.Engine) []rules.Alert {
	if i.Event == nil {
		return engine.AdvanceHost(i.Host, i.Watermark.Time())
	}
	return engine.Observe(i.Event)
}
