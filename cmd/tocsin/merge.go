package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/scan"
)

func newMergeCommand() *cobra.Command {
	var zone zoneFlag
	var file configFlag
	var output outputFlags
	cmd := &cobra.Command{
		Use:   "merge PART...",
		Short: "Join the outputs of 'scan --shard' into the report that one scan gives",
		Long: `Merge needs every part of a sharded scan, and the version of Tocsin that wrote them. The parts
carry the rules and the tuning that they were scanned with. The exit status is that of scan.`,
		Example: `  tocsin scan --shard 0/2 -o part-0 /archive
  tocsin scan --shard 1/2 -o part-1 /archive
  tocsin merge part-*`,
		RunE: func(cmd *cobra.Command, parts []string) error {
			if len(parts) == 0 {
				return usageError(cmd, errors.New("merge takes the files that 'scan --shard' wrote"))
			}
			if err := output.check(cmd); err != nil {
				return err
			}
			if _, err := file.load(&zone); err != nil {
				return err
			}
			return output.writeTo(cmd, parts, func(out io.Writer) error {
				ctx, stop := untilInterrupted(cmd.Context())
				defer stop()
				options := scan.Options{Baseline: output.baseline, Location: zone.Location, Stdin: cmd.InOrStdin()}
				result, err := scan.Merge(ctx, parts, options)
				if err != nil {
					return err
				}
				for _, problem := range result.Problems {
					complain(cmd.ErrOrStderr(), problem)
				}
				return output.report(cmd, out, result, zone.OrLocal())
			})
		},
	}
	zone.register(cmd)
	file.register(cmd, "the time zone")
	output.register(cmd)
	return cmd
}

// shardFlag is the flag --shard.
type shardFlag scan.Shard

// Set takes N/N for 0/N, so that shards may be counted from either 0 or 1.
func (f *shardFlag) Set(text string) error {
	first, second, _ := strings.Cut(text, "/")
	index, indexErr := strconv.ParseUint(first, 10, 16)
	count, countErr := strconv.ParseUint(second, 10, 16)
	if indexErr != nil || countErr != nil || count == 0 || index > count {
		return errors.New("want I/N, such as 0/8, with I from 0 to N-1 or from 1 to N")
	}
	*f = shardFlag{Index: int(index % count), Count: int(count)}
	return nil
}

func (f *shardFlag) String() string {
	if f.Count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", f.Index, f.Count)
}

func (*shardFlag) Type() string { return "shard" }
