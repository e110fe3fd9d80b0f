package sinks

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/rules"
)

const (
	// Slack refuses a header of over 150 characters, and a section of over 3,000.
	maxSlackHeaderBytes = 150
	maxSlackTextBytes   = 2900
	// slackEvidence is how many records a message shows.
	slackEvidence = 3
)

// Slack posts one message for each alert to a Slack incoming webhook. If a call holds several states
// of one alert, only the last is posted.
//
// Text from a log goes only where Slack reads no markup, so it cannot format, link or mention.
type Slack struct {
	endpoint *endpoint
}

type slackMessage struct {
	Text        string       `json:"text"` // Notifications show this in place of the blocks.
	Markdown    bool         `json:"mrkdwn"`
	UnfurlLinks bool         `json:"unfurl_links"`
	UnfurlMedia bool         `json:"unfurl_media"`
	Blocks      []slackBlock `json:"blocks"`
}

type slackBlock struct {
	Type string    `json:"type"`
	Text slackText `json:"text"`
}

type slackText struct {
	Type  string `json:"type"`
	Text  string `json:"text"`
	Emoji bool   `json:"emoji"`
}

// NewSlack returns a sink that posts to the incoming webhook at url.
func NewSlack(url string, options HTTPOptions) (*Slack, error) {
	endpoint, err := newEndpoint(url, options)
	if err != nil {
		return nil, err
	}
	return &Slack{endpoint: endpoint}, nil
}

// Send implements [Sink].
func (s *Slack) Send(ctx context.Context, alerts []rules.Alert) error {
	var messages []slackMessage
	for i, alert := range alerts {
		same := func(other rules.Alert) bool { return other.ID == alert.ID }
		if alert.Status == rules.Pending || slices.ContainsFunc(alerts[i+1:], same) {
			continue
		}
		// The reader has seen a resolved alert's details already, unless it fired in this same call.
		detailed := alert.Status == rules.Firing || slices.ContainsFunc(alerts[:i], same)
		messages = append(messages, s.message(&alert, detailed))
	}
	return sendEach(messages, func(message slackMessage) error { return s.endpoint.post(ctx, message) })
}

func (s *Slack) message(alert *rules.Alert, detailed bool) slackMessage {
	state := string(alert.Severity)
	switch {
	case alert.Status == rules.Resolved && alert.ExplainedBy != "" && alert.EndReason == "":
		state = "explained"
	case alert.Status == rules.Resolved:
		state = string(rules.Resolved)
	}
	state = strings.ToUpper(state)

	message := slackMessage{Text: slackEscaped(state+": "+alert.Summary, maxSummaryBytes)}
	add := func(kind, title, text string, limit int) {
		if strings.TrimSpace(text) != "" {
			plain := slackText{Type: "plain_text", Text: slackEscaped(title+text, limit)}
			message.Blocks = append(message.Blocks, slackBlock{Type: kind, Text: plain})
		}
	}
	add("header", state+": ", alert.Rule, maxSlackHeaderBytes)
	add("section", "", alert.Summary, maxSlackTextBytes)
	add("section", "", s.facts(alert), maxSlackTextBytes)
	if detailed {
		latest := alert.Evidence[max(len(alert.Evidence)-slackEvidence, 0):]
		add("section", "Cause\n", alert.Cause, maxSlackTextBytes)
		add("section", "Fix\n", alert.Fix, maxSlackTextBytes)
		add("section", "", collectedText(alert), maxSlackTextBytes)
		add("section", "Evidence\n", evidenceText(latest, maxSlackTextBytes*3/4), maxSlackTextBytes)
		add("section", "More\n", s.endpoint.linkTo(alert)+"\n"+strings.Join(alert.Links, "\n"), maxSlackTextBytes)
	}
	return message
}

func (s *Slack) facts(alert *rules.Alert) string {
	var lines []string
	add := func(name, value string) {
		if value != "" {
			lines = append(lines, name+": "+value)
		}
	}
	labels := s.endpoint.labels(alert)
	delete(labels, "alertname")
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		add(string(name), string(labels[name]))
	}
	add("records", fmt.Sprint(alert.Count))
	add("started", timeText(alert.StartsAt))
	add("deadline", timeText(alert.Deadline))
	add("ended", timeText(alert.EndsAt))
	add("end reason", string(alert.EndReason))
	add("explained by", alert.ExplainedBy)
	return strings.Join(lines, "\n")
}

// slackEscaped escapes the three characters with which Slack writes links and mentions, and keeps the
// result within limit bytes.
func slackEscaped(text string, limit int) string {
	escaper := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	escaped := capped(escaper.Replace(text), limit)
	if i := strings.LastIndexByte(escaped, '&'); i >= 0 && !strings.Contains(escaped[i:], ";") {
		return escaped[:i] + ellipsis // The cut fell inside an escape.
	}
	return escaped
}
