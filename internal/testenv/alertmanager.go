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

const alertmanagerConfig = `
route: {receiver: hook, group_by: [alertname], group_wait: %v, group_interval: 500ms, repeat_interval: 1h}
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
	Status   string          `json:"status"` // firing if any of its alerts is
	Alerts   []NotifiedAlert `json:"alerts"`
	Sender   string          `json:"externalURL"` // the URL of the Alertmanager
	Body     []byte          `json:"-"`           // the payload as it was sent
	Received time.Time       `json:"-"`
}

// Alertmanager is a real Alertmanager that groups by alertname and notifies a webhook receiver.
type Alertmanager struct {
	URL string

	t            testing.TB
	dir          string
	process      *process
	clusterFlags []string
	receiver     *receiver
}

// receiver is the webhook that one Alertmanager, or a whole cluster, notifies.
type receiver struct {
	t   testing.TB
	url string

	mu            sync.Mutex
	notifications []Notification
}

// StartAlertmanager starts an Alertmanager and waits until it is ready.
func StartAlertmanager(t testing.TB) *Alertmanager {
	t.Helper()
	// The wait is short so that a test sees a notification within a second.
	return startAlertmanager(t, startReceiver(t), 100*time.Millisecond, "--cluster.listen-address=")
}

func startReceiver(t testing.TB) *receiver {
	r := &receiver{t: t}
	server := httptest.NewServer(r)
	t.Cleanup(server.Close)
	r.url = server.URL
	return r
}

func startAlertmanager(t testing.TB, r *receiver, groupWait time.Duration, clusterFlags ...string) *Alertmanager {
	t.Helper()
	a := &Alertmanager{t: t, dir: t.TempDir(), clusterFlags: clusterFlags, receiver: r}
	config := fmt.Appendf(nil, alertmanagerConfig, groupWait, r.url)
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
	flags := append(slices.Clone(a.clusterFlags),
		"--config.file="+a.configPath(),
		"--storage.path="+a.dir,
		"--web.listen-address="+strings.TrimPrefix(a.URL, "http://"),
		"--web.external-url="+a.URL)
	a.process = startProcess(a.t, a.dir, Tool(a.t, "prometheus-alertmanager", "alertmanager"), flags...)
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

// Kill ends a running Alertmanager with no chance to tell its peers.
func (a *Alertmanager) Kill() {
	a.process.kill()
	a.process = nil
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
	a.receiver.mu.Lock()
	defer a.receiver.mu.Unlock()
	return slices.Clone(a.receiver.notifications)
}

func (a *Alertmanager) configPath() string { return filepath.Join(a.dir, "alertmanager.yml") }

func (r *receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(request.Body)
	if err != nil { // Alertmanager was stopped in mid-call
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	notification := Notification{Body: body, Received: time.Now()}
	if err := json.Unmarshal(body, &notification); err != nil {
		r.t.Errorf("Alertmanager's notification: %v", err)
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.notifications = append(r.notifications, notification)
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
