package sinks_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/sinks"
)

func decodeLines(t *testing.T, text string) (alerts []rules.Alert) {
	t.Helper()
	for line := range strings.Lines(text) {
		var alert rules.Alert
		must(t, json.Unmarshal([]byte(line), &alert))
		alerts = append(alerts, alert)
	}
	return alerts
}

func TestJSONLinesKeepsTextButNotItsControls(t *testing.T) {
	odd := firing("odd")
	unencodable := firing("bad")
	plain := resolved(firing("plain"))
	odd.Summary = "a\nb\x1b[2J\u009b\u202e"
	unencodable.Samples = []rules.Sample{{Seconds: math.NaN()}}
	var out strings.Builder
	equal(t, rejections(sinks.NewJSONLines(&out).Send(t.Context(), []rules.Alert{odd, unencodable, plain})), 1)
	equal(t, decodeLines(t, out.String()), []rules.Alert{odd, plain})
	equal(t, strings.ContainsAny(out.String(), "\x1b\u009b\u202e"), false)
}

func TestJSONFileSurvivesRotationAndATornLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "later", "alerts.jsonl")
	sink := sinks.NewJSONFile(path)
	alert := firing("n1")
	if err := sink.Send(t.Context(), []rules.Alert{alert}); err == nil || rejections(err) > 0 {
		t.Fatalf("error without the folder = %v, want one to retry", err)
	}
	must(t, os.Mkdir(filepath.Dir(path), 0o700))
	send(t, sink, alert)
	info, err := os.Stat(path)
	must(t, err)
	equal(t, info.Mode(), 0o600)

	must(t, os.Rename(path, path+".1"))
	must(t, os.WriteFile(path, []byte(`{"id":"to`), 0o600))
	send(t, sink, alert)
	send(t, sink, alert)
	data, err := os.ReadFile(path)
	must(t, err)
	_, rest, _ := strings.Cut(string(data), "\n")
	equal(t, decodeLines(t, rest), []rules.Alert{alert, alert})
}
