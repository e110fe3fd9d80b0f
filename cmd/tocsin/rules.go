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

// setFlags are the flags that choose a set of rules.
type setFlags struct {
	ruleFlags
	config configFlag
}

func (f *setFlags) register(cmd *cobra.Command) {
	f.ruleFlags.register(cmd)
	f.config.register(cmd, "the rules, their tuning and the time zone")
}

// configuration lays the flags over the file. The zone is nil for a command that reads no log.
func (f *setFlags) configuration(zone *zoneFlag) (*config.Config, error) {
	cfg, err := f.config.load(zone)
	if err == nil {
		f.addTo(cfg)
	}
	return cfg, err
}

func (f *setFlags) load() (*rules.Set, error) {
	cfg, err := f.configuration(nil)
	if err != nil {
		return nil, err
	}
	return loadRules(cfg)
}

func loadRules(cfg *config.Config) (*rules.Set, error) {
	// Parsing the rules makes some 20 MB of garbage while the heap is still tiny. At the usual setting
	// that takes four collections, which slow the start.
	previous := debug.SetGCPercent(1000)
	defer debug.SetGCPercent(previous)
	return cfg.LoadRules()
}

func newRulesListCommand() *cobra.Command {
	var flags setFlags
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the rules, one a line",
		Args:  exactArgs(0, "list takes no arguments; name your own rules with --rules"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			set, err := flags.load()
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
	var flags setFlags
	cmd := &cobra.Command{
		Use:     "show ID",
		Short:   "Print a rule's YAML, with its cause, fix and tests",
		Long:    "Show prints a rule's file. To change a built-in rule, save it, edit it and pass it to --rules.",
		Example: "  tocsin rules show nomad-vault-token-expiring > my-rules/token.yaml",
		Args:    exactArgs(1, "show takes one rule ID; 'tocsin rules list' prints them"),
		ValidArgsFunction: func(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
			if set, err := flags.load(); err == nil {
				for _, rule := range set.Rules() {
					ids = append(ids, rule.ID)
				}
			}
			return ids, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			cfg, err := flags.configuration(nil)
			if err != nil {
				return err
			}
			set, err := loadRules(cfg)
			if err != nil {
				return err
			}
			rule, err := set.Rule(args[0])
			if err != nil {
				return err
			}
			text := strings.TrimRight(strings.ReplaceAll(rule.YAML, "\r\n", "\n"), "\n")
			_, err = fmt.Fprintln(cmd.OutOrStdout(), printable.Text(text+tuningNote(cfg, rule.ID)))
			return err
		},
	}
	flags.register(cmd)
	return cmd
}

// tuningNote returns a comment with what the configuration changes in a rule, which the rule's file lacks.
func tuningNote(cfg *config.Config, id string) string {
	tunings, _ := cfg.Tunings() // The rules have loaded, so this has passed once.
	for _, tuning := range tunings {
		if tuning.ID == id {
			note := fmt.Sprintf("\n%s:%d tunes this rule:\n%s", tuning.File, tuning.Line, strings.TrimSpace(tuning.YAML))
			return strings.ReplaceAll(note, "\n", "\n# ")
		}
	}
	return ""
}
