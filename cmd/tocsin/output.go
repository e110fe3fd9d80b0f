package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/output/page"
	"github.com/tocsin/tocsin/internal/output/report"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/rules"
)

// outputFlags say what report scan and merge make, and where it goes.
type outputFlags struct {
	format, failOn choiceFlag
	path           string
	baseline       []string
	all            bool
}

func (f *outputFlags) register(cmd *cobra.Command) {
	f.format.value = "text"
	f.failOn.value = "warning"
	f.format.register(cmd, "format",
		"write a report to read, one JSON alert a line, one JSON incident a line, a page, or Markdown for a ticket",
		"text", "json", "incidents", "html", "markdown")
	f.failOn.register(cmd, "fail-on",
		"the least severity that makes the exit status 1, or new for any alert or pattern that --baseline lacks",
		"info", "warning", "critical", "new", "never")
	cmd.Flags().BoolVarP(&f.all, "all", "a", false,
		"also show each incident's alerts, the rules that nearly fired, and unexplained and harmless lines")
	cmd.Flags().StringVarP(&f.path, "output", "o", "", "write to `FILE` instead of standard output")
	cmd.Flags().StringArrayVar(&f.baseline, "baseline", nil,
		"learn what is normal from the known-good logs at `PATH` (repeatable)")
}

func (f *outputFlags) check(cmd *cobra.Command) error {
	if f.failOn.value == "new" && len(f.baseline) == 0 {
		return usageError(cmd, errors.New("--fail-on new needs --baseline, to tell what is new"))
	}
	return nil
}

// writeTo opens the output before the work, so that a bad path is reported before a long scan.
func (f *outputFlags) writeTo(cmd *cobra.Command, inputs []string, work func(io.Writer) error) error {
	if f.path == "" || f.path == "-" {
		return work(cmd.OutOrStdout())
	}
	file, err := createOutput(f.path, inputs, f.baseline)
	if err != nil {
		return err
	}
	var out io.Writer = file // Only a regular file is wrapped, so that a terminal is still detected.
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		out = &replacement{file: file}
	}
	err = work(out)
	var closeErr error
	if _, finished := errors.AsType[exitCode](err); finished || err == nil {
		_, closeErr = out.Write(nil) // An empty report must replace the old one too.
	}
	return cmp.Or(closeErr, file.Close(), err)
}

// replacement empties its file at the first write, so that a run which fails leaves the last report.
type replacement struct {
	file  *os.File
	begun bool
}

func (r *replacement) Write(p []byte) (int, error) {
	if !r.begun {
		r.begun = true
		if err := r.file.Truncate(0); err != nil {
			return 0, err
		}
	}
	return r.file.Write(p)
}

// createOutput refuses to overwrite one of the inputs.
func createOutput(path string, inputs, baseline []string) (*os.File, error) {
	if existing, err := os.Stat(path); err == nil && existing.Mode().IsRegular() {
		if readsStdin(inputs) {
			inputs = append(slices.Clone(inputs), os.Stdin.Name())
		}
		for _, input := range slices.Concat(inputs, baseline) {
			if info, err := os.Stat(input); err == nil && os.SameFile(existing, info) {
				return nil, fmt.Errorf("--output %s would overwrite a log that is to be read", path)
			}
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, fmt.Errorf("--output: %w", err)
	}
	return file, nil
}

func (f *outputFlags) report(cmd *cobra.Command, out io.Writer, result *summary.Result, zone *time.Location) error {
	noteBounds(cmd, result.Stats)
	options := report.Options{Style: terminal.Detect(out), Zone: zone, All: f.all, Around: true}
	var err error
	switch f.format.value {
	case "json":
		err = report.JSON(out, result.Alerts)
	case "incidents":
		err = report.JSON(out, result.Incidents)
	case "html":
		err = page.Write(out, result, nil, zone)
	case "markdown":
		err = report.Markdown(out, result, options)
	default:
		err = report.Text(out, result, options)
	}
	if err != nil {
		return fmt.Errorf("write the report: %w", err)
	}
	return f.outcome(cmd, result)
}

// outcome decides the exit status. A scan that missed part of its input fails whatever it found.
func (f *outputFlags) outcome(cmd *cobra.Command, result *summary.Result) error {
	raised := func(least rules.Severity) bool {
		if f.format.value == "incidents" {
			return len(result.Incidents) > 0 && result.Incidents[0].Severity.AtLeast(least)
		}
		return slices.ContainsFunc(result.Alerts, func(a rules.Alert) bool {
			return a.Status != rules.Pending && a.Severity.AtLeast(least)
		})
	}
	stats := result.Stats
	switch {
	case result.Interrupted:
		return errors.New("interrupted: the report covers only what had been read")
	case len(result.Problems) > 0:
		return exitTrouble
	case f.failOn.value == "new" && sayWhatIsNew(cmd.ErrOrStderr(), result):
		return exitFound
	case f.failOn.value != "new" && f.failOn.value != "never" && raised(rules.Severity(f.failOn.value)):
		return exitFound
	case len(result.Alerts) > 0: // A rule matched some line, so the input was understood.
		return nil
	case stats.Recognized == 0:
		return nothingRecognized(stats)
	case len(stats.Hosts) == 0 && stats.OutOfRange > 0:
		return nothingInRange(stats)
	}
	return nil
}

// sayWhatIsNew lists what the baseline lacks, and reports whether there is any.
func sayWhatIsNew(w io.Writer, result *summary.Result) bool {
	alerts, patterns := result.NotInBaseline()
	for _, alert := range alerts {
		complain(w, fmt.Errorf("new alert %s: %s", alert.Rule, alert.Summary))
	}
	for _, pattern := range patterns {
		complain(w, fmt.Errorf("new pattern: %s", pattern.Text))
	}
	return len(alerts)+len(patterns) > 0
}
