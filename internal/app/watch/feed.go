package watch

import (
	"errors"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/follow"
	"github.com/tocsin/tocsin/internal/ingest/journal"
	"github.com/tocsin/tocsin/internal/ingest/source"
)

// feed is an open source, and what has been read from it.
type feed struct {
	source.Source
	name    string // a metric's label, so it comes from the configuration and not from a file's name
	isFiles bool

	lines, unrecognized uint64
	behindSince         time.Time // zero while it is caught up
	status              source.Status
	blindness           blindness
}

// openFeeds opens every source, or none.
func openFeeds(s *Sources, positions map[string][]byte, since time.Time) ([]*feed, error) {
	var feeds []*feed
	var failure error
	add := func(f *feed, opened source.Source, err error) {
		f.Source = opened
		failure = errors.Join(failure, err)
		if err == nil {
			feeds = append(feeds, f)
		}
	}
	if len(s.Files) > 0 {
		opened, err := follow.Open(follow.Options{Globs: s.Files, Since: since, Positions: positions})
		add(&feed{name: "files", isFiles: true}, opened, err)
	}
	if s.Journal {
		opened, err := journal.Open(journal.Options{Units: s.Units, Since: since, Positions: positions})
		add(&feed{name: "journal"}, opened, err)
	}
	for _, dir := range s.JournalDirs {
		opened, err := journal.Open(journal.Options{Dir: dir, Units: s.Units, Since: since, Positions: positions})
		add(&feed{name: "journal:" + dir}, opened, err)
	}
	if failure != nil {
		return nil, errors.Join(failure, closeFeeds(feeds))
	}
	return feeds, nil
}

func closeFeeds(feeds []*feed) (err error) {
	for _, f := range feeds {
		err = errors.Join(err, f.Close())
	}
	return err
}
