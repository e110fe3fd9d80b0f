package sinks_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/sinks"
)

func firing(id string) rules.Alert {
	return rules.Alert{
		ID: id, Rule: "disk-full", Kind: "match", Severity: rules.Warning, Status: rules.Firing,
		Labels:  map[string]string{"host": id, "product": "consul"},
		Summary: "The disk is full", Cause: "Snapshots", Fix: "Free space", Links: []string{"https://example.com/disk"},
		StartsAt: time.Now().Add(-time.Hour).UTC().Truncate(time.Second), Count: 1,
		Evidence: []rules.Evidence{{Source: "consul.log", Line: 7, Text: "no space left"}},
	}
}

func resolved(alert rules.Alert) rules.Alert {
	alert.Status = rules.Resolved
	alert.EndsAt = time.Now().UTC()
	alert.EndReason = rules.Recovered
	return alert
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func send(t *testing.T, sink sinks.Sink, alerts ...rules.Alert) {
	t.Helper()
	must(t, sink.Send(t.Context(), alerts))
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

func rejections(err error) int {
	if rejected, ok := errors.AsType[*sinks.RejectedError](err); ok {
		return rejected.Count
	}
	return 0
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// receive serves a URL that keeps what is posted to it, and refuses a body that says "poison".
func receive(t *testing.T) (url string, bodies func() []string) {
	var mu sync.Mutex
	var all []string
	url = serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil || r.Header.Get("Content-Type") != "application/json" || strings.Contains(string(body), "poison") {
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		all = append(all, string(body))
	})
	return url, func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(all)
	}
}

type constructor func(url string, options sinks.HTTPOptions) (sinks.Sink, error)

var httpSinks = map[string]constructor{
	"alertmanager": func(url string, o sinks.HTTPOptions) (sinks.Sink, error) { return sinks.NewAlertmanager(url, o) },
	"webhook":      func(url string, o sinks.HTTPOptions) (sinks.Sink, error) { return sinks.NewWebhook(url, o) },
	"slack":        func(url string, o sinks.HTTPOptions) (sinks.Sink, error) { return sinks.NewSlack(url, o) },
}

func open(t *testing.T, kind, url string) sinks.Sink {
	t.Helper()
	sink, err := httpSinks[kind](url, sinks.HTTPOptions{})
	must(t, err)
	return sink
}

func TestARejectedAlertBlocksNoOtherAndPendingIsNeverSent(t *testing.T) {
	for kind := range httpSinks {
		url, bodies := receive(t)
		pending := firing("undecided")
		pending.Status = rules.Pending
		err := open(t, kind, url).Send(t.Context(), []rules.Alert{firing("poison-1"), firing("first"), pending, firing("poison-2"), firing("last")})
		got := strings.Join(bodies(), "\n")
		if rejections(err) != 2 || !strings.Contains(got, "first") || !strings.Contains(got, "last") || strings.Contains(got, "undecided") {
			t.Errorf("%s: error %v, and received %s", kind, err, got)
		}
	}
}

func TestOnlyAnAlertsOwnFaultIsARejection(t *testing.T) {
	for code, want := range map[int]int{400: 1, 413: 1, 422: 1, 302: 0, 401: 0, 404: 0, 429: 0, 500: 0} {
		url := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != "/moved" {
				w.Header().Set("Location", "/moved")
				w.Header().Set("Retry-After", "7")
				w.WriteHeader(code)
			}
		})
		err := open(t, "webhook", url).Send(t.Context(), []rules.Alert{firing("a")})
		if err == nil || rejections(err) != want || want == 0 && sinks.RetryAfter(err) != 7*time.Second {
			t.Errorf("HTTP %d: error %v with a pause of %v, want %d rejected", code, err, sinks.RetryAfter(err), want)
		}
	}
}

func TestErrorsHoldNoSecret(t *testing.T) {
	echo := func(code int) string {
		return serve(t, func(w http.ResponseWriter, r *http.Request) { http.Error(w, r.URL.String(), code) })
	}
	raw := func(format string) string {
		return serve(t, func(w http.ResponseWriter, r *http.Request) {
			conn, _, err := http.NewResponseController(w).Hijack()
			if err != nil {
				t.Error(err)
				return
			}
			defer conn.Close()
			fmt.Fprintf(conn, format, r.URL)
		})
	}
	for name, base := range map[string]string{
		"closed port":  "http://" + testenv.FreeAddress(t),
		"rejection":    echo(http.StatusBadRequest),
		"failure":      echo(http.StatusInternalServerError),
		"not HTTP":     raw("POST %s HTTP/1.1\r\n\r\n"),
		"bad redirect": raw("HTTP/1.1 302 Found\r\nLocation: http://[%s\r\n\r\n"),
		"not TLS":      strings.Replace(echo(http.StatusOK), "http:", "https:", 1),
		"bad URL":      "http://127.0.0.1:port",
	} {
		for kind, construct := range httpSinks {
			sink, err := construct(strings.Replace(base, "//", "//user:SECRET1@", 1)+"/hook/SECRET2?key=SECRET3", sinks.HTTPOptions{})
			if err == nil {
				err = sink.Send(t.Context(), []rules.Alert{firing("a")})
			}
			if err == nil || strings.Contains(err.Error(), "SECRET") {
				t.Errorf("%s, %s: error = %v", kind, name, err)
			}
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, options := range []sinks.HTTPOptions{
		{GeneratorURL: "not a URL"}, {Labels: map[string]string{"data.center": "x"}}, {Labels: map[string]string{"severity": "x"}},
	} {
		if _, err := sinks.NewWebhook("http://127.0.0.1/", options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}
