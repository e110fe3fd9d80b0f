package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

// verdict is the top of the page.
type verdict struct {
	// Tone is a severity, "ok" or "doubt".
	Tone, Headline, Read string
	// Doubts rule out an all-clear. Notes only say which bounds were reached.
	Doubts, Notes []string
}

func (v *view) scanVerdict() verdict {
	top := verdict{
		Tone:     "doubt",
		Headline: words.Verdict(v.result),
		Read:     words.WhatWasRead(v.result.Stats, v.zone),
		Notes:    words.Bounds(v.result.Stats),
	}
	for _, problem := range v.result.Problems {
		top.Doubts = append(top.Doubts, problem.Error())
	}
	switch v.result.Verdict() {
	case summary.Trouble:
		top.Tone = string(v.result.Incidents[0].Severity)
	case summary.Notices:
		top.Tone = string(rules.Info)
	case summary.Clear:
		top.Tone = "ok"
	case summary.Suspected, summary.Unexplained:
		v.OpenTheRest = true
	default:
	}
	return top
}

// liveVerdict is about the present, so what has ended does not bear on it.
func (v *view) liveVerdict() verdict {
	top := verdict{
		Tone:     "ok",
		Headline: "All clear: nothing is firing.",
		Read: fmt.Sprintf("As of %s. The last day's logs have %s. History since %s.",
			words.Timestamp(v.Live.Now, v.zone), v.whatIsWatched(), words.Timestamp(v.Live.Since, v.zone)),
		Doubts: slices.Clone(v.Live.Doubts),
		Notes:  append(words.Bounds(v.result.Stats), v.Live.Notes...),
	}
	for _, part := range v.Live.Health {
		if !part.OK {
			top.Doubts = append(top.Doubts, fmt.Sprintf("The %s %s is failing: %s.", part.Kind, part.Name, part.Detail))
		}
	}
	var incidents, others, notices []rules.Severity
	count := func(list *[]rules.Severity, severity rules.Severity, status rules.Status) {
		if severity == rules.Info {
			list = &notices
		}
		if status == rules.Firing {
			*list = append(*list, severity)
		}
	}
	for _, incident := range v.Incidents {
		count(&incidents, incident.Severity, incident.Status)
	}
	for _, group := range v.Others {
		for _, a := range group.Alerts {
			count(&others, a.Severity, a.Status)
		}
	}
	switch {
	case len(incidents) > 0:
		top.Tone = string(slices.MinFunc(incidents, summary.MostSevereFirst))
		top.Headline = words.Count(len(incidents), "incident") + " firing."
	case len(others) > 0:
		top.Tone = string(slices.MinFunc(others, summary.MostSevereFirst))
		top.Headline = words.Count(len(others), "alert") + " firing."
	case len(top.Doubts) > 0:
		top.Tone = "doubt"
		top.Headline = "No verdict: an incident could go unnoticed."
	case len(notices) > 0:
		top.Tone = string(rules.Info)
		top.Headline = "Nothing urgent: " + words.Count(len(notices), "notice") + "."
	}
	return top
}

func (v *view) whatIsWatched() string {
	records := 0
	for _, buckets := range v.result.Volume.Hosts {
		for _, counts := range buckets {
			records += counts.Total()
		}
	}
	text := words.Count(records, "record")
	if stats := v.result.Stats; records > 0 && len(stats.Products) > 0 {
		text += " of " + strings.Join(stats.Products, ", ")
	}
	if hosts := v.result.Stats.Hosts; len(hosts) > 0 {
		text += " on " + words.ListUpTo(hosts, namedHosts)
	}
	return text
}
