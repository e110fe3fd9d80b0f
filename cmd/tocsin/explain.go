package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/scan"
	"github.com/tocsin/tocsin/internal/output/report"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// maxGivenRecords is how many records explain and rules new take.
const maxGivenRecords = 100

func newExplainCommand() *cobra.Command {
	var input inputFlags
	var flags setFlags
	var ids []string
	cmd := &cobra.Command{
		Use:   "explain [LINE|FILE|-]...",
		Short: "Show how a log line is read, which rules match it, and why another does not",
		Example: `  tocsin explain '[ERROR] agent: Coordinate update error: error="ACL not found"'
  tail -n 1 consul.log | tocsin explain --rule consul-deregister-anonymous-token`,
		RunE: func(cmd *cobra.Command, args []string) error {
			cfg, err := flags.configuration(&input.zone)
			if err != nil {
				return err
			}
			set, err := loadRules(cfg)
			if err != nil {
				return err
			}
			var named []*rules.Rule
			for _, id := range ids {
				rule, err := set.Rule(id)
				if err != nil {
					return err
				}
				named = append(named, rule)
			}
			events, err := givenRecords(cmd, &input, args)
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			return report.Explanation(out, events, set, named, terminal.Detect(out), input.zone.OrLocal())
		},
	}
	input.registerDefaults(cmd)
	flags.register(cmd)
	cmd.Flags().StringArrayVar(&ids, "rule", nil, "say why the rule with this `ID` does not match (repeatable)")
	return cmd
}

// givenRecords reads the lines on the command line, or the file that it names, or standard input.
func givenRecords(cmd *cobra.Command, input *inputFlags, args []string) ([]*parser.Event, error) {
	options, err := input.options(cmd, args)
	if err != nil {
		return nil, err
	}
	if len(args) > 0 && args[0] != "-" {
		if _, err := os.Stat(args[0]); err != nil {
			options.Paths = nil
			options.Stdin = strings.NewReader(strings.Join(args, "\n"))
		}
	}
	if len(args) == 0 {
		promptIfTyping(cmd, args)
	}
	var events []*parser.Event
	result, err := scan.Events(cmd.Context(), options, func(e *parser.Event) error {
		events = append(events, e.Clone())
		if len(events) > maxGivenRecords {
			return fmt.Errorf("more than %d records; give only the lines in question", maxGivenRecords)
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case len(result.Problems) > 0:
		return nil, exitTrouble
	case len(events) == 0:
		return nil, usageError(cmd, errors.New("no log line was given"))
	}
	return events, nil
}
