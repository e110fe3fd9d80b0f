package terminal

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"
	"unicode/utf8"
)

func TestCleanLine(t *testing.T) {
	if got, want := CleanLine("é\x1b[2J\r\n\t\xff\u009b\u202e"), `é\x1b[2J\x0d\n \xff\u009b\u202e`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzClean(f *testing.F) {
	f.Add("a\x1b]0;b\a\x7f\xc2\u009b\u2028")
	f.Fuzz(func(t *testing.T, text string) {
		if clean := CleanLine(text); !utf8.ValidString(clean) || strings.ContainsFunc(clean, unicode.IsControl) {
			t.Errorf("%q became %q", text, clean)
		}
		encoded, _ := json.Marshal(text)
		clean, decoded := CleanJSON(encoded), ""
		if err := json.Unmarshal(clean, &decoded); err != nil || decoded != string([]rune(text)) || strings.ContainsFunc(string(clean), unicode.IsControl) {
			t.Errorf("%q became %q, %v", text, clean, err)
		}
	})
}

func TestProgressShowsOnlyForLongWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		bar := NewProgress(&out, 80)
		bar.Update(1, 4<<20)
		if bar.Clear(); out.Len() > 0 {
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
