// Tocsin reads Consul, Nomad, Vault and Salt logs and says what is wrong, why, and how to fix it.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	_ "time/tzdata" // The flag --tz must work on a machine with no zone database.

	"github.com/tocsin/tocsin/internal/base/printable"
)

// exitCode is an error that only sets the exit status, because the command has printed its own message.
// Any other error is printed, and ends the program with exitTrouble.
type exitCode int

const (
	exitFound   exitCode = 1 // An alert was raised, a rule is invalid or a test failed.
	exitTrouble exitCode = 2 // The command could not do its job.
)

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

func main() {
	err := newRootCommand().Execute()
	if err == nil {
		return
	}
	code := exitTrouble
	if !errors.As(err, &code) {
		complain(os.Stderr, err)
	}
	os.Exit(int(code))
}

// complain prints an error, which may quote a log or a file name.
func complain(w io.Writer, err error) {
	fmt.Fprintln(w, "tocsin:", strings.TrimSpace(printable.Text(err.Error())))
}

// untilInterrupted returns a context that ends at the first SIGINT or SIGTERM. A second signal ends
// the program at once.
func untilInterrupted(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
