// Package page writes the HTML page of a scan or a watch.
package page

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

// These limit how much the page shows. It counts what it leaves out.
const (
	// maxPageEpisodes is how many episodes of one rule are listed.
	maxPageEpisodes = 250
	// Beyond this many episodes of a rule, each keeps only its first and last record.
	fullEpisodes = 10
)

var (
	//go:embed html/page.html
	pageSource string
	//go:embed html/page.css
	pageStyle string
	//go:embed html/page.js
	pageScript string

	pageTemplate = sync.OnceValue(func() *template.Template {
		functions := template.FuncMap{"clean": printable.Text, "citation": words.Citation, "join": strings.Join}
		return template.Must(template.New("page").Funcs(functions).Parse(pageSource))
	})
)

// Health is how one of a watch's sources or sinks stands.
type Health struct {
	Kind, Name, Detail string
	OK                 bool
}

// Live is what the page of a running watch has beyond that of a scan.
type Live struct {
	Host   string
	Now    time.Time
	Health []Health
}

// pageView and the views below it are what html/page.html is filled with.
type pageView struct {
	Title, Verdict, Read, Policy string
	Style                        template.CSS
	Script                       template.JS
	Problems                     []string
	Live                         *Live
	Hosts, Products              []string
	Timeline                     *timeline
	Findings, Pending            []findingView
	Patterns                     []patternView
	InBaseline                   int
}

type findingView struct {
	Rule, Summary, Scope, State string
	Severity                    rules.Severity
	Cause, Fix                  []words.Block
	Links                       []string
	Episodes                    []episodeView
	Left                        int
	Symptoms                    []findingView
}

type episodeView struct {
	rules.Alert
	Place, When, Outcome, DeadlineText string
	Hosts                              []string
	Open                               bool
	Plot                               *plot
}

type patternView struct {
	rules.Pattern
	Records, Where, When string
}

// Write writes the report as one page that loads nothing. live is nil unless a watch is serving it.
func Write(w io.Writer, result *summary.Result, live *Live, zone *time.Location) error {
	p := &printer{zone: zone, result: result}
	findings, pending := arrange(result.Alerts)
	view := pageView{
		Title:    "Tocsin report",
		Read:     words.WhatWasRead(p.result.Stats, p.zone),
		Live:     live,
		Problems: words.Bounds(result.Stats),
		Products: result.Stats.Products,
		Style:    template.CSS(pageStyle),
		Script:   template.JS(pageScript),
		Policy:   securityPolicy(),
	}
	view.Verdict, _ = p.verdict(findings, len(pending))
	if live != nil {
		view.Title = "Tocsin on " + live.Host
		view.Read = "Open alerts and those of the last day, as of " + words.Timestamp(live.Now, zone) + "."
		view.Verdict = "No alerts in the last day."
		if len(findings) > 0 {
			view.Verdict = countFindings(findings) + "."
		}
	}
	for _, problem := range result.Problems {
		view.Problems = append(view.Problems, problem.Error())
	}
	hosts := map[string]bool{}
	for _, host := range result.Stats.Hosts {
		hosts[host] = true
	}
	for _, f := range findings {
		card := p.findingView(f.episodes, live != nil, hosts)
		card.Episodes[0].Open = true
		for _, symptom := range f.symptoms {
			card.Symptoms = append(card.Symptoms, p.findingView(symptom, live != nil, hosts))
		}
		view.Findings = append(view.Findings, card)
	}
	for _, e := range pending {
		view.Pending = append(view.Pending, p.findingView(e, false, hosts))
	}
	patterns, inBaseline := unexplained(result.Patterns)
	for _, pattern := range patterns {
		view.Patterns = append(view.Patterns, patternView{
			Pattern: pattern,
			Records: words.Count(pattern.Count, "record"),
			Where:   words.ListUpTo(pattern.Hosts, maxHosts),
			When:    words.Period(pattern.FirstSeen, pattern.LastSeen, zone),
		})
	}
	view.InBaseline = inBaseline
	view.Hosts = slices.Sorted(maps.Keys(hosts))
	view.Timeline = p.timeline()
	return pageTemplate().Execute(w, view)
}

// securityPolicy lets the browser run and load nothing of log text, should that ever become markup.
func securityPolicy() string {
	return fmt.Sprintf(
		"default-src 'none'; style-src %s; script-src %s; img-src data:; base-uri 'none'; form-action 'none'",
		digest(pageStyle), digest(pageScript))
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// findingView prepares a rule's episodes for the page. It also adds their hosts to the set hosts.
func (p *printer) findingView(all episodes, live bool, hosts map[string]bool) findingView {
	worst := all[0]
	view := findingView{
		Rule:     worst.Rule,
		Summary:  worst.Summary,
		Severity: worst.Severity,
		State:    all.state(),
		Links:    worst.Links,
		Scope:    words.Count(all.records(), "record") + " on " + words.ListUpTo(all.hosts(), maxHosts),
		Cause:    words.Blocks(worst.Cause),
		Fix:      words.Blocks(worst.Fix),
		Left:     max(len(all)-maxPageEpisodes, 0),
	}
	if worst.Status == rules.Pending {
		view.State = ""
		view.Severity = "pending"
	}
	for _, a := range all[:len(all)-view.Left] {
		if len(all) > fullEpisodes && len(a.Evidence) > 2 {
			a.Evidence = []rules.Evidence{a.Evidence[0], a.Evidence[len(a.Evidence)-1]}
		}
		e := episodeView{Alert: a, Place: words.Place(a), When: p.when(episodes{a}), Hosts: hostsOf(a), Plot: p.plot(a)}
		switch {
		case isAnomaly(a):
			e.Place = a.Summary
		case live && a.Status == rules.Firing:
			e.Outcome = "firing"
		case a.Status != rules.Pending:
			e.Outcome = p.outcome(a)
		}
		e.DeadlineText = strings.Join(p.deadline(a), " ")
		for _, host := range e.Hosts {
			hosts[host] = true
		}
		view.Episodes = append(view.Episodes, e)
	}
	return view
}

// hostsOf returns an alert's hosts. A fleet-wide alert has none unless it collects them.
func hostsOf(a rules.Alert) []string {
	if host := a.Labels["host"]; host != "" {
		return []string{host}
	}
	return a.Collected["host"]
}
