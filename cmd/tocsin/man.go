package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// newManCommand makes the hidden command that writes the packages' manual pages. It writes roff itself
// because cobra/doc would link a Markdown parser into every run, and would read the asterisks of globs
// as emphasis.
func newManCommand() *cobra.Command {
	var date string
	cmd := &cobra.Command{
		Use:    "man DIR",
		Short:  "Write a manual page for each command",
		Hidden: true,
		Args:   exactArgs(1, "man takes the folder to write to"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := os.MkdirAll(args[0], 0o755); err != nil {
				return err
			}
			return writeManPages(cmd.Root(), args[0], date)
		},
	}
	cmd.Flags().StringVar(&date, "date", "", "the `DATE` at the foot of each page")
	return cmd
}

func writeManPages(cmd *cobra.Command, dir, date string) error {
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			if err := writeManPages(child, dir, date); err != nil {
				return err
			}
		}
	}
	return os.WriteFile(filepath.Join(dir, manName(cmd)+".1"), []byte(manPage(cmd, date)), 0o644)
}

func manName(cmd *cobra.Command) string { return strings.ReplaceAll(cmd.CommandPath(), " ", "-") }

func manPage(cmd *cobra.Command, date string) string {
	page := new(strings.Builder)
	fmt.Fprintf(page, ".TH %q 1 %q %q \"Tocsin Manual\"\n.nh\n.ad l\n",
		strings.ToUpper(manName(cmd)), date, "Tocsin "+version())
	fmt.Fprintf(page, ".SH NAME\n%s \\- %s\n", roff(manName(cmd)), roff(cmd.Short))
	cmd.InitDefaultHelpFlag()
	synopsis := cmd.UseLine()
	if cmd.HasAvailableSubCommands() {
		synopsis = cmd.CommandPath() + " COMMAND [flags]"
	}
	fmt.Fprintf(page, ".SH SYNOPSIS\n%s\n.SH DESCRIPTION\n", roff(synopsis))
	for paragraph := range strings.SplitSeq(strings.TrimSpace(cmp.Or(cmd.Long, cmd.Short+".")), "\n\n") {
		fmt.Fprintf(page, ".PP\n%s\n", roff(paragraph))
	}
	if cmd.HasAvailableSubCommands() {
		page.WriteString(".SH COMMANDS\n")
		for _, child := range cmd.Commands() {
			if child.IsAvailableCommand() {
				fmt.Fprintf(page, ".TP\n.BR %s (1)\n%s\n", roff(manName(child)), roff(child.Short))
			}
		}
	}
	page.WriteString(".SH OPTIONS\n")
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { page.WriteString(manOption(flag)) })
	if cmd.Example != "" {
		fmt.Fprintf(page, ".SH EXAMPLES\n.nf\n%s\n.fi\n", roff(cmd.Example))
	}
	page.WriteString(".SH SEE ALSO\n")
	if cmd.HasParent() {
		fmt.Fprintf(page, ".BR %s (1),\n", roff(manName(cmd.Parent())))
	}
	page.WriteString(".I /usr/share/doc/tocsin\n")
	return page.String()
}

func manOption(flag *pflag.Flag) string {
	if flag.Hidden {
		return ""
	}
	names := "--" + flag.Name
	if flag.Shorthand != "" {
		names = "-" + flag.Shorthand + ", " + names
	}
	value, usage := pflag.UnquoteUsage(flag)
	switch flag.DefValue {
	case "", "false", "0", "0s", "[]":
	default:
		usage += " (default " + flag.DefValue + ")"
	}
	return fmt.Sprintf(".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", roff(names), roff(value), roff(usage))
}

// roff escapes text so that no line is a request, and a command can be copied from the page.
func roff(text string) string {
	text = strings.NewReplacer(
		`\`, `\e`, "-", `\-`, "'", `\(aq`, "`", `\(ga`, "~", `\(ti`, "^", `\(ha`, "\n.", "\n\\&.",
	).Replace(text)
	if strings.HasPrefix(text, ".") {
		return `\&` + text
	}
	return text
}
