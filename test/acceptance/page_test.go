package acceptance

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// pageOf scans logs, and returns the address of their page.
func pageOf(t *testing.T, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "report.html")
	common := []string{"scan", "--format=html", "--fail-on=never", "--tz=UTC", "-o", path}
	if output, err := exec.CommandContext(t.Context(), tocsin(t), append(common, args...)...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return "file://" + path
}

func TestPageOfAnOutage(t *testing.T) {
	t.Parallel()
	page := pageOf(t, filepath.Join(projectData, "cascades", "consul-followers-killed"))
	b := openTab(t, page)

	t.Log("The incident reads from top to bottom.")
	b.wantText(".incident h2", "Consul lost quorum: beech and hazel stopped")
	b.want(`visible(".story h3").map((h) => h.firstChild.textContent.trim())`, "What changed before,Order of events,Where,Fix,Evidence")
	b.want(`visible(".culprit b").map((e) => e.textContent)`, "beech,hazel")
	b.want(`visible(".tier .label").map((e) => e.textContent)`, "consul,nomad,vault")
	b.want(`visible(".lane .at-fault").map((e) => e.textContent)`, "beech,hazel")
	b.want(`visible(".lane:not(.axis)").every((lane) => {
		const bars = [...lane.querySelectorAll("rect")].map((bar) => bar.getBoundingClientRect());
		return bars.every((a, i) => bars.slice(0, i).every((b) => a.top !== b.top || a.left >= b.right - 0.5));
	})`, "true")
	b.want(`shown(".around")`, "0")
	b.click(".record summary")
	b.want(`visible(".record:has([open]) pre").map((lines) => lines.className)`, "around,text,around")
	b.click(".copy")
	b.want(`getSelection().toString().endsWith("systemctl start consul")`, "true")
	if got := strings.TrimSpace(b.requests.String()); got != page {
		t.Errorf("the page requested:\n%s", got)
	}

	t.Log("Filters and the open item are in the address, and what is shown belongs to them.")
	b.filter("host", "walnut")
	b.filter("severity", "critical")
	b.click(".alert > details:not([open]) > summary")
	address := b.eval("location.href")
	if !strings.Contains(address, "?host=walnut&severity=critical#alert-") {
		t.Errorf("the address is %s", address)
	}
	b.open(address)
	b.want(`[...new Set(visible(".alert").map((a) => a.dataset.hosts + " " + a.dataset.severity))]`, "walnut critical")
	b.wantText(".alert > details[open]", "walnut sees no leader")
	b.want(`visible(".item.lane > span").map((e) => e.textContent)`, "walnut")
	b.open(page + "?host=beech") // It logged nothing of its end.
	b.want(`[shown(".incident"), shown(".incident .alert:not([data-fleet])")]`, "1,0")
	b.open(page + "?q=Storage+BACKEND+olive")
	b.want(`[...new Set(visible(".alert").map((a) => a.dataset.hosts))]`, "olive")
	b.open(page + "?host=nowhere")
	b.wantText("#filtered", "host nowhere: 0 of")
	b.open(page + "#incident-0")
	b.wantText("#absent", "not on this page")

	t.Log("Print has what is folded, and says that it is filtered.")
	b.open(page + "?product=vault")
	b.emulate(emulation.SetEmulatedMediaParams{Media: "print"})
	b.eval(`dispatchEvent(new Event("beforeprint"))`)
	b.wantText("#filtered", "Filtered by product vault")
	b.want(`shown(".alert dl") > 3 && shown(".alert dl") === document.querySelectorAll(".alert[data-product=vault]").length`, "true")

	t.Log("It fits a phone, in the dark too.")
	const background = `getComputedStyle(document.body).backgroundColor`
	b.emulate(emulation.SetEmulatedMediaParams{})
	b.open(page)
	light := b.eval(background)
	must(t, chromedp.Do(b.ctx, chromedp.EmulateViewport(360, 740)))
	b.emulate(emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	b.want(`document.documentElement.scrollWidth <= 360`, "true")
	if b.eval(background) == light {
		t.Error("the dark page is light")
	}

	t.Log("Healthy logs get an all-clear, with the rest folded.")
	b.open(pageOf(t, filepath.Join(projectData, "healthy")))
	b.wantText("h1", "All clear")
	b.wantText("#verdict", "in 5 files")
	b.want(`shown(".alert, .pattern")`, "0")

	t.Log("A deadline is drawn, and given in the page's zone.")
	b.open(pageOf(t, "--tz=+05:30", filepath.Join(projectData, "incidents", "nomad-1-nomad.log")))
	b.want(`[shown(".plot circle"), shown(".plot line.due")]`, "11,1")
	b.wantText(".story .deadline", "Deadline on nomad-1")
	b.want(`visible("h2, summary, p, figcaption").filter((e) => /\d UTC(?![+-])/.test(e.innerText)).length`, "0")

	t.Log("Without scripts, every alert can be read.")
	b.disableScripts()
	b.open(page)
	b.want(`[shown("form, button"), shown(".critical .alert > noscript > details") > 10]`, "0,true")
	b.want(`shown(".critical .alert") === document.querySelectorAll(".critical .alert").length`, "true")
}

func TestPageOfALargeFleetKeepsLogTextInert(t *testing.T) {
	t.Parallel()
	const (
		hosts  = 5000
		markup = `</pre></noscript><img src=x onerror=window.ran=1><script>window.ran=1</script>`
	)
	n := newNode(t)
	var lines []string
	logAs := func(host, message string) {
		stamp := time.Now().UTC().Format(time.RFC3339)
		lines = append(lines, fmt.Sprintf("%s %s consul[1]: %s", stamp, host, now(message)))
	}
	for i := range hosts {
		logAs(fmt.Sprintf("worker-in-the-eastern-datacenter-%04d", i), "disk failed")
	}
	n.log("syslog", lines...)
	n.log("last-vault.log", now("job failed: job="+fmt.Sprintf("%q", `"><svg onload=window.ran=1>`+markup)), now("odd "+markup))
	n.log(`x"><img src=x onerror=window.ran=1>-consul.log`, now("job failed: job=j"))
	page := pageOf(t, "--no-builtin", ownRules, n.logs)
	b := openTab(t, page)
	t.Logf("The page opened in %s ms.", b.eval(`Math.round(performance.getEntriesByType("navigation")[0].domComplete)`))

	// What a page costs to open is the elements that the browser must lay out.
	b.want(`[shown("*") < 2000, document.documentElement.scrollHeight < 4000]`, "true,true")
	b.want(`visible("a:not([tabindex]), summary, input, select, button").findIndex((e) => e.closest(".incident")) < 10`, "true")
	b.want(`visible(".lane > span").every((name) => name.scrollWidth <= name.clientWidth)`, "true")

	const last = "worker-in-the-eastern-datacenter-4999"
	b.filter("host", last)
	b.wantText("#filtered", "1 of 5,002 alerts")
	b.want(`[shown(".item.lane"), shown(".lane rect")]`, "1,1")
	link := b.eval(`visible(".lane a")[0].getAttribute("href")`)
	b.open(page + "?severity=info" + link)
	b.wantText(link+" > details[open]", "A disk on "+last+" has failed")

	for _, search := range []string{"onerror", "</noscript><img"} {
		b.filter("q", search)
		b.eval(`document.querySelectorAll("details").forEach((fold) => { fold.open = true })`)
		b.wantText("main", markup)
		b.want(`[window.ran, document.images.length, document.scripts.length]`, ",0,1")
	}
}
