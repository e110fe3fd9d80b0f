package forms

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/tocsin/tocsin/internal/app/scan"
	"github.com/tocsin/tocsin/internal/app/watch"
	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

func scanned(t *testing.T, set *rules.Set, dir string) []rules.Alert {
	t.Helper()
	result := testenv.Must(scan.Run(t.Context(), set, scan.Options{Paths: []string{dir}, Location: time.UTC}))
	if err := errors.Join(result.Problems...); err != nil {
		t.Error(err)
	}
	return result.Alerts
}

// watched returns what is firing when a watch has read the folder, a minute after the incident.
func watched(t *testing.T, set *rules.Set, dir string) []rules.Alert {
	t.Helper()
	return watchedAt(t, set, dir, start)
}

// watchedAt is watched for an incident that began at another time.
func watchedAt(t *testing.T, set *rules.Set, dir string, start time.Time) []rules.Alert {
	t.Helper()
	quieten(t, dir)
	sources := watch.Sources{Files: []string{filepath.Join(dir, "**")}, Lookback: time.Hour, Machine: "watcher", Location: time.UTC}
	began := time.Now()
	w := testenv.Must(watch.New(watch.Options{Sources: sources, Rules: set}, watch.Environment{
		Open: watch.OpenSources,
		Now:  func() time.Time { return start.Add(3*time.Minute + time.Since(began)) },
		Log:  slog.New(slog.NewTextHandler(t.Output(), nil)),
	}))
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- w.Run(ctx) }()
	<-w.Positioned()
	stop()
	testenv.Must(0, <-done)
	return w.Alerts()
}

// quieten makes the files a minute older, so that a watch waits for no more of them.
func quieten(t *testing.T, dir string) {
	t.Helper()
	testenv.Must(0, filepath.Walk(dir, func(path string, info os.FileInfo, err error) error {
		if err != nil {
			return err
		}
		return os.Chtimes(path, time.Time{}, info.ModTime().Add(-time.Minute))
	}))
}

func TestOneIncidentInEveryForm(t *testing.T) {
	set := testenv.Must(rules.Load(rules.LoadOptions{Files: map[string]string{"blocked.yaml": blockedRule}, NoBuiltin: true}))
	want := scanned(t, set, files{"web-consul.log": incident}.Write(t))
	if len(want) != 1 || want[0].Labels["host"] != "web" || fmt.Sprint(want[0].Count, want[0].Collected["service"]) != "3 [a b c]" {
		t.Fatalf("the plain log gives %+v", want)
	}
	forms := containers(t)
	for name, text := range texts() {
		forms[name] = files{"web-consul.log": text}
	}
	drivers := map[string]func(*testing.T, *rules.Set, string) []rules.Alert{"scan": scanned, "watch": watched}
	for name, form := range forms {
		for driver, read := range drivers {
			t.Run(name+"/"+driver, func(t *testing.T) {
				dir := form.Write(t)
				temporary := t.TempDir()
				t.Setenv("TMPDIR", temporary)
				if diff := cmp.Diff(want, read(t, set, dir), cmpopts.IgnoreFields(rules.Evidence{}, "Source", "Line", "Text", "Before", "After")); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
				if left := testenv.Must(os.ReadDir(temporary)); len(left) > 0 {
					t.Errorf("left behind: %v", left)
				}
			})
		}
	}
}
