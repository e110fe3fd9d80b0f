package sinks_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/rules"
)

type slackMessage struct {
	Text   string
	Mrkdwn bool
	Blocks []struct {
		Type string
		Text struct{ Type, Text string }
	}
}

func postToSlack(t *testing.T, alerts ...rules.Alert) (message slackMessage, body string) {
	t.Helper()
	url, bodies := receive(t)
	send(t, open(t, "slack", url), alerts...)
	equal(t, len(bodies()), 1)
	must(t, json.Unmarshal([]byte(bodies()[0]), &message))
	return message, bodies()[0]
}

func TestSlackGetsNoMarkupAndNothingTooLong(t *testing.T) {
	escapes := regexp.MustCompile(`&(amp|lt|gt);`)
	for padding := range 5 { // moves the cut through an escape
		text := strings.Repeat("x", padding) + strings.Repeat("<!channel> & <https://example.com|a>\x1b", 500)
		alert := firing(text)
		alert.Rule = text
		alert.Summary = text
		alert.Cause = text
		alert.Fix = text
		alert.Evidence[0].Text = text
		alert.Collected = map[string][]string{"service": {text}}
		message, _ := postToSlack(t, alert)
		equal(t, message.Mrkdwn, false)
		all := message.Text
		for _, block := range message.Blocks {
			equal(t, block.Text.Type, "plain_text")
			if limit := map[string]int{"header": 150, "section": 3000}[block.Type]; len(block.Text.Text) > limit {
				t.Errorf("a %s has %d bytes", block.Type, len(block.Text.Text))
			}
			all += block.Text.Text
		}
		if strings.ContainsAny(escapes.ReplaceAllString(all, ""), "<>&\x1b") || !strings.Contains(all, "&lt;!channel&gt; &amp; ") {
			t.Errorf("badly escaped: %q", all)
		}
	}
}

func TestSlackGivesTheDetailsOnce(t *testing.T) {
	alert := firing("n1")
	for _, test := range []struct {
		alerts   []rules.Alert
		state    string
		detailed bool
	}{
		{[]rules.Alert{alert}, "WARNING", true},
		{[]rules.Alert{resolved(alert)}, "RESOLVED", false},
		{[]rules.Alert{alert, resolved(alert)}, "RESOLVED", true},
	} {
		message, body := postToSlack(t, test.alerts...)
		equal(t, message.Text, test.state+": The disk is full")
		equal(t, strings.Contains(body, "Free space"), test.detailed)
	}
}
