package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/draft"
)

func newRulesNewCommand() *cobra.Command {
	var input inputFlags
	var file configFlag
	var id string
	cmd := &cobra.Command{
		Use:   "new [LINE|PATTERN|FILE|-]",
		Short: "Draft a rule, with a passing test, from a log line or an unexplained pattern",
		Example: `  tocsin rules new 'client.driver_mgr: cannot reach <*> | connection refused' > my-rules/driver.yaml
  grep -m 1 'cannot reach' nomad.log | tocsin rules new --id my-driver-down`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if _, err := file.load(&input.zone); err != nil {
				return err
			}
			events, err := givenRecords(cmd, &input, args)
			if err != nil {
				return err
			}
			if len(events) > 1 {
				fmt.Fprintf(cmd.ErrOrStderr(), "tocsin: drafting from the first of %d records\n", len(events))
			}
			text, err := draft.Rule(events[0], id)
			if err == nil {
				_, err = fmt.Fprint(cmd.OutOrStdout(), text)
			}
			return err
		},
	}
	input.registerDefaults(cmd)
	file.register(cmd, "the time zone")
	cmd.Flags().StringVar(&id, "id", "", "the rule's `ID` (default: made from the message)")
	return cmd
}
