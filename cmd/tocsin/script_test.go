package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this program on the PATH as tocsin.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"tocsin": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("TZ", "UTC")
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "unescape": unescape},
	})
}

// exits is exec for a command that must end with a given status: "exits 2 tocsin scan".
func exits(script *testscript.TestScript, _ bool, args []string) {
	status := 0
	var exit *exec.ExitError
	if err := script.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		status = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// unescape puts in a file the control characters that a script should not hold.
func unescape(script *testscript.TestScript, _ bool, args []string) {
	text := strings.NewReplacer("<ESC>", "\x1b", "<BEL>", "\a", "<CSI>", "\u009b", "<RLO>", "\u202e").Replace(script.ReadFile(args[0]))
	script.Check(os.WriteFile(script.MkAbs(args[0]), []byte(text), 0o600))
}
