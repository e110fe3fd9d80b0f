package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/config"
)

// ruleFlags are the flags --rules and --no-builtin.
type ruleFlags struct {
	Paths     []string
	NoBuiltin bool
}

func (f *ruleFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.Paths, "rules", nil,
		"add the rules in the file or folder at `PATH`, replacing built-in ones by ID (repeatable)")
	cmd.Flags().BoolVar(&f.NoBuiltin, "no-builtin", false, "leave out the built-in rules")
}

func (f *ruleFlags) addTo(cfg *config.Config) {
	cfg.Rules.Paths = append(cfg.Rules.Paths, f.Paths...)
	cfg.Rules.NoBuiltin = cfg.Rules.NoBuiltin || f.NoBuiltin
}

// configFlag is the flag --config of the commands that read stored logs or rules. They take from the file what
// decides an alert: the rules and the zone. They leave its host, which names only the machine that it is on.
type configFlag struct{ path string }

func (f *configFlag) register(cmd *cobra.Command, taken string) {
	cmd.Flags().StringVar(&f.path, "config", "", "take "+taken+" from the configuration `FILE` of a watch")
}

// load returns the file's content, which is empty if there is no file. The file's zone becomes that of
// the flag --tz, unless the command has no such flag or it was given.
func (f *configFlag) load(zone *zoneFlag) (*config.Config, error) {
	if f.path == "" {
		return new(config.Config), nil
	}
	cfg, err := config.Load(f.path)
	if err == nil && zone != nil {
		zone.Zone = cmp.Or(zone.Zone, cfg.Zone)
	}
	return cfg, err
}

// zoneFlag is the flag --tz.
type zoneFlag struct{ config.Zone }

func (f *zoneFlag) register(cmd *cobra.Command) {
	cmd.Flags().Var(f, "tz",
		"time `ZONE` of timestamps that name none, such as UTC, Europe/Berlin or +05:30 (default: this machine's)")
}

// choiceFlag is a flag that takes one of a few words.
type choiceFlag struct {
	value   string
	choices []string
}

// register adds the flag to cmd. Its default is the value that it has now.
func (f *choiceFlag) register(cmd *cobra.Command, name, usage string, choices ...string) {
	f.choices = choices
	cmd.Flags().Var(f, name, usage)
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func (f *choiceFlag) Set(text string) error {
	text = strings.ToLower(text)
	if !slices.Contains(f.choices, text) {
		return fmt.Errorf("want one of %s", strings.Join(f.choices, ", "))
	}
	f.value = text
	return nil
}

func (f *choiceFlag) String() string { return f.value }
func (f *choiceFlag) Type() string   { return strings.Join(f.choices, "|") }
