package scan

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/archive"
	"github.com/tocsin/tocsin/internal/ingest/logname"
	"github.com/tocsin/tocsin/parser"
)

// datingLines is how many of a file's first lines are searched for a time.
const datingLines = 100

// yearsOf returns the year of each log's first line, by its name. The given year is that of a rotated
// set's oldest file, and a later file that begins earlier in the calendar is in the next year.
func (r *reading) yearsOf(ctx context.Context, set *archive.Set) map[string]int {
	began := map[string]time.Time{}
	for _, file := range set.Files {
		// A pipe cannot be read twice.
		if file.Size > 0 {
			r.noteBeginnings(ctx, set, file, began)
		}
	}
	byRotation := func(a, b string) int { return logname.Compare(logname.Parse(a), logname.Parse(b)) }
	years := map[string]int{}
	previous := ""
	for _, name := range slices.SortedFunc(maps.Keys(began), byRotation) {
		years[name] = r.options.Year
		if logname.Parse(name).Log == logname.Parse(previous).Log {
			years[name] = years[previous]
			if began[name].Before(began[previous].AddDate(0, 0, -1)) {
				years[name]++
			}
		}
		previous = name
	}
	return years
}

// noteBeginnings adds the first time of each log in a file, as it reads in the given year.
func (r *reading) noteBeginnings(ctx context.Context, set *archive.Set, file archive.File, began map[string]time.Time) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	date := func(log *archive.Log, read func(func(parser.Line)) archive.Counts) {
		p := parser.New(parser.Options{Location: r.options.Location, Year: r.options.Year}, func(e *parser.Event) {
			if began[log.Name].IsZero() && !e.Time.IsZero() {
				began[log.Name] = e.Time
			}
		})
		seen := 0
		read(func(line parser.Line) {
			seen++
			switch {
			case seen <= datingLines:
				p.Add(line)
			case log.Name == file.Name:
				stop() // The file is no archive, so it holds no other log.
			}
		})
		p.Flush()
	}
	// The reading proper meets the same problems.
	set.Read(ctx, file, archive.Visitor{Log: date, Skip: func() {}, Problem: func(error) {}, Progress: func(int) {}})
}
