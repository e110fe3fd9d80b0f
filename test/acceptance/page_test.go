package acceptance

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

// tab is a page in a real headless Chromium.
type tab struct {
	t        *testing.T
	ctx      context.Context
	requests transcript
}

func openTab(t *testing.T, url string) *tab {
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(testenv.Tool(t, "chromium", "chromium-browser", "google-chrome")), chromedp.NoSandbox, chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	b := &tab{t: t, ctx: ctx}
	requests := chromedp.Events(ctx, network.RequestWillBeSent)
	go func() {
		for sent, err := range requests {
			if err == nil && !strings.HasPrefix(sent.Request.URL, "data:") {
				fmt.Fprintln(&b.requests, sent.Request.URL)
			}
		}
	}()
	must(t, chromedp.Do(ctx, chromedp.Navigate(url)))
	return b
}

// eval returns a JavaScript expression's value as text. shown(SELECTOR) counts the visible elements.
func (b *tab) eval(expression string) string {
	b.t.Helper()
	const shown = `shown = (s) => [...document.querySelectorAll(s)].filter((e) => !e.closest(".hidden") && e.checkVisibility()).length`
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](fmt.Sprintf("((%s) => String(%s))()", shown, expression)))
	must(b.t, err)
	return text
}

func (b *tab) want(expression, want string) {
	b.t.Helper()
	if got := b.eval(expression); got != want {
		b.t.Errorf("%s is %.300q, want %q", expression, got, want)
	}
}

func (b *tab) filter(name, value string) {
	b.t.Helper()
	b.eval(fmt.Sprintf(`((s) => { s.value = %q; return s.dispatchEvent(new Event("change", {bubbles: true})) })(document.forms.filters.elements[%q])`, value, name))
}

func TestPageOfAScan(t *testing.T) {
	t.Parallel()
	const markup = `</pre><img src=x onerror=window.ran=1><script>window.ran=1</script>`
	n := newNode(t)
	for i := range 200 {
		n.log(fmt.Sprintf("w%03d-consul.log", i), ago(time.Hour, "job failed: job=j"), now("widget is loose"))
	}
	n.log("w007-vault.log", now("disk failed "+markup), now("odd "+markup), now(fmt.Sprintf("job failed: job=%q", `"><svg onload=window.ran=1>`)))
	n.log(`x"><img src=x onerror=window.ran=1>-consul.log`, now("job failed: job=j"))
	n.log("nomad-1-nomad.log", recorded(t, "nomad-1-nomad.log", hclogTime, time.Now())...)
	page := n.path("report.html")
	must(t, exec.CommandContext(t.Context(), tocsin(t), "scan", "--format=html", "--fail-on=never", "-o", page, ownRules, n.logs).Run())

	b := openTab(t, "file://"+page)
	b.want(`[window.ran, document.images.length, document.scripts.length]`, ",0,1")
	b.want(fmt.Sprintf(`document.body.textContent.includes(%q)`, "disk failed "+markup), "true")
	if got := strings.TrimSpace(b.requests.String()); got != "file://"+page {
		t.Errorf("the page requested:\n%s", got)
	}
	b.want(`[shown(".lane[data-hosts]"), shown(".finding"), shown(".plot circle"), shown(".plot line.due")]`, "202,3,11,1")
	b.want(`document.querySelector(".finding h3").textContent.includes("Vault token")`, "true")

	b.filter("host", "w007")
	b.want(`[shown(".lane[data-hosts]"), shown(".finding"), shown(".finding .episode"), shown(".pattern")]`, "1,2,3,2")
	b.filter("product", "vault")
	b.want(`[shown(".finding .episode"), shown(".lane a"), shown(".pattern")]`, "3,3,1") // the job alerts have no product
	b.filter("severity", "critical")
	b.want(`[shown(".finding"), shown(".lane a"), shown(".pattern")]`, "1,1,0")
	for _, name := range []string{"host", "product", "severity"} {
		b.filter(name, "")
	}
	b.eval(`location.hash = document.querySelector('.lane[data-hosts="w150"] a').getAttribute("href")`)
	testenv.Eventually(t, "the bar's alert to open", func() bool { return b.eval(`document.querySelector(":target")?.open`) == "true" })

	const background = `getComputedStyle(document.body).backgroundColor`
	light := b.eval(background)
	must(t, chromedp.Do(b.ctx, chromedp.EmulateViewport(360, 740)))
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	must(t, err)
	b.want(`document.documentElement.scrollWidth <= 360`, "true")
	if b.eval(background) == light {
		t.Error("the dark page is light")
	}
}

func TestPageOfAWatch(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	alertmanager := testenv.StartAlertmanager(t)
	w := n.watch("--alertmanager", alertmanager.URL, "--webhook", "http://"+testenv.FreeAddress(t))
	n.log("consul.log", now("disk failed"), now("disk replaced"), now("job failed: job=a"), now("widget is loose"), now("widget is loose"))
	link := waitNotified(t, alertmanager, "job-failed", rules.Firing).GeneratorURL
	w.waitMetric("tocsin_sink_failures_total", 1)

	b := openTab(t, link)
	b.want(`[shown(".finding"), shown(".pattern"), shown(".lane a"), shown(".health .ok"), shown(".health .critical")]`, "2,1,2,3,1")
	b.want(`document.querySelector("h1").textContent`, "2 findings (1 critical, 1 warning), 1 still firing.")
}

func TestWatchKeepsWhatItLearned(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	flags := []string{"--file", n.path("*.log"), "--state-dir", n.state}
	n.log("consul.log", ago(72*time.Hour, "widget 1 is loose"), ago(time.Hour, "widget 2 is loose"))
	watch(t, flags...).stop()

	n.write("consul.log", "")
	w := watch(t, flags...)
	n.log("consul.log", now("widget 3 is loose"), now("widget 3 is on fire"))
	if got := w.waitPrinted("unknown-error-new", rules.Firing); !strings.HasSuffix(got.Summary, "widget <*> is on fire") {
		t.Errorf("got %s", got.Summary)
	}
	w.stop()
	w.wantStory("unknown-error-new firing 1")
}
