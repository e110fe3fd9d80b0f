package forms

import (
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/app/scan"
	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

func TestTheGivenYearRunsOnAcrossARotatedSet(t *testing.T) {
	const rest = " web consul[7]: [WARN]  agent: Synced\n"
	rotated := files{
		"syslog.2.gz": testenv.Gzip("Dec 24 10:00:00" + rest),
		"syslog.1":    "Dec 31 10:00:00" + rest,
		"syslog":      "Jan  7 10:00:00" + rest,
	}
	set := testenv.Must(rules.Load(rules.LoadOptions{Files: map[string]string{"blocked.yaml": blockedRule}, NoBuiltin: true}))
	for _, form := range []files{rotated, {"logs.tar": rotated.Tar()}} {
		options := scan.Options{Paths: []string{form.Write(t)}, Location: time.UTC, Year: 2021}
		stats := testenv.Must(scan.Run(t.Context(), set, options)).Stats
		if got := stats.First.Format(time.DateOnly) + " " + stats.Last.Format(time.DateOnly); got != "2021-12-24 2022-01-07" {
			t.Errorf("the set covers %s", got)
		}
	}
}
