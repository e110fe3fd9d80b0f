package testenv

import (
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"testing"
)

// BuildTocsin builds the tocsin command with the running test's build tags, and with the race
// detector if the test has it. It returns the path of the binary, which lasts as long as t.
func BuildTocsin(t testing.TB) string {
	t.Helper()
	info, ok := debug.ReadBuildInfo()
	if !ok {
		t.Fatal("the test binary does not say how it was built")
	}
	binary := filepath.Join(t.TempDir(), "tocsin")
	args := []string{"build", "-buildvcs=false", "-o", binary}
	for _, setting := range info.Settings {
		if setting.Key == "-tags" || setting.Key == "-race" {
			args = append(args, setting.Key+"="+setting.Value)
		}
	}
	args = append(args, "github.com/tocsin/tocsin/cmd/tocsin")
	if output, err := exec.CommandContext(t.Context(), Tool(t, "go"), args...).CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, output)
	}
	return binary
}
