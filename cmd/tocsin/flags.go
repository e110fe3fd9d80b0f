package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/model"
	"github.com/spf13/cobra"
)

// ruleFlags are --rules and --no-builtin.
type ruleFlags struct {
	Paths     []string
	NoBuiltin bool
}

func (f *ruleFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.Paths, "rules", nil,
		"add the rules in the file or folder at `PATH`, replacing built-in ones by ID (repeatable)")
	cmd.Flags().BoolVar(&f.NoBuiltin, "no-builtin", false, "leave out the built-in rules")
}

// zoneFlag is --tz. Its location is nil, meaning the local zone, until the flag is given.
type zoneFlag struct{ location *time.Location }

func (f *zoneFlag) register(cmd *cobra.Command) {
	cmd.Flags().Var(f, "tz", "time `ZONE` of timestamps that name none, such as UTC, Europe/Berlin or +05:30 (default: this machine's)")
}

func (f *zoneFlag) Set(text string) error {
	for _, layout := range []string{"-07:00", "-0700", "-07"} {
		if t, err := time.Parse(layout, text); err == nil {
			_, offset := t.Zone()
			f.location = time.FixedZone(t.Format("-07:00"), offset)
			return nil
		}
	}
	if strings.EqualFold(text, "utc") {
		text = "UTC"
	}
	location, err := time.LoadLocation(text)
	if err != nil || text == "" {
		return errors.New("want a zone such as UTC or Europe/Berlin, or an offset such as +05:30")
	}
	f.location = location
	return nil
}

func (f *zoneFlag) String() string {
	if f.location == nil {
		return ""
	}
	return f.location.String()
}

func (*zoneFlag) Type() string { return "zone" }

// orLocal returns the zone that the flag names, or else this machine's.
func (f *zoneFlag) orLocal() *time.Location {
	if f.location == nil {
		return time.Local
	}
	return f.location
}

// durationFlag is a duration that may be given in days or weeks, as 45d.
type durationFlag time.Duration

func (f *durationFlag) Set(text string) error {
	if d, err := model.ParseDuration(text); err == nil {
		*f = durationFlag(d)
		return nil
	}
	// Only Go's own syntax has fractions, as in 1.5h.
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return errors.New("want a duration such as 90s, 15m, 12h or 45d")
	}
	*f = durationFlag(d)
	return nil
}

func (f *durationFlag) String() string { return model.Duration(*f).String() }
func (*durationFlag) Type() string     { return "duration" }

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
