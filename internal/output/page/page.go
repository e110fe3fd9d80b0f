// Package page writes the HTML page of a scan or a watch: one file that loads nothing else.
//
// The page holds every alert, so that no filter or link can miss one. To open quickly all the same, each list
// shows only its first items. The others are marked "later" and have their content in a noscript element, which a
// browser with scripts skips as plain text until page.js asks for it.
package page

import (
	"bufio"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/words"
)

// listLength is how many incidents, lanes or patterns a list shows at first.
const listLength = 20

var (
	//go:embed html/*.html
	templateFiles embed.FS
	//go:embed html/page.css
	style string
	//go:embed html/page.js
	script string
	//go:embed html/live.js
	liveScript string

	templates = sync.OnceValue(func() *template.Template {
		functions := template.FuncMap{
			"clean":    printable.Text,
			"citation": words.Citation,
			"count":    words.Count[int],
			"number":   words.Number[int],
			"lines":    func(lines []string) string { return printable.Text(strings.Join(lines, "\n")) },
		}
		page := template.New("page.html").Option("missingkey=zero").Funcs(functions)
		return template.Must(page.ParseFS(templateFiles, "html/*.html"))
	})
)

// Live is what the page of a running watch has beyond that of a scan.
type Live struct {
	Host string
	Now  time.Time
	// Since is when the history begins.
	Since time.Time
	// Doubts are the reasons why the watch might miss an incident. Each is a sentence.
	Doubts []string
	// Notes say what the history has left out. Each is a sentence.
	Notes  []string
	Health []Health
	// FormerIDs lists, by an incident's ID, those that were merged into it. Links to them must go on working.
	FormerIDs map[string][]string
}

// Health is how one of a watch's sources or sinks stands.
type Health struct {
	Kind, Name, Detail string
	OK                 bool
}

// view is what html/page.html is filled with.
type view struct {
	Title, Policy string
	Style         template.CSS
	Script        template.JS
	ListLength    int
	Live          *Live
	Verdict       verdict

	Hosts, Products []string
	Incidents       []incidentView
	// Others are the alerts that belong to no incident.
	Others, Pending       []alertGroup
	Timeline              *timeline
	Unexplained, Harmless []patternView
	InBaseline            int
	// OpenTheRest unfolds what is pending or unexplained, when the verdict rests on that.
	OpenTheRest bool

	result *summary.Result
	zone   *time.Location
	// end is the present for a watch, and the end of the logs for a scan.
	end time.Time
}

// Write writes the page, with its times in zone. live is nil unless a watch is serving it.
func Write(w io.Writer, result *summary.Result, live *Live, zone *time.Location) error {
	v := &view{
		Title:      "Tocsin report",
		Style:      template.CSS(style),
		Script:     template.JS(script),
		ListLength: listLength,
		Live:       live,
		result:     result,
		zone:       zone,
		end:        result.Stats.Last,
	}
	connect := "'none'"
	if live != nil {
		v.Title = "Tocsin on " + live.Host
		v.Script += template.JS(liveScript)
		v.end = live.Now
		connect = "'self'"
	}
	// The policy lets the browser run and load nothing of log text, should that ever become markup.
	v.Policy = fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; connect-src %s; img-src data:; "+
		"base-uri 'none'; form-action 'none'", digest(style), digest(string(v.Script)), connect)
	v.arrangeAlerts()
	v.arrangePatterns()
	v.listChoices()
	v.Timeline = v.timeline()
	if live == nil {
		v.Verdict = v.scanVerdict()
	} else {
		v.Verdict = v.liveVerdict()
	}

	out := bufio.NewWriter(w)
	if err := templates().Execute(out, v); err != nil {
		return err
	}
	return out.Flush()
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// shortHash makes an element's ID that stays the same from one update of the page to the next.
func shortHash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return hex.EncodeToString(sum[:8])
}
