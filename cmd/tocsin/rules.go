package main

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/config"
	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/report"
	"github.com/tocsin/tocsin/rules"
)

func newRulesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "rules", Short: "List, show, check, test and draft rules"}
	groupCommands(cmd,
		newRulesListCommand(), newRulesShowCommand(), newRulesCheckCommand(), newRulesTestCommand(), newRulesNewCommand())
	return cmd
}

func loadRules(flags ruleFlags) (*rules.Set, error) {
	// Parsing the rules makes about 12 MB of garbage while the heap is still tiny. At the usual setting
	// that takes four collections, which slow the start.
	previous := debug.SetGCPercent(400)
	defer debug.SetGCPercent(previous)
	var cfg config.Config
	flags.addTo(&cfg)
	return cfg.LoadRules()
}

func newRulesListCommand() *cobra.Command {
	var flags ruleFlags
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the rules, one a line",
		Args:  exactArgs(0, "list takes no arguments; name your own rules with --rules"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			set, err := loadRules(flags)
			if err != nil {
				return err
			}
			rows := [][]string{{"ID", "SEVERITY", "KIND", "SUMMARY"}}
			for _, rule := range set.Rules() {
				title := rule.Describe().Summary
				if !rule.Builtin {
					title += " (from " + rule.File + ")"
				}
				rows = append(rows, []string{rule.ID, string(rule.Severity), rule.Kind, title})
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(report.Table(rows), "\n"))
			return err
		},
	}
	flags.register(cmd)
	return cmd
}

func newRulesShowCommand() *cobra.Command {
	var flags ruleFlags
	cmd := &cobra.Command{
		Use:     "show ID",
		Short:   "Print a rule's YAML, with its cause, fix and tests",
		Long:    "Show prints a rule's file. To change a built-in rule, save it, edit it and pass it to --rules.",
		Example: "  tocsin rules show nomad-vault-token-expiring > my-rules/token.yaml",
		Args:    exactArgs(1, "show takes one rule ID; 'tocsin rules list' prints them"),
		ValidArgsFunction: func(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
			if set, err := loadRules(flags); err == nil {
				for _, rule := range set.Rules() {
					ids = append(ids, rule.ID)
				}
			}
			return ids, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			set, err := loadRules(flags)
			if err != nil {
				return err
			}
			rule, err := set.Rule(args[0])
			if err != nil {
				return err
			}
			text := strings.TrimRight(strings.ReplaceAll(rule.YAML, "\r\n", "\n"), "\n")
			_, err = fmt.Fprintln(cmd.OutOrStdout(), printable.Text(text))
			return err
		},
	}
	flags.register(cmd)
	return cmd
}
