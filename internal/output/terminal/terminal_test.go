package terminal

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyForLongWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		bar := NewProgress(&out, 80)
		bar.Update(1, 4<<20)
		bar.Clear()
		if out.Len() > 0 {
			t.Errorf("drew %q at once", &out)
		}
		time.Sleep(2 * time.Second)
		bar.Update(1<<20, 4<<20)
		bar.Update(2<<20, 4<<20)
		bar.Clear()
		const line = "[######                  ]  25%  1 MiB of 4 MiB, 6s left"
		if want := "\r" + line + "\r" + strings.Repeat(" ", len(line+"^C")) + "\r"; out.String() != want {
			t.Errorf("got %q, want %q", &out, want)
		}
	})
}
