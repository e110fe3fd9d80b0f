package parser

import (
	"slices"
	"strings"
)

// severityLevels has the level for each of syslog's severities. The seventh, "info", says nothing: systemd
// and Docker give it to every line that a program prints, and Consul and Nomad send their INFO as "notice".
var severityLevels = [...]Level{Fatal, Fatal, Fatal, Error, Warn, Info, 0, Debug}

var severityNames = [...]string{"emerg", "alert", "crit", "err", "warn", "notice", "info", "debug"}

// levelOfPriority returns the level that [Line.Priority] stands for, or none.
func levelOfPriority(priority string) Level {
	if len(priority) != 1 || int(priority[0]-'0') >= len(severityLevels) {
		return 0
	}
	return severityLevels[priority[0]-'0']
}

// levelOfSelector reads "daemon.err", which BusyBox writes between the host and the tag.
func levelOfSelector(word string) (Level, bool) {
	_, name, _ := strings.Cut(word, ".")
	severity := slices.Index(severityNames[:], name)
	if severity < 0 {
		return 0, false
	}
	return severityLevels[severity], true
}
