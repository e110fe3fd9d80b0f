package packaging

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/testenv"
)

// The tests that need the binary share one build.
func TestWithBinary(t *testing.T) {
	tocsin := testenv.BuildTocsin(t)
	t.Run("unit", func(t *testing.T) { testUnit(t, tocsin) })
	t.Run("default configuration", func(t *testing.T) { testDefaultConfig(t, tocsin) })
	t.Run("hub's configuration", func(t *testing.T) { testHubConfig(t, tocsin) })
	t.Run("man pages", func(t *testing.T) { testManPages(t, tocsin) })

	metrics, payload := watchAnIncident(t, tocsin)
	t.Run("metrics", func(t *testing.T) { testMetrics(t, metrics) })
	t.Run("template", func(t *testing.T) { testTemplate(t, payload) })
}

func testUnit(t *testing.T, tocsin string) {
	// verify looks for the programs, and only warns of a key that it does not know.
	unit := write(t, "tocsin.service", strings.ReplaceAll(read(t, "linux/tocsin.service"), "/usr/bin/tocsin", tocsin))
	if said := run(t, "systemd-analyze", "verify", "--man=no", unit); strings.Contains(said, "tocsin.service") {
		t.Errorf("systemd-analyze verify:\n%s", said)
	}
	// The threshold is in tenths, on a scale from 0 to 10 on which a unit with no hardening gets 9.6.
	run(t, "systemd-analyze", "security", "--offline=true", "--threshold=15", unit)
}

func testDefaultConfig(t *testing.T, tocsin string) {
	wantAll(t, run(t, tocsin, "check-config", "linux/tocsin.yaml"), "ok: 1 source", "0 sinks")

	path := write(t, "tocsin.yaml", uncommented(read(t, "linux/tocsin.yaml")))
	dir := filepath.Dir(path)
	must(t, os.Mkdir(filepath.Join(dir, "rules.d"), 0o755))
	for name, text := range map[string]string{"rules.d/mine.yaml": leastRule, "webhook-password": "secret", "slack-url": "http://127.0.0.1/slack"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	wantAll(t, run(t, tocsin, "check-config", path), "ok: 3 sources", "5 sinks")
}

func testHubConfig(t *testing.T, tocsin string) {
	wantAll(t, run(t, tocsin, "check-config", "linux/hub.yaml"), "ok: 2 sources", "0 sinks")

	path := write(t, "tocsin.yaml", uncommented(read(t, "linux/hub.yaml")))
	must(t, os.WriteFile(filepath.Join(filepath.Dir(path), "web.yaml"), nil, 0o600))
	wantAll(t, run(t, tocsin, "check-config", path), "ok: 4 sources", "2 sinks")
}

// testManPages compares the pages, as man shows them, with the help of every command.
func testManPages(t *testing.T, tocsin string) {
	dir := t.TempDir()
	run(t, tocsin, "man", "--date", "2024-03-01", dir)
	subcommand := regexp.MustCompile(`(?m)^  ([a-z-]+) `)
	flag := regexp.MustCompile(`--[a-z-]+`)
	commands := [][]string{{}}
	for i := 0; i < len(commands); i++ {
		words := commands[i]
		help := run(t, tocsin, append(words, "--help")...)
		_, listed, _ := strings.Cut(help, "Available Commands:")
		for _, found := range subcommand.FindAllStringSubmatch(listed, -1) {
			if found[1] != "help" {
				commands = append(commands, strings.Fields(strings.Join(words, " ")+" "+found[1]))
			}
		}
		man := command(t, "man", "--warnings", "--local-file", filepath.Join(dir, strings.Join(append([]string{"tocsin"}, words...), "-")+".1"))
		warnings := new(strings.Builder)
		man.Env = append(os.Environ(), "LC_ALL=C", "MANWIDTH=200")
		man.Stderr = warnings
		page, err := man.Output()
		if err != nil || warnings.Len() > 0 {
			t.Errorf("%s: %v\n%s", man, err, warnings)
		}
		wantAll(t, string(page), flag.FindAllString(help, -1)...)
		if _, examples, ok := strings.Cut(help, "\nExamples:\n"); ok {
			examples, _, _ = strings.Cut(examples, "\n\n")
			wantAll(t, string(page), strings.Split(examples, "\n")...)
		}
	}
	pages, err := os.ReadDir(dir)
	must(t, err)
	if len(pages) != len(commands) {
		t.Errorf("%d pages for the commands %v", len(pages), commands)
	}
}

const crowdedRule = `{id: crowded, severity: info, summary: s, match: {message: visit}, group_by: [visitor], threshold: {count: 2, within: 1h}}`

// watchAnIncident runs a watch in which every metric has a sample. It returns the metrics, and what a
// webhook got about a token that will expire.
func watchAnIncident(t *testing.T, tocsin string) (metrics, payload string) {
	var received atomic.Pointer[string]
	hook := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if body, err := io.ReadAll(r.Body); err == nil && strings.Contains(string(body), "nomad-vault-token-expiring") {
			received.Store(new(string(body)))
		}
	}))
	t.Cleanup(hook.Close)

	log := new(strings.Builder)
	now := time.Now().UTC()
	line := func(ago time.Duration, text string) {
		fmt.Fprintf(log, "%s [INFO]  %s\n", now.Add(-ago).Format("2006-01-02T15:04:05.000Z"), text)
	}
	line(96*time.Hour, "nomad.vault: successfully renewed token: next_renewal=96h0m0s")
	line(0, "nomad.vault: successfully renewed token: next_renewal=48h0m0s")
	for visitor := range 60_001 { // one more than a rule may have
		line(0, fmt.Sprintf("nomad: visit: visitor=%d", visitor))
	}
	address := testenv.FreeAddress(t)
	serve(t, tocsin, "watch", "--host", "nomad-1", "--file", write(t, "nomad.log", log.String()), "--rules", write(t, "crowded.yaml", crowdedRule),
		"--state-dir", t.TempDir(), "--listen", address, "--webhook", hook.URL)
	testenv.Eventually(t, "an alert, a dropped group and a checkpoint", func() bool {
		sent := received.Load() != nil
		metrics = get(t, "http://"+address+"/metrics")
		return sent && strings.Contains(metrics, "\ntocsin_groups_dropped_total") && strings.Contains(metrics, "\ntocsin_checkpoint_last_success")
	})
	return metrics, *received.Load()
}
