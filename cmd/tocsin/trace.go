package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/trace"
	"github.com/tocsin/tocsin/internal/output/report"
	"github.com/tocsin/tocsin/internal/output/terminal"
)

// exitNoMention is the status of a search that found nothing, as it is for grep.
const exitNoMention exitCode = 1

type traceCommand struct {
	input   inputFlags
	file    configFlag
	idFiles []string
	all     bool
}

func newTraceCommand() *cobra.Command {
	c := &traceCommand{}
	cmd := &cobra.Command{
		Use:   "trace ID [PATH|-]...",
		Short: "Tell the story of one allocation, job, node, service, token, lease or minion",
		Long: `Trace prints the records that mention an ID or a name, from all hosts and products, in order of
time. The first eight characters of a UUID are enough. It also follows the IDs that this one
leads to, such as a job's allocations or a node's address. Secrets are masked.

Exit status:
  0  some record mentions the ID
  1  none does
  2  some input could not be read`,
		Example: `  tocsin trace 331eca17 /var/log/archive
  tocsin trace --since 2h worker-3 logs/
  journalctl -u nomad -u consul | tocsin trace billing`,
		RunE: c.run,
	}
	c.input.register(cmd)
	c.file.register(cmd, "the time zone")
	cmd.Flags().StringArrayVar(&c.idFiles, "ids", nil, "add the kinds of ID in `FILE` (repeatable)")
	cmd.Flags().BoolVarP(&c.all, "all", "a", false, "print every repeat of a record, and do not just count them")
	return cmd
}

func (c *traceCommand) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 || strings.TrimSpace(args[0]) == "" {
		return usageError(cmd, errors.New("trace takes an ID or a name, and then the logs"))
	}
	if _, err := c.file.load(&c.input.zone); err != nil {
		return err
	}
	input, err := c.input.options(cmd, args[1:])
	if err != nil {
		return err
	}
	catalog, err := trace.LoadCatalog(c.idFiles)
	if err != nil {
		return err
	}
	promptIfTyping(cmd, input.Paths)
	found, err := trace.Run(cmd.Context(), trace.Options{Options: input, ID: args[0], Catalog: catalog, All: c.all})
	if err != nil {
		return err
	}
	noteBounds(cmd, found.Read.Stats)
	for _, note := range report.TraceBounds(found) {
		complain(cmd.ErrOrStderr(), errors.New(note))
	}
	out := cmd.OutOrStdout()
	options := report.Options{Style: terminal.Detect(out), Zone: c.input.zone.OrLocal()}
	if err := report.Trace(out, found, options); err != nil {
		return err
	}
	switch {
	case len(found.Read.Problems) > 0:
		return exitTrouble
	case len(found.Steps) == 0:
		return exitNoMention
	}
	return nil
}
