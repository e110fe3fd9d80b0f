package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/scan"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/pipeline"
)

type scanCommand struct {
	input   inputFlags
	rules   setFlags
	output  outputFlags
	shard   shardFlag
	context int
}

func newScanCommand() *cobra.Command {
	c := &scanCommand{}
	cmd := &cobra.Command{
		Use:   "scan [PATH|-]...",
		Short: "Say what went wrong in stored logs, why, and how to fix it",
		Long: `Scan reads log files, folders, archives and journal files, or standard input, and says
what went wrong, why, and how to fix it. Ctrl-C prints what was found so far.

Exit status:
  0  no alert as severe as --fail-on was raised
  1  such an alert was raised, even if it has ended since
  2  the scan could not do its job: some input was unreadable, or none was recognised or in range`,
		Example: `  tocsin scan /var/log
  tocsin scan --all --context 3 /var/log
  tocsin scan --format markdown -o post-mortem.md outage/
  tocsin scan --since 2h server-1.tar.gz server-2.tar.gz
  journalctl -u nomad -u consul | tocsin scan
  tocsin scan --baseline before-upgrade/ --format html -o report.html after-upgrade/
  tocsin scan --baseline stable/ --fail-on new canary/
  tocsin scan --config tocsin.yaml --since 30d /var/log
  tocsin scan --format json --fail-on critical /var/log/salt`,
		RunE: c.run,
	}
	c.input.register(cmd)
	c.rules.register(cmd)
	c.output.register(cmd)
	cmd.Flags().IntVarP(&c.context, "context", "C", 0,
		"keep `N` records before and after each piece of evidence (default: a few for html, else none)")
	cmd.Flags().Var(&c.shard, "shard",
		"scan share `I/N` of the hosts, and write a part for 'tocsin merge' in place of a report")
	return cmd
}

func (c *scanCommand) run(cmd *cobra.Command, paths []string) error {
	cfg, err := c.rules.configuration(&c.input.zone)
	if err != nil {
		return err
	}
	options, err := c.input.options(cmd, paths)
	if err != nil {
		return err
	}
	options.Baseline = c.output.baseline
	options.Volume = c.output.format.value == "html"
	options.Context = c.context
	if c.output.format.value == "html" && !cmd.Flags().Changed("context") {
		options.Context = pipeline.UsualContext
	}
	if c.context < 0 || c.context > pipeline.MaxContext {
		return usageError(cmd, fmt.Errorf("--context %d: want 0 to %d", c.context, pipeline.MaxContext))
	}
	options.Shard = scan.Shard(c.shard)
	if c.shard.Count > 0 && len(options.Baseline) > 0 {
		return usageError(cmd, errors.New("give --baseline to merge, and not to each shard"))
	}
	if c.shard.Count == 0 {
		if err := c.output.check(cmd); err != nil {
			return err
		}
	}
	tradeMemoryForSpeed()
	set, err := loadRules(cfg)
	if err != nil {
		return err
	}
	return c.output.writeTo(cmd, paths, func(out io.Writer) error {
		ctx, stop := untilInterrupted(cmd.Context())
		defer stop()
		clearProgress := showProgress(cmd, &options)
		defer clearProgress()
		if c.shard.Count > 0 {
			// The merge reports unreadable input. Failing here would have a scheduler try again for ever.
			_, err := scan.WritePart(ctx, out, set, options)
			return err
		}
		result, err := scan.Run(ctx, set, options)
		clearProgress()
		if err != nil {
			return err
		}
		return c.output.report(cmd, out, result, c.input.zone.OrLocal())
	})
}

// showProgress draws a bar if standard error is a terminal, and returns a function that erases it.
func showProgress(cmd *cobra.Command, options *scan.Options) func() {
	stderr, ok := cmd.ErrOrStderr().(*os.File)
	if promptIfTyping(cmd, options.Paths) || !ok || !terminal.Is(stderr) {
		return func() {}
	}
	bar := terminal.NewProgress(stderr, terminal.Detect(stderr).Width)
	warn := options.Warn
	options.Progress = bar.Update
	options.Warn = func(err error) {
		bar.Clear()
		warn(err)
	}
	return bar.Clear
}

// tradeMemoryForSpeed has the collector run only when the memory budget is spent. A scan keeps little and discards
// all that it reads, so by default it would collect every few megabytes.
func tradeMemoryForSpeed() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(-1)
	}
	scanMemory.hold()
}
