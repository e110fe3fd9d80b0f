package main

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/app/config"
)

// yearFlag is the flag --year. It is zero until the flag is given.
type yearFlag int

func (f *yearFlag) Set(text string) error {
	year, err := strconv.Atoi(text)
	if err != nil || year < 1970 || year > 2200 {
		return errors.New("want a year of four digits, such as 2024")
	}
	*f = yearFlag(year)
	return nil
}

func (f *yearFlag) String() string { return strconv.Itoa(int(*f)) }
func (*yearFlag) Type() string     { return "year" }

// momentFlag is the flag --since or --until. It keeps its text, because the meaning depends on --tz,
// which may come later on the command line.
type momentFlag struct{ text string }

func (f *momentFlag) Set(text string) error {
	f.text = strings.TrimSpace(text)
	if first, _ := f.span(time.Now()); first.IsZero() {
		return errors.New(`want a date or time such as 2024-05-17, "2024-05-17 09:30" or 09:30, ` +
			"or a time ago such as 2h or 1d")
	}
	return nil
}

func (f *momentFlag) String() string { return f.text }
func (*momentFlag) Type() string     { return "time" }

// span returns the first and last instants that the flag names, which differ only for a whole day. They
// are zero if it names none. A time without a zone is in that of now.
func (f *momentFlag) span(now time.Time) (first, last time.Time) {
	day := func(t time.Time) (time.Time, time.Time) {
		start := time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, t.Location())
		return start, start.AddDate(0, 0, 1).Add(-time.Nanosecond)
	}
	switch strings.ToLower(f.text) {
	case "now":
		return now, now
	case "today":
		return day(now)
	case "yesterday":
		return day(now.AddDate(0, 0, -1))
	}
	var ago config.Duration
	if ago.Set(strings.TrimPrefix(strings.TrimSuffix(f.text, " ago"), "-")) == nil {
		t := now.Add(-ago.Duration)
		return t, t
	}
	if t, err := time.ParseInLocation(time.DateOnly, f.text, now.Location()); err == nil {
		return day(t)
	}
	for _, date := range []string{"2006-01-02T", "2006-01-02 ", "2006/01/02 ", ""} {
		text := f.text
		if date == "" {
			date = "2006-01-02 "
			text = now.Format("2006-01-02 ") + text
		}
		if t, ok := parseClock(date, text, now.Location()); ok {
			return t, t
		}
	}
	return time.Time{}, time.Time{}
}

// parseClock reads a date in the given layout, then a time of day with or without seconds and a zone.
func parseClock(date, text string, zone *time.Location) (time.Time, bool) {
	if bare, ok := strings.CutSuffix(text, " UTC"); ok {
		text = bare
		zone = time.UTC
	}
	for _, clock := range []string{"15:04:05", "15:04"} {
		for _, offset := range []string{"", "Z07:00", "Z0700", " Z07:00", " Z0700"} {
			if t, err := time.ParseInLocation(date+clock+offset, text, zone); err == nil {
				return t, true
			}
		}
	}
	return time.Time{}, false
}
