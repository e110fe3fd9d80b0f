package printable

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestLine(t *testing.T) {
	if got, want := Line("é\x1b[2J\r\n\t\xff\u009b\u202e"), `é\x1b[2J\x0d\n \xff\u009b\u202e`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzLineAndJSON(f *testing.F) {
	f.Add("a\x1b]0;b\a\x7f\xc2\u009b\u2028")
	f.Fuzz(func(t *testing.T, text string) {
		if clean := Line(text); !utf8.ValidString(clean) || strings.ContainsFunc(clean, unicode.IsControl) {
			t.Errorf("%q became %q", text, clean)
		}
		encoded, _ := json.Marshal(text)
		clean := []byte(Text(string(encoded)))
		decoded := ""
		if err := json.Unmarshal(clean, &decoded); err != nil || decoded != string([]rune(text)) || strings.ContainsFunc(string(clean), unicode.IsControl) {
			t.Errorf("%q became %q, %v", text, clean, err)
		}
	})
}
