package parser

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

func logged(stamp string) string    { return stamp + " [INFO]  agent.server: x\n" }
func salted(stamp string) string    { return stamp + " [salt.minion][INFO    ] x\n" }
func bySystemd(stamp string) string { return stamp + " web systemd[1]: Started consul.\n" }
func byConsul(outer, inner string) string {
	return outer + " web consul[1]: " + logged(inner)
}

var timeRules = []struct {
	name, log, zone string
	year            int
	want            string
}{
	{name: "the last year that is not in the future", log: bySystemd("Nov  5 10:00:00"), want: "2023-11-05 10:00:00"},
	{name: "a given year, across New Year", year: 2019, log: bySystemd("Dec 31 23:59:59") + bySystemd("Jan  1 00:00:01"),
		want: "2019-12-31 23:59:59, 2020-01-01 00:00:01"},
	{name: "disorder at New Year", log: bySystemd("Jan  1 00:00:01") + bySystemd("Dec 31 23:59:59"), want: "2024-01-01 00:00:01, 2023-12-31 23:59:59"},
	{name: "a leap day", log: bySystemd("Feb 29 10:00:00"), want: "2024-02-29 10:00:00"},
	{name: "year and zone from the program", log: bySystemd("Mar  1 12:00:00") + byConsul("Mar  1 12:00:09", "2021-03-01T10:00:08Z") + bySystemd("Mar  1 12:00:20"),
		want: "2021-03-01 10:00:00, 2021-03-01 10:00:08, 2021-03-01 10:00:20"},
	{name: "a heading takes the corrected year", log: "-- Logs begin --\n" + bySystemd("Mar  1 10:00:00") + byConsul("Mar  1 10:00:09", "2021-03-01T10:00:09Z"),
		want: "2021-03-01 10:00:00, 2021-03-01 10:00:00, 2021-03-01 10:00:09"},
	{name: "zone from the envelope", log: "2024-03-01T10:00:01Z " + salted("2024-03-01 15:30:00"), want: "2024-03-01 10:00:00"},
	{name: "a given zone", zone: "America/New_York", log: salted("2024-03-01 05:00:00"), want: "2024-03-01 10:00:00"},
	{name: "daylight saving begins", zone: "Europe/Berlin", log: salted("2024-03-31 01:59:00") + salted("2024-03-31 03:01:00"),
		want: "2024-03-31 00:59:00, 2024-03-31 01:01:00"},
	{name: "daylight saving ends", zone: "Europe/Berlin", log: salted("2023-10-29 02:59:00") + salted("2023-10-29 02:58:59") + salted("2023-10-29 02:01:00"),
		want: "2023-10-29 00:59:00, 2023-10-29 00:58:59, 2023-10-29 01:01:00"},
	{name: "untimed takes the next, else the previous", log: logged("2024-03-01T10:00:00Z") + "==> a\n==> b\n" + logged("2024-03-01T11:00:00Z") + "==> c",
		want: "2024-03-01 10:00:00, 2024-03-01 11:00:00, 2024-03-01 11:00:00, 2024-03-01 11:00:00, 2024-03-01 11:00:00"},

	{name: "absurdly late", log: logged("2024-03-01T10:00:00Z") + logged("2099-01-01T00:00:00Z") + logged("2024-03-01T10:00:02Z"),
		want: "2024-03-01 10:00:00, 2024-03-01 10:00:00, 2024-03-01 10:00:02"},
	{name: "absurdly early, twice", log: strings.Repeat(logged("2024-03-01T10:00:00Z")+logged("1970-01-01T00:00:00Z"), 2) + logged("2024-03-01T10:00:02Z"),
		want: strings.Repeat("2024-03-01 10:00:00, ", 4) + "2024-03-01 10:00:02"},
	{name: "absurd in an envelope", log: byConsul("Mar  1 10:00:00", "2024-03-01T10:00:00Z") + byConsul("Mar  1 10:00:05", "2099-03-01T10:00:05Z") + bySystemd("Mar  1 10:00:09"),
		want: "2024-03-01 10:00:00, 2024-03-01 10:00:05, 2024-03-01 10:00:09"},
	{name: "an absurd envelope", log: bySystemd("2024-03-01T10:00:00Z") + bySystemd("2099-03-01T10:00:00Z") + bySystemd("2024-03-01T10:00:09Z"),
		want: "2024-03-01 10:00:00, 2024-03-01 10:00:00, 2024-03-01 10:00:09"},
	{name: "an absurd time is not lent", log: logged("2024-03-01T10:00:00Z") + "==> a\n" + logged("2099-01-01T00:00:00Z") + logged("2024-03-01T10:00:02Z"),
		want: strings.Repeat("2024-03-01 10:00:00, ", 3) + "2024-03-01 10:00:02"},
	{name: "absurd and last", log: logged("2024-03-01T10:00:00Z") + logged("2099-01-01T00:00:00Z"), want: "2024-03-01 10:00:00, 2024-03-01 10:00:00"},
	{name: "first at the epoch", log: logged("1970-01-01T00:00:03Z") + logged("2024-03-01T10:00:00Z"), want: "2024-03-01 10:00:00, 2024-03-01 10:00:00"},
	{name: "first at the epoch, in an envelope", log: byConsul("Mar  1 10:00:00", "1970-01-01T00:00:00Z") + byConsul("Mar  1 10:00:05", "2021-03-01T10:00:05Z"),
		want: "2021-03-01 10:00:00, 2021-03-01 10:00:05"},
	{name: "first in the year 1", log: logged("0001-01-01T00:00:00Z") + logged("2024-03-01T10:00:00Z"), want: "2024-03-01 10:00:00, 2024-03-01 10:00:00"},

	{name: "long silences are believed", log: logged("2023-01-01T00:00:00Z") + logged("2023-06-01T00:00:00Z") + logged("2024-03-01T00:00:00Z"),
		want: "2023-01-01 00:00:00, 2023-06-01 00:00:00, 2024-03-01 00:00:00"},
	{name: "a changed clock is believed", log: logged("2024-03-01T10:00:00Z") + logged("2099-01-01T00:00:00Z") + logged("2099-01-01T00:00:01Z"),
		want: "2024-03-01 10:00:00, 2099-01-01 00:00:00, 2099-01-01 00:00:01"},
	{name: "another host is no neighbour", log: "aa | " + logged("2024-03-01T10:00:00Z") + "bb | " + logged("2020-01-01T00:00:00Z") + "aa | " + logged("2024-03-01T10:00:02Z"),
		want: "2024-03-01 10:00:00, 2020-01-01 00:00:00, 2024-03-01 10:00:02"},
	{name: "the next neighbour is waited for",
		log:  "aa | " + logged("2024-03-01T10:00:00Z") + "aa | " + logged("2020-01-01T00:00:00Z") + "aa | ==> a\naa | " + logged("2024-03-01T10:00:02Z"),
		want: "2024-03-01 10:00:00, 2024-03-01 10:00:00, 2024-03-01 10:00:02, 2024-03-01 10:00:02"},
}

func TestTimes(t *testing.T) {
	for _, c := range timeRules {
		t.Run(c.name, func(t *testing.T) {
			options := testOptions()
			zone, err := time.LoadLocation(c.zone)
			if err != nil {
				t.Fatal(err)
			}
			options.Location = zone
			options.Year = c.year
			expect(t, each(parseLines(options, numbered(c.log)), timeOf), strings.Split(c.want, ", ")...)
		})
	}
}

func TestLiveTimes(t *testing.T) {
	const day = 24 * time.Hour
	p, events := collector(testOptions())
	for _, line := range []struct {
		stamp   string
		arrived time.Duration
	}{
		{"1970-01-01T00:00:00Z", 0},
		{"2024-06-01T00:00:05Z", 0},
		{"2099-01-01T00:00:00Z", 0},
		{"2024-09-09T00:00:00Z", 100 * day}, // after Reference, but not after its arrival
		{"2099-01-01T00:00:00Z", 100 * day},
		{"2099-01-01T00:00:01Z", 100 * day}, // the clock was really changed
	} {
		arrived := written.Add(line.arrived)
		p.Add(Line{Text: line.stamp + " [INFO]  agent: x", Arrived: arrived})
		p.FlushIdle(arrived.Add(time.Second))
	}
	expect(t, each(*events, timeOf), "2024-06-01 00:00:00", "2024-06-01 00:00:05", "2024-06-01 00:00:05",
		"2024-09-09 00:00:00", "2024-09-09 00:00:00", "2099-01-01 00:00:01")
}
