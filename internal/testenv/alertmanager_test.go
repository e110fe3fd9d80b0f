package testenv_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/internal/testenv"
)

func TestAlertmanagerNotifiesAndForgetsOnRestart(t *testing.T) {
	am := testenv.StartAlertmanager(t)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, am.URL+"/api/v2/alerts",
		strings.NewReader(`[{"labels":{"alertname":"disk-full"}}]`))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()

	if got := am.Alerts(); len(got) != 1 || got[0].Labels["alertname"] != "disk-full" {
		t.Fatalf("alerts = %+v, want disk-full", got)
	}
	testenv.Eventually(t, "a notification", func() bool { return len(am.Notifications()) > 0 })
	if got := am.Notifications()[0].Alerts[0]; got.Status != "firing" || got.Labels["alertname"] != "disk-full" {
		t.Errorf("notified of %+v, want disk-full firing", got)
	}

	am.Stop()
	am.Start()
	if got := am.Alerts(); len(got) != 0 {
		t.Errorf("alerts after a restart = %+v, want none", got)
	}
}
