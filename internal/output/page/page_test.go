package page

import (
	"html"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/rules/alert"
)

var noon = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

func TestAlertIsShownWhole(t *testing.T) {
	result := &summary.Result{Alerts: []rules.Alert{{
		ID:       "a1",
		Kind:     "inferred",
		Severity: rules.Critical,
		Status:   rules.Firing,
		Summary:  "It expires at 2026-03-01 12:00:00 UTC",
		Fix:      "Stop it:\n  nomad alloc stop <ALLOC_ID>",
		Deadline: noon,
		Error:    alert.Error{Operation: "renew", Target: "10.0.0.1:8200", Reason: "connection refused"},
		Evidence: []rules.Evidence{{Text: "it", Before: "earlier", After: "later"}},
	}}}
	var page strings.Builder
	if err := Write(&page, result, &Live{Now: noon.Add(time.Minute)}, time.FixedZone("CET", 3600)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"1 alert firing.",
		"It expires at 2026-03-01 13:00:00 CET",
		"13:00:00 CET, which has passed",
		"><ALLOC_ID></mark>",
		">inferred<",
		"renew → <code>10.0.0.1:8200</code> → <b>connection refused</b>",
		`earlier</pre></details><pre class="text">it</pre><pre class="around">later`,
	} {
		if !strings.Contains(html.UnescapeString(page.String()), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestLaneLosesNoAlertAndStaysLow(t *testing.T) {
	const episodes = 1000
	result := &summary.Result{}
	for i := range episodes {
		at := noon.Add(time.Duration(i) * time.Minute)
		result.Volume.Add(&parser.Event{Host: "a", Time: at})
		result.Alerts = append(result.Alerts, rules.Alert{
			Rule:      []string{"odd", "even"}[i%2],
			Status:    rules.Resolved,
			Labels:    map[string]string{"host": "a"},
			FirstSeen: at,
			LastSeen:  at,
		})
	}
	lane := (&view{result: result, zone: time.UTC}).timeline().Lanes[0]
	drawn := 0
	for _, b := range lane.Bars {
		drawn += b.alerts
	}
	if drawn != episodes || lane.rows != 2 || !lane.Bars[0].FirstSeen.Equal(noon) {
		t.Errorf("%d alerts are in %d rows, from %v", drawn, lane.rows, lane.Bars[0].FirstSeen)
	}
}
