package testenv

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// The waits are short so that a test sees a notification within a second.
const alertmanagerConfig = `
route: {receiver: hook, group_by: [alertname], group_wait: 100ms, group_interval: 500ms, repeat_interval: 1h}
receivers: [{name: hook, webhook_configs: [{url: %q}]}]
`

// Alert is an alert as Alertmanager shows it.
type Alert struct {
	Labels       map[string]string `json:"labels"`
	Annotations  map[string]string `json:"annotations"`
	StartsAt     time.Time         `json:"startsAt"`
	EndsAt       time.Time         `json:"endsAt"`
	GeneratorURL string            `json:"generatorURL"`
	Fingerprint  string            `json:"fingerprint"`
}

// NotifiedAlert is an alert in a notification.
type NotifiedAlert struct {
	Alert
	Status string `json:"status"` // firing or resolved
}

// Notification is one call from Alertmanager to its webhook receiver.
type Notification struct {
	Status string          `json:"status"` // firing if any of its alerts is
	Alerts []NotifiedAlert `json:"alerts"`
	Body   []byte          `json:"-"` // the payload as it was sent
}

// Alertmanager is a real Alertmanager that groups by alertname and notifies a webhook receiver.
type Alertmanager struct {
	URL string

	t       testing.TB
	dir     string
	process *process

	mu            sync.Mutex
	notifications []Notification
}

// StartAlertmanager starts an Alertmanager and waits until it is ready.
func StartAlertmanager(t testing.TB) *Alertmanager {
	t.Helper()
	a := &Alertmanager{t: t, dir: t.TempDir()}
	receiver := httptest.NewServer(http.HandlerFunc(a.receive))
	t.Cleanup(receiver.Close)
	config := fmt.Appendf(nil, alertmanagerConfig, receiver.URL)
	if err := os.WriteFile(a.configPath(), config, 0o600); err != nil {
		t.Fatal(err)
	}
	a.URL = "http://" + FreeAddress(t)
	t.Cleanup(a.Stop)
	a.Start()
	return a
}

// FreeAddress returns a loopback host:port on which nothing listens.
func FreeAddress(t testing.TB) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// Start starts a stopped Alertmanager at the same URL. Like any Alertmanager, it has forgotten its
// alerts.
func (a *Alertmanager) Start() {
	a.t.Helper()
	if a.process != nil {
		a.t.Fatal("Alertmanager is running already")
	}
	a.process = startProcess(a.t, a.dir, Tool(a.t, "prometheus-alertmanager", "alertmanager"),
		"--config.file="+a.configPath(),
		"--storage.path="+a.dir,
		"--web.listen-address="+strings.TrimPrefix(a.URL, "http://"),
		"--web.external-url="+a.URL,
		"--cluster.listen-address=")
	Eventually(a.t, "Alertmanager to be ready", func() bool {
		if a.process.exited() {
			a.t.Fatalf("Alertmanager exited:\n%s", a.process.output())
		}
		_, err := a.get("/-/ready")
		return err == nil
	})
}

// Stop stops the Alertmanager, if it is running.
func (a *Alertmanager) Stop() {
	if a.process != nil {
		a.process.stop()
		a.process = nil
	}
}

// Alerts returns the alerts that have not ended.
func (a *Alertmanager) Alerts() []Alert {
	a.t.Helper()
	body, err := a.get("/api/v2/alerts")
	if err != nil {
		a.t.Fatal(err)
	}
	var alerts []Alert
	if err := json.Unmarshal(body, &alerts); err != nil {
		a.t.Fatalf("Alertmanager's alerts: %v", err)
	}
	return alerts
}

// Notifications returns all that the webhook receiver has got, oldest first.
func (a *Alertmanager) Notifications() []Notification {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.notifications)
}

func (a *Alertmanager) configPath() string { return filepath.Join(a.dir, "alertmanager.yml") }

func (a *Alertmanager) receive(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil { // Alertmanager was stopped in mid-call
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	notification := Notification{Body: body}
	if err := json.Unmarshal(body, &notification); err != nil {
		a.t.Errorf("Alertmanager's notification: %v", err)
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.notifications = append(a.notifications, notification)
}

func (a *Alertmanager) get(path string) ([]byte, error) {
	request, err := http.NewRequestWithContext(a.t.Context(), http.MethodGet, a.URL+path, nil)
	if err != nil {
		return nil, err
	}
	request.Close = true // an idle connection would look like a goroutine leak
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("GET %s: %s", request.URL, response.Status)
	}
	return io.ReadAll(response.Body)
}
