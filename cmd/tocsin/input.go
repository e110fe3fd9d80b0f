package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/scan"
	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/output/words"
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
	flags.Var(&f.since, "since",
		"leave out records before `TIME`: a date, a date and time, or a time ago such as 2h or 1d")
	flags.Var(&f.until, "until", "leave out records after `TIME`; a date alone includes all of that day")
}

// options turns the flags into what to read. Each problem goes to standard error as it is found. The
// configuration must have been loaded, since it may give the zone.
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
	fmt.Fprintf(cmd.ErrOrStderr(),
		"Paste log lines, then press Ctrl-D. Or press Ctrl-C and name files or folders: %s /var/log\n", cmd.CommandPath())
	return true
}

// noteBounds says on standard error which limits the reading reached.
func noteBounds(cmd *cobra.Command, stats summary.Stats) {
	for _, note := range words.Bounds(stats) {
		complain(cmd.ErrOrStderr(), errors.New(note))
	}
}

// nothingRecognized explains why no record of the products was found, and what to try.
func nothingRecognized(stats summary.Stats) error {
	none := "no " + product.AnyTitle + " record"
	switch {
	case stats.Lines == 0 && stats.FilesSkipped > 0:
		return fmt.Errorf("%s: skipped %s that did not look like their logs; name a file itself to have it read",
			none, words.Count(stats.FilesSkipped, "file"))
	case stats.Lines == 0:
		return errors.New(none + ": the input is empty")
	}
	return fmt.Errorf("%s recognised in %s; 'tocsin parse' shows how they were read",
		none, words.Count(stats.Lines, "line"))
}

func nothingInRange(stats summary.Stats) error {
	return fmt.Errorf("--since and --until left out %s, which is all that was recognised",
		words.Count(stats.OutOfRange, "record"))
}
