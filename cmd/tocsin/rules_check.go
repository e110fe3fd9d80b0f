package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

func newRulesCheckCommand() *cobra.Command {
	var flags setFlags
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
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "ok: %s\n", words.Count(len(chosen), "valid rule"))
			return err
		},
	}
	flags.register(cmd)
	return cmd
}

func newRulesTestCommand() *cobra.Command {
	var flags setFlags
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

// loadChosenRules returns the rules at paths, or the built-in ones if no path is given. The set has both
// kinds, because a user's rule may explain a built-in one.
func loadChosenRules(cmd *cobra.Command, flags setFlags, paths []string) (*rules.Set, []*rules.Rule, error) {
	flags.Paths = slices.Concat(flags.Paths, paths)
	cfg, err := flags.configuration(nil)
	if err != nil {
		return nil, nil, err
	}
	set, err := loadRules(cfg)
	builtinOnly := len(flags.Paths) == 0 && flags.config.path == ""
	switch {
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) || err != nil && builtinOnly:
		return nil, nil, err
	case err != nil:
		// The mistakes get no prefix, so that an editor can jump to each "file:line".
		fmt.Fprintln(cmd.ErrOrStderr(), printable.Text(err.Error()))
		return nil, nil, exitFound
	}
	unchosen := func(rule *rules.Rule) bool { return rule.Builtin && len(cfg.Rules.Paths) > 0 }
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
				printable.Line(fmt.Sprintf("%s:%d: %s: %s", result.File, result.Line, rule.ID, result.Name)),
				strings.ReplaceAll(printable.Text(result.Err.Error()), "\n", "\n    "))
		}
	}
	switch {
	case ran == 0:
		fmt.Fprintln(out, "no test was run")
		return exitFound
	case failed > 0:
		fmt.Fprintf(out, "%d of %s failed\n", failed, words.Count(ran, "test"))
		return exitFound
	}
	_, err := fmt.Fprintf(out, "ok: %s of %s passed\n", words.Count(ran, "test"), words.Count(len(chosen), "rule"))
	return err
}
