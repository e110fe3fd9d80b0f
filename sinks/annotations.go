package sinks

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/rules"
)

// Alertmanager takes annotations of any size, but the pagers behind it do not.
const (
	maxSummaryBytes  = 1 << 10
	maxProseBytes    = 4 << 10
	maxEvidenceBytes = 8 << 10
	ellipsis         = "…"
)

func annotations(alert *rules.Alert) map[string]string {
	all := map[string]string{
		"id":           capped(alert.ID, maxLabelBytes),
		"summary":      capped(alert.Summary, maxSummaryBytes),
		"cause":        capped(alert.Cause, maxProseBytes),
		"fix":          capped(alert.Fix, maxProseBytes),
		"collected":    capped(collectedText(alert), maxProseBytes),
		"evidence":     evidenceText(alert.Evidence, maxEvidenceBytes),
		"runbook_url":  firstLink(alert),
		"count":        strconv.Itoa(alert.Count),
		"deadline":     timeText(alert.Deadline),
		"first_seen":   timeText(alert.FirstSeen),
		"last_seen":    timeText(alert.LastSeen),
		"ended_at":     timeText(alert.EndsAt),
		"end_reason":   string(alert.EndReason),
		"explained_by": capped(alert.ExplainedBy, maxLabelBytes),
	}
	maps.DeleteFunc(all, func(_, value string) bool { return value == "" })
	return all
}

func collectedText(alert *rules.Alert) string {
	var lines []string
	for _, field := range slices.Sorted(maps.Keys(alert.Collected)) {
		lines = append(lines, field+": "+strings.Join(alert.Collected[field], ", "))
	}
	return strings.Join(lines, "\n")
}

// evidenceText gives each record an equal share of limit, so that a long one hides no other.
func evidenceText(evidence []rules.Evidence, limit int) string {
	records := make([]string, len(evidence))
	for i, record := range evidence {
		text := record.Text
		switch {
		case record.Line > 0:
			text = fmt.Sprintf("%s:%d: %s", record.Source, record.Line, text)
		case record.Source != "":
			text = record.Source + ": " + text
		}
		records[i] = capped(text, max(limit/len(evidence)-1, len(ellipsis)))
	}
	return capped(strings.Join(records, "\n"), limit)
}

func firstLink(alert *rules.Alert) string {
	for _, link := range alert.Links {
		if u, ok := parseWebURL(link); ok && len(link) <= maxSummaryBytes {
			return u.String()
		}
	}
	return ""
}

func timeText(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

// capped returns text as valid UTF-8 of at most limit bytes. Control characters are made visible,
// because amtool prints them to a terminal.
func capped(text string, limit int) string {
	text = printable.Text(text[:min(len(text), limit+utf8.UTFMax)])
	if len(text) <= limit {
		return text
	}
	end := limit - len(ellipsis)
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + ellipsis
}
