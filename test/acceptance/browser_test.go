package acceptance

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/tocsin/tocsin/internal/testenv"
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
	b.open(url)
	return b
}

// open loads a page afresh, even if its address differs from the last only in the fragment.
func (b *tab) open(url string) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, chromedp.Navigate("about:blank"), chromedp.Navigate(url)))
}

// helpers are for the tests' expressions. shown counts what is visible, and text gives the first one's words.
const helpers = `
	const visible = (s) => [...document.querySelectorAll(s)].filter((e) => e.checkVisibility());
	const shown = (s) => visible(s).length;
	const text = (s) => visible(s)[0]?.innerText.replace(/\s+/g, " ").trim();`

// eval returns a JavaScript expression's value as text.
func (b *tab) eval(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(() => {"+helpers+"return String("+expression+")})()"))
	must(b.t, err)
	return text
}

func (b *tab) want(expression, want string) {
	b.t.Helper()
	if got := b.eval(expression); got != want {
		b.t.Errorf("%s is %.300q, want %q", expression, got, want)
	}
}

// wantText checks that the first visible element that matches a selector has some words.
func (b *tab) wantText(selector, want string) {
	b.t.Helper()
	if got := b.eval(fmt.Sprintf("text(%q)", selector)); !strings.Contains(got, want) {
		b.t.Errorf("%s says %.500q, want %q in it", selector, got, want)
	}
}

func (b *tab) waitText(selector, want string) {
	b.t.Helper()
	testenv.Eventually(b.t, selector+" to say "+want, func() bool {
		return strings.Contains(b.eval(fmt.Sprintf("text(%q)", selector)), want)
	})
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.eval(fmt.Sprintf("visible(%q)[0].click()", selector))
}

func (b *tab) filter(name, value string) {
	b.t.Helper()
	field := fmt.Sprintf("document.forms.filters.elements[%q]", name)
	b.eval(fmt.Sprintf(`[%s.value = %q, %[1]s.dispatchEvent(new Event("input", {bubbles: true}))]`, field, value))
}

func (b *tab) emulate(media emulation.SetEmulatedMediaParams) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media)
	must(b.t, err)
}

func (b *tab) disableScripts() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(b.t, err)
}
