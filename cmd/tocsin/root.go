package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/base/product"
)

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "tocsin",
		Short: "Diagnose " + product.EveryTitle + " from their logs",
		Long:  "Tocsin reads " + product.EveryTitle + " logs and says what is wrong, why, and how to fix it.",
		Example: `  tocsin scan /var/log/consul /var/log/salt
  journalctl -u nomad --since yesterday | tocsin scan
  tocsin watch --alertmanager http://localhost:9093`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(usageError)
	groupCommands(root, newScanCommand(), newMergeCommand(), newWatchCommand(), newTraceCommand(), newParseCommand(),
		newExplainCommand(), newRulesCommand(), newCheckConfigCommand(), newVersionCommand())
	root.AddCommand(newManCommand())
	return root
}

// groupCommands makes parent a command that only holds others. Left alone, cobra answers a missing
// or misspelt subcommand with help and success, which a script would take for a clean result.
func groupCommands(parent *cobra.Command, children ...*cobra.Command) {
	parent.AddCommand(children...)
	parent.Args = cobra.ArbitraryArgs
	parent.SuggestionsMinimumDistance = 2
	parent.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			cmd.SetOut(cmd.ErrOrStderr())
			cmd.HelpFunc()(cmd, nil)
			return exitTrouble
		}
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			return usageError(cmd, fmt.Errorf("unknown command %q; did you mean %q?", args[0], near[0]))
		}
		return usageError(cmd, fmt.Errorf("unknown command %q", args[0]))
	}
}

// usageError points from a mistake on the command line to the command's help.
func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nRun '%s --help' for usage", err, cmd.CommandPath())
}

// exactArgs is cobra.ExactArgs with a message that says what to do.
func exactArgs(n int, message string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != n {
			return usageError(cmd, errors.New(message))
		}
		return nil
	}
}
