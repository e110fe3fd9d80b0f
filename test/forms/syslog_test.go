package forms

import (
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/testenv"
)

// The fleet's records are a little before now, because a daemon gives this year to a time that has none.
var fleetStart = time.Now().UTC().Truncate(time.Minute).Add(-10 * time.Minute)

const (
	fleetEnd = "the last message"
	// fleetRule matches one line of each of the fleet's hosts, and no other.
	fleetRule = `{id: fleet, severity: warning, summary: s, cause: c, fix: f,
  match: {product: [consul, salt], message: widget is stuck}}`
	fleetWant = "fleet a consul 1; fleet b consul 1; fleet c consul 1; fleet d salt 1"
)

// fleetMessages has a printed line, a line from enable_syslog, one with no PID, and Salt's, which has no tag.
func fleetMessages(rfc string) string {
	const bare = " agent: widget is stuck: id=7"
	printed := fleetStart.Format(hclogTime) + " [ERROR]" + bare
	salt := fleetStart.Format("2006-01-02 15:04:05,000") + " [salt.crypt       :1363][ERROR   ][14931] widget is stuck"
	messages := []string{
		"<30>@ a consul[7]: " + printed, "<131>@ b consul[7]: " + bare, "<131>@ c consul: " + bare, "<11>@ d " + salt,
		"<30>@ e cron[9]: " + fleetEnd,
	}
	stamp := fleetStart.Format(time.Stamp)
	if rfc == "5424" {
		stamp = "1 " + fleetStart.Format(time.RFC3339)
		messages = []string{
			"<30>@ a consul 7 - - " + printed, "<131>@ b consul 7 - - " + bare, "<131>@ c consul - - - " + bare,
			"<11>@ d - - - - " + salt, "<30>@ e cron 9 - - " + fleetEnd,
		}
	}
	return strings.ReplaceAll(strings.Join(messages, "\n")+"\n", "@", stamp)
}

// collector is a central daemon that writes each message to a file of each of its stock formats.
type collector struct {
	*testenv.Syslog
	formats []string
}

func startRsyslogCollector(t *testing.T) collector {
	t.Helper()
	formats := []string{"FileFormat", "TraditionalFileFormat", "SysklogdFileFormat", "SyslogProtocol23Format"}
	var actions strings.Builder
	for _, format := range formats {
		fmt.Fprintf(&actions, "action(type=\"omfile\" file=\"DIR/%[1]s\" template=\"RSYSLOG_%[1]s\")\n", format)
	}
	return collector{Syslog: testenv.StartRsyslog(t, actions.String()), formats: formats}
}

func startSyslogNGCollector(t *testing.T) collector {
	t.Helper()
	const drivers = `file("DIR/default"); file("DIR/iso" ts-format(iso)); file("DIR/protocol" flags(syslog-protocol));`
	return collector{Syslog: testenv.StartSyslogNG(t, drivers), formats: []string{"default", "iso", "protocol"}}
}

// startRelay returns a daemon that forwards to another in one of the stock formats.
func startRelay(t *testing.T, format string, to *testenv.Syslog) *testenv.Syslog {
	t.Helper()
	host, port, _ := net.SplitHostPort(to.Address)
	switch format {
	case "none":
		return to
	case "syslog-ng":
		return testenv.StartSyslogNG(t, fmt.Sprintf(`network(%q port(%s));`, host, port))
	case "syslog-ng protocol":
		return testenv.StartSyslogNG(t, fmt.Sprintf(`network(%q port(%s) flags(syslog-protocol));`, host, port))
	}
	const action = `action(type="omfwd" protocol="tcp" target=%q port=%q template="RSYSLOG_%s")`
	return testenv.StartRsyslog(t, fmt.Sprintf(action, host, port, format))
}

func TestCentralSyslogKeepsEachHost(t *testing.T) {
	t.Setenv("TZ", "UTC")
	collectors := map[string]func(*testing.T) collector{"rsyslog": startRsyslogCollector, "syslog-ng": startSyslogNGCollector}
	relays := []string{"none", "TraditionalForwardFormat", "ForwardFormat", "SyslogProtocol23Format", "syslog-ng", "syslog-ng protocol"}
	for name, startCollector := range collectors {
		for _, relay := range relays {
			for _, rfc := range []string{"3164", "5424"} {
				t.Run(rfc+" by "+relay+" to "+name, func(t *testing.T) {
					central := startCollector(t)
					startRelay(t, relay, central.Syslog).Send(fleetMessages(rfc))
					for _, format := range central.formats {
						t.Run(format, func(t *testing.T) {
							checkRow(t, row{log: central.Await(format, fleetEnd), rule: fleetRule, want: fleetWant}, fleetStart)
						})
					}
				})
			}
		}
	}
}

func TestRsyslogsRepeatsAllCount(t *testing.T) {
	t.Setenv("TZ", "UTC")
	central := testenv.StartRsyslog(t, "$RepeatedMsgReduction on\naction(type=\"omfile\" file=\"DIR/syslog\")")
	var messages strings.Builder
	for i := range 18 {
		at := fleetStart.Add(time.Duration(i) * 10 * time.Second)
		fmt.Fprintf(&messages, "<131>%s web consul[7]: %s\n", at.Format(time.Stamp), noLeader)
	}
	central.Send(messages.String() + "<30>" + fleetStart.Add(171*time.Second).Format(time.Stamp) + " web cron[9]: " + fleetEnd + "\n")
	log := central.Await("syslog", fleetEnd)
	if !strings.Contains(log, "message repeated 17 times") {
		t.Fatalf("rsyslog did not reduce the repeats:\n%s", log)
	}
	checkRow(t, row{log: log, want: "raft-no-leader web consul 18"}, fleetStart)
}
