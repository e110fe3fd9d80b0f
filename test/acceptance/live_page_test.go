package acceptance

import (
	"strings"
	"testing"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

func TestPageOfAWatchFollowsItAcrossARestart(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	alertmanager := testenv.StartAlertmanager(t)
	address := testenv.FreeAddress(t)
	flags := []string{"--alertmanager", alertmanager.URL, "--listen", address}
	w := n.watch(flags...)
	b := openTab(t, "http://"+address)
	b.wantText("h1", "No verdict")
	b.wantText("#verdict", "No file matches "+n.path("*.log"))

	n.log("consul.log", now("widget is loose"))
	b.waitText("h1", "All clear")
	b.wantText("#verdict", "1 record of consul on node-1")

	n.log("consul.log", now("disk failed"))
	b.waitText("h1", "1 incident firing")
	link := waitNotified(t, alertmanager, "disk-failed", rules.Firing).GeneratorURL
	_, id, _ := strings.Cut(link, "#")
	b.open(link)
	b.wantText("#"+id+" > details[open]", "A disk on node-1 has failed")

	t.Log("An update keeps what the reader has opened, closed and focused.")
	b.click("#unexplained > summary")
	b.click(".alert > details > summary")
	b.eval(`visible(".alert summary")[0].focus()`)
	n.log("consul.log", now("job failed: job=a"))
	b.waitText("h1", "2 incidents firing")
	b.want(`[shown(".critical.incident > [open]"), shown("#unexplained[open]"), shown(".critical .alert > [open]")]`, "1,1,0")
	b.want(`document.activeElement.closest(".alert").id`, id)

	n.log("consul.log", now("disk replaced"))
	b.waitText("h1", "1 incident firing")
	w.stop()
	b.waitText("#contact", "out of date")

	n.watch(append(flags, "--webhook", "http://"+testenv.FreeAddress(t))...)
	n.log("consul.log", now("job failed: job=b"))
	b.waitText("#verdict", "The sink webhook:")
	b.want(`[shown("#health .ok"), shown("#health .critical")]`, "3,1")
	b.want(`shown("#contact")`, "0")
	b.open(link)
	b.wantText("#"+id, "recovered at")
	b.wantText(".critical.incident .state", "ended")
}

func TestNoticeLinksToItsIncident(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	alertmanager := testenv.StartAlertmanager(t)
	w := n.watch("--alertmanager", alertmanager.URL, "--notify=incidents")
	n.log("consul.log", now("disk failed"))
	_, id, _ := strings.Cut(waitNotified(t, alertmanager, rules.IncidentKind, rules.Firing).GeneratorURL, "#")
	if _, page := w.get("/"); !strings.HasPrefix(id, "incident-") || !strings.Contains(page, `id="`+id+`"`) {
		t.Errorf("the notice links to #%s, which is no incident on the page", id)
	}
}
