package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/config"
	"github.com/tocsin/tocsin/internal/app/scan"
	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/internal/output/report"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
)

// inputFlags say how scan and parse read their logs.
type inputFlags struct {
	host         string
	product      choiceFlag
	zone         zoneFlag
	year         yearFlag
	since, until momentFlag
}

// registerDefaults adds the flags that say what a log leaves out.
func (f *inputFlags) registerDefaults(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.host, "host", "", "host `NAME` for lines that give none (default: from the file's path)")
	f.product.register(cmd, "product", "product `NAME` for lines that do not show theirs: "+product.AnyName,
		product.Names...)
	f.zone.register(cmd)
	flags.Var(&f.year, "year", "`YEAR` of timestamps that give none (default: inferred)")
}

func (f *inputFlags) register(cmd *cobra.Command) {
	f.registerDefaults(cmd)
	flags := cmd.Flags()
	flags.Var(&f.since, "since", "leave out records before `TIME`: a date, a date and time, or a time ago such as 2h or 1d")
	flags.Var(&f.until, "until", "leave out records after `TIME`; a date alone includes all of that day")
}

// options turns the flags into what to read. Each problem goes to standard error as it is found.
func (f *inputFlags) options(cmd *cobra.Command, paths []string) (scan.Options, error) {
	now := time.Now().In(f.zone.OrLocal())
	options := scan.Options{
		Paths: paths, Stdin: cmd.InOrStdin(),
		Host: f.host, Product: f.product.value, Location: f.zone.Location, Year: int(f.year),
		Warn: func(err error) { complain(cmd.ErrOrStderr(), err) },
	}
	options.Since, _ = f.since.span(now)
	_, options.Until = f.until.span(now)
	if !options.Until.IsZero() && options.Since.After(options.Until) {
		return options, usageError(cmd, fmt.Errorf("--since %s is later than --until %s", f.since.text, f.until.text))
	}
	return options, nil
}

func readsStdin(paths []string) bool { return len(paths) == 0 || slices.Contains(paths, "-") }

// promptIfTyping tells someone who named no file why nothing seems to happen, and reports whether it did.
func promptIfTyping(cmd *cobra.Command, paths []string) bool {
	stdin, ok := cmd.InOrStdin().(*os.File)
	if !ok || !readsStdin(paths) || !terminal.Is(stdin) {
		return false
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Paste log lines, then press Ctrl-D. Or press Ctrl-C and name files or folders: %s /var/log\n", cmd.CommandPath())
	return true
}

// noteBounds says on standard error which limits the reading reached.
func noteBounds(cmd *cobra.Command, stats summary.Stats) {
	for _, note := range report.Bounds(stats) {
		complain(cmd.ErrOrStderr(), errors.New(note))
	}
}

// nothingRecognized explains why no record of the products was found, and what to try.
func nothingRecognized(stats summary.Stats) error {
	none := "no " + product.AnyTitle + " record"
	switch {
	case stats.Lines == 0 && stats.FilesSkipped > 0:
		return fmt.Errorf("%s: skipped %s that did not look like their logs; name a file itself to have it read",
			none, report.Count(stats.FilesSkipped, "file"))
	case stats.Lines == 0:
		return errors.New(none + ": the input is empty")
	}
	return fmt.Errorf("%s recognised in %s; 'tocsin parse' shows how they were read", none, report.Count(stats.Lines, "line"))
}

// yearFlag is --year. It is zero until the flag is given.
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

// momentFlag is --since or --until. It keeps its text, whose meaning depends on --tz, which may follow.
type momentFlag struct{ text string }

func (f *momentFlag) Set(text string) error {
	f.text = strings.TrimSpace(text)
	if first, _ := f.span(time.Now()); first.IsZero() {
		return errors.New(`want a date or time such as 2024-05-17, "2024-05-17 09:30" or 09:30, or a time ago such as 2h or 1d`)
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
