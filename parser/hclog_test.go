package parser

import (
	"maps"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/go-hclog"
)

// What values are made of: all that means something to the parser. hclog's text leaves a backslash
// as it is, so there `\t` cannot be told from a tab, and only JSON is given one.
var valuePieces = []string{
	"a", "word", "7", " ", " ", `"`, `"`, "=", " id=", ": ", "\n", "\t", "|", "[", "]", "{", "}", ",", "é", "日本", "\x1b[31m", "\x00", "#012",
	"==> ", "panic: ", "2024-03-01T10:00:00.000Z [ERROR] core: ", "Mar  1 10:00:00 web sshd[1]: ",
}

func randomText(random *rand.Rand, pieces []string, least, most int, between string) string {
	parts := make([]string, least+random.IntN(most-least+1))
	for i := range parts {
		parts[i] = pieces[random.IntN(len(pieces))]
	}
	return strings.Join(parts, between)
}

func TestWhatHclogWritesParsesBack(t *testing.T) {
	for _, format := range []string{"text", "JSON"} {
		t.Run(format, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			for i := 0; i < 5000 && !t.Failed(); i++ {
				checkRoundTrip(t, random, format == "JSON")
			}
		})
	}
}

func checkRoundTrip(t *testing.T, random *rand.Rand, isJSON bool) {
	pieces := valuePieces
	keyWords := []string{"id", "error", "alloc_id", "cache-type", "a.b", "accessorID"}
	message := randomText(random, []string{"Failed", "to", "sync", "(LAN)", `"web"`, "10.0.0.1:80"}, 1, 5, " ")
	if isJSON {
		pieces = append([]string{`\`, `\t`, "<"}, pieces...)
		message = randomText(random, pieces, 0, 6, "")
		keyWords = pieces
	}
	want := map[string]string{}
	last := ""
	var args []any
	for i := range random.IntN(5) {
		key := randomText(random, keyWords, 1, maxKeyWords, " ") + strconv.Itoa(i)
		value := randomText(random, pieces, 0, 6, "")
		args = append(args, key, value)
		last = ""
		if !isJSON && strings.Contains(value, "\n") {
			value = strings.TrimSuffix(value, "\n")
			last = key // hclog drops that newline
		}
		want[key] = value
	}
	if last != "" {
		want[last] = strings.TrimRight(want[last], " ") // blanks that end a record are not kept
	}
	at := written.Add(-time.Duration(random.IntN(1e9)) * time.Millisecond).In(time.FixedZone("", (random.IntN(49)-24)*1800))
	level := hclog.Trace + hclog.Level(random.IntN(5))
	var out strings.Builder
	hclog.New(&hclog.LoggerOptions{
		Name: "agent.server", Level: hclog.Trace, Output: &out, JSONFormat: isJSON, TimeFn: func() time.Time { return at },
	}).Log(level, message, args...)

	events := parse(out.String())
	if len(events) != 1 {
		t.Fatalf("%d records in:\n%s", len(events), &out)
	}
	e := events[0]
	if !e.Time.Equal(at) || e.Level.String() != level.String() || e.Module != "agent.server" || e.Message != message {
		t.Errorf("got %s from:\n%s", describe(e), &out)
	}
	if diff := cmp.Diff(want, maps.Collect(e.Fields())); diff != "" {
		t.Errorf("fields (-want +got):\n%s\nfrom:\n%s", diff, &out)
	}
}
