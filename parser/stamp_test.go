package parser

import (
	"fmt"
	"testing"
	"time"
)

func TestClockAgreesWithTheStandardLibrary(t *testing.T) {
	for place := range len("15:04:05") {
		for c := range 256 {
			for _, base := range []string{"00:00:00", "23:59:59", "19:09:09"} {
				text := fmt.Sprintf("%s%s%s", base[:place], []byte{byte(c)}, base[place+1:])
				want, err := time.Parse(time.TimeOnly, text)
				got, _, ok := readClock(text)
				if ok != (err == nil) && text[6:] != "60" || ok && err == nil && got.seconds != int64(want.Hour()*3600+want.Minute()*60+want.Second()) {
					t.Fatalf("%q: %d, %v; the library says %v, %v", text, got.seconds, ok, want, err)
				}
			}
		}
	}
}

func TestLeapDayWithNoYearIsInALeapYear(t *testing.T) {
	var got time.Time
	p := New(Options{Location: time.UTC, Reference: time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)}, func(e *Event) { got = e.Time })
	p.Add(Line{Text: "Feb 29 00:01:00 h1 consul[1]: [WARN] agent: alpha"})
	p.Flush()
	if !got.Equal(time.Date(2024, 2, 29, 0, 1, 0, 0, time.UTC)) {
		t.Errorf("got %v", got)
	}
}
