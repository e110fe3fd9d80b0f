package main

import (
	"bufio"
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/scan"
	"github.com/tocsin/tocsin/internal/output/report"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/parser"
)

func newParseCommand() *cobra.Command {
	var input inputFlags
	var file configFlag
	cmd := &cobra.Command{
		Use:   "parse [PATH|-]...",
		Short: "Print each log record as the rules see it, one JSON event a line",
		Long: `Parse reads what scan reads and prints each record as one line of JSON, with secrets masked.
It shows the host, product, level, message and fields that a rule can match.

The exit status is 2 if some input could not be read, or if --since and --until leave no record.`,
		Example: `  tocsin parse /var/log/salt/minion
  journalctl -u consul | tocsin parse | jq 'select(.level == "error")'`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if _, err := file.load(&input.zone); err != nil {
				return err
			}
			options, err := input.options(cmd, paths)
			if err != nil {
				return err
			}
			return printEvents(cmd, options)
		},
	}
	input.register(cmd)
	file.register(cmd, "the time zone")
	return cmd
}

func printEvents(cmd *cobra.Command, options scan.Options) error {
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	promptIfTyping(cmd, options.Paths)
	stdout, isFile := cmd.OutOrStdout().(*os.File)
	interactive := isFile && terminal.Is(stdout)
	out := bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10)
	result, err := scan.Events(ctx, options, func(event *parser.Event) error {
		if err := report.Event(out, event); err != nil || !interactive {
			return err
		}
		return out.Flush()
	})
	err = cmp.Or(err, out.Flush())
	if err != nil {
		return err
	}
	noteBounds(cmd, result.Stats)
	switch {
	case result.Interrupted:
		return errors.New("interrupted")
	case len(result.Problems) > 0:
		return exitTrouble
	case result.Stats.OutOfRange > 0 && result.Stats.OutOfRange == result.Stats.Records:
		return nothingInRange(result.Stats)
	case result.Stats.Lines == 0:
		complain(cmd.ErrOrStderr(), nothingRecognized(result.Stats))
	}
	return nil
}
