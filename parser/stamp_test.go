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
