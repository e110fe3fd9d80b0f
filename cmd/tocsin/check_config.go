package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/config"
	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/words"
)

const defaultConfig = "/etc/tocsin/tocsin.yaml"

func newCheckConfigCommand() *cobra.Command {
	path := defaultConfig
	cmd := &cobra.Command{
		Use:   "check-config [FILE]",
		Short: "Check a configuration file and the rules that it names",
		Long: `Check-config prints every mistake with its file and line. It reads no log and contacts no sink.
The exit status is 1 if there is a mistake, and 2 if the file cannot be read.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				path = args[0]
			}
			summary, err := checkConfig(path)
			if unreadable, ok := errors.AsType[*fs.PathError](err); ok && unreadable.Path == path {
				return err
			} else if err != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), printable.Text(err.Error()))
				return exitFound
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), summary)
			return err
		},
	}
	cmd.Flags().StringVar(&path, "config", path, "the `FILE` to check")
	return cmd
}

func checkConfig(path string) (summary string, err error) {
	cfg, err := config.Load(path)
	if err != nil {
		return "", err
	}
	options, err := cfg.Options(io.Discard, "")
	_, networkErr := cfg.Network()
	if err := errors.Join(err, networkErr); err != nil {
		return "", err
	}
	sources := len(options.Sources.Files) + len(options.Sources.JournalDirs) + cfg.Receive.Count()
	if options.Sources.Journal {
		sources++
	}
	return fmt.Sprintf("ok: %s, %s, and %s besides standard output", words.Count(sources, "source"),
		words.Count(len(options.Rules.Rules()), "rule"), words.Count(len(options.Targets)-1, "sink")), nil
}
