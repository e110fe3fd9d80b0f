package report

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/tocsin/tocsin/internal/output/summary"
)

func markdown(t *testing.T, result *summary.Result) string {
	t.Helper()
	var out strings.Builder
	if err := Markdown(&out, result, Options{Zone: time.UTC, All: true, Around: true}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestLogTextStaysTextInMarkdown(t *testing.T) {
	// The structure of a page is its tags. Code is left out, since that is how text is kept inert.
	tag := regexp.MustCompile(`<[^>]*>`)
	render := func(logged string) (page string, structure []string) {
		var out strings.Builder
		converter := goldmark.New(goldmark.WithExtensions(extension.GFM))
		if err := converter.Convert([]byte(markdown(t, hostile(logged))), &out); err != nil {
			t.Fatal(err)
		}
		isCode := func(tag string) bool { return tag == "<code>" || tag == "</code>" }
		return out.String(), slices.DeleteFunc(tag.FindAllString(out.String(), -1), isCode)
	}
	_, want := render("word")
	for _, logged := range []string{
		"<img src=x>", "![a](b)", "[a](b)", "*a* __b__ ~~c~~", "# a", "> a", "a | b", "+ a", "123. a", "1) a", "---",
		"```", "a ``` <b>", "`<b>", "~~~", "&amp;", `a\`, "see http://example.com/a", "see www.example.com", "a@example.com",
	} {
		page, got := render(logged)
		if !slices.Equal(got, want) {
			t.Errorf("%q changes the structure:\n%s", logged, cmp.Diff(want, got))
		}
		if shown := html.UnescapeString(tag.ReplaceAllString(page, "")); !strings.Contains(shown, "CRITICAL: "+logged) {
			t.Errorf("%q is not shown as it was logged:\n%s", logged, shown)
		}
	}
}
