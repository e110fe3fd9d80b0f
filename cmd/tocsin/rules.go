package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/config"
	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/report"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/rules"
)

func newRulesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "rules", Short: "List, show, check, test and draft rules"}
	groupCommands(cmd, newRulesListCommand(), newRulesShowCommand(), newRulesCheckCommand(), newRulesTestCommand(), newRulesNewCommand())
	return cmd
}

func loadRules(flags ruleFlags) (*rules.Set, error) {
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

func newRulesCheckCommand() *cobra.Command {
	var flags ruleFlags
	cmd := &cobra.Command{
		Use:   "check [PATH]...",
		Short: "Check that rule files are valid",
		Long: `Check loads the rules in the given files and folders, or else the built-in ones, and prints
every mistake with its file and line. The exit status is 1 if there is one.`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			_, chosen, err := loadChosenRules(cmd, flags, paths)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "ok: %s\n", report.Count(len(chosen), "valid rule"))
			return err
		},
	}
	flags.register(cmd)
	return cmd
}

func newRulesTestCommand() *cobra.Command {
	var flags ruleFlags
	cmd := &cobra.Command{
		Use:   "test [PATH]...",
		Short: "Run the tests in rule files",
		Long: `Test runs the tests of the rules in the given files and folders, or else of the built-in ones.
The exit status is 1 if a rule is invalid, a test fails, or there is no test to run.`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			set, chosen, err := loadChosenRules(cmd, flags, paths)
			if err != nil {
				return err
			}
			return testRules(cmd, set, chosen)
		},
	}
	flags.register(cmd)
	return cmd
}

// loadChosenRules returns the rules at paths, or with none the built-in ones. The set has both, since
// a user's rule may explain a built-in one.
func loadChosenRules(cmd *cobra.Command, flags ruleFlags, paths []string) (*rules.Set, []*rules.Rule, error) {
	flags.Paths = slices.Concat(flags.Paths, paths)
	set, err := loadRules(flags)
	switch {
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) || err != nil && len(flags.Paths) == 0:
		return nil, nil, err
	case err != nil:
		// With no prefix, so that an editor can jump to each "file:line".
		fmt.Fprintln(cmd.ErrOrStderr(), printable.Text(err.Error()))
		return nil, nil, exitFound
	}
	unchosen := func(rule *rules.Rule) bool { return rule.Builtin && len(flags.Paths) > 0 }
	return set, slices.DeleteFunc(slices.Clone(set.Rules()), unchosen), nil
}

func testRules(cmd *cobra.Command, set *rules.Set, chosen []*rules.Rule) error {
	out := cmd.OutOrStdout()
	style := terminal.Detect(out)
	var ran, failed int
	for _, rule := range chosen {
		results := set.Test(rule)
		if len(results) == 0 {
			fmt.Fprintf(out, "%s: %s has no tests\n", printable.Line(rule.File), rule.ID)
		}
		for _, result := range results {
			ran++
			if result.Err == nil {
				continue
			}
			failed++
			fmt.Fprintf(out, "%s %s\n    %s\n", style.Paint(terminal.Red, "FAIL"),
				printable.Line(fmt.Sprintf("%s:%d: %s: %s", rule.File, result.Line, rule.ID, result.Name)),
				strings.ReplaceAll(printable.Text(result.Err.Error()), "\n", "\n    "))
		}
	}
	switch {
	case ran == 0:
		fmt.Fprintln(out, "no test was run")
		return exitFound
	case failed > 0:
		fmt.Fprintf(out, "%d of %s failed\n", failed, report.Count(ran, "test"))
		return exitFound
	}
	_, err := fmt.Fprintf(out, "ok: %s of %s passed\n", report.Count(ran, "test"), report.Count(len(chosen), "rule"))
	return err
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
