package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/report"
	"github.com/tocsin/tocsin/internal/scan"
	"github.com/tocsin/tocsin/internal/terminal"
	"github.com/tocsin/tocsin/rules"
)

type scanCommand struct {
	input          inputFlags
	rules          ruleFlags
	format, failOn choiceFlag
	output         string
	baseline       []string
}

func newScanCommand() *cobra.Command {
	c := &scanCommand{format: choiceFlag{value: "text"}, failOn: choiceFlag{value: "warning"}}
	cmd := &cobra.Command{
		Use:   "scan [PATH|-]...",
		Short: "Say what went wrong in stored logs, why, and how to fix it",
		Long: `Scan reads log files, folders, archives and journal files, or standard input, and says
what went wrong, why, and how to fix it. Ctrl-C prints what was found so far.

Exit status:
  0  no alert as severe as --fail-on was raised
  1  such an alert was raised, even if it has ended since
  2  the scan could not do its job: some input was unreadable, or none was recognised`,
		Example: `  tocsin scan /var/log
  tocsin scan --since 2h server-1.tar.gz server-2.tar.gz
  journalctl -u nomad -u consul | tocsin scan
  tocsin scan --baseline before-upgrade/ --format html -o report.html after-upgrade/
  tocsin scan --format json --fail-on critical /var/log/salt`,
		RunE: c.run,
	}
	c.input.register(cmd)
	c.rules.register(cmd)
	c.format.register(cmd, "format", "write a report to read, one JSON alert a line, or a page with a timeline", "text", "json", "html")
	cmd.Flags().StringArrayVar(&c.baseline, "baseline", nil, "learn what is normal from the known-good logs at `PATH` (repeatable)")
	c.failOn.register(cmd, "fail-on", "the least severity that makes the exit status 1", "warning", "critical", "never")
	cmd.Flags().StringVarP(&c.output, "output", "o", "", "write the report to `FILE` instead of standard output")
	return cmd
}

func (c *scanCommand) run(cmd *cobra.Command, paths []string) (err error) {
	options, err := c.input.options(cmd, paths)
	if err != nil {
		return err
	}
	options.Baseline, options.Volume = c.baseline, c.format.value == "html"
	set, err := loadRules(c.rules)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	if c.output != "" && c.output != "-" {
		// Before the scan, so that a long one does not end in a report with nowhere to go.
		file, createErr := createOutput(c.output, paths, c.baseline)
		if createErr != nil {
			return createErr
		}
		defer func() {
			if closeErr := file.Close(); closeErr != nil {
				err = closeErr
			}
		}()
		out = file
	}
	result, err := scanWithProgress(cmd, set, options)
	if err != nil {
		return err
	}
	noteBounds(cmd, result.Stats)
	if err := c.write(out, result); err != nil {
		return fmt.Errorf("write the report: %w", err)
	}
	return c.outcome(cmd, result)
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
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("--output: %w", err)
	}
	return file, nil
}

func scanWithProgress(cmd *cobra.Command, set *rules.Set, options scan.Options) (*scan.Result, error) {
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	typing := promptIfTyping(cmd, options.Paths)
	if stderr, ok := cmd.ErrOrStderr().(*os.File); ok && terminal.Is(stderr) && !typing {
		bar := terminal.NewProgress(stderr, terminal.Detect(stderr).Width)
		defer bar.Clear()
		warn := options.Warn
		options.Progress = bar.Update
		options.Warn = func(err error) {
			bar.Clear()
			warn(err)
		}
	}
	tradeMemoryForSpeed()
	return scan.Run(ctx, set, options)
}

// tradeMemoryForSpeed lets the heap grow further between collections. A scan keeps little and discards
// all that it reads, so by default it would collect every few megabytes.
func tradeMemoryForSpeed() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(130)
	}
}

func (c *scanCommand) write(out io.Writer, result *scan.Result) error {
	switch c.format.value {
	case "json":
		return report.JSON(out, result.Alerts)
	case "html":
		return report.HTML(out, result, nil, c.input.zone.OrLocal())
	}
	return report.Text(out, result, terminal.Detect(out), c.input.zone.OrLocal())
}

// outcome settles the exit status. A scan that missed part of its input fails whatever it found.
func (c *scanCommand) outcome(cmd *cobra.Command, result *scan.Result) error {
	raised := func(least rules.Severity) bool {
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
	case c.failOn.value != "never" && raised(rules.Severity(c.failOn.value)):
		return exitFound
	case len(result.Alerts) > 0: // a rule knew some line, whatever its format
		return nil
	case stats.Recognized == 0:
		return nothingRecognized(stats)
	case len(stats.Hosts) == 0 && stats.OutOfRange > 0:
		complain(cmd.ErrOrStderr(), fmt.Errorf("--since and --until left out %s, which is all that was recognised",
			report.Count(stats.OutOfRange, "record")))
	}
	return nil
}
