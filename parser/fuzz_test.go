package parser

import (
	"strings"
	"testing"
	"time"
)

// FuzzParser covers the envelopes, the headers, joining and the calendar.
func FuzzParser(f *testing.F) {
	for _, log := range sampleLogs() {
		f.Add(log)
	}
	f.Fuzz(func(t *testing.T, log string) {
		lines := numbered(log)
		for _, e := range parseLines(testOptions(), lines) {
			if first, _, _ := strings.Cut(e.Text, "\n"); !strings.HasPrefix(lines[e.Line-1].Text, first) {
				t.Errorf("line %d is not %q", e.Line, first)
			}
			encoded, _ := e.AppendBinary(nil)
			var decoded Event
			if err := decoded.UnmarshalBinary(encoded); err != nil || decoded != *e {
				t.Errorf("%s decodes as %s, %v", describe(e), describe(&decoded), err)
			}
		}
	})
}

// FuzzFields covers key=value pairs, JSON members and escapes.
func FuzzFields(f *testing.F) {
	f.Add(`a=1 b c="d \"e\" "f"" g=[1, "]"]` + "\n  h=\n  | i\\t")
	f.Add(`"a":{"b":"\ud83d\ude00"},"c":[1]}`)
	f.Fuzz(func(t *testing.T, fields string) {
		for _, start := range []string{"[INFO]  core: m: ", "2017/03/01 10:00:00 [ERR] core: m: ", `{"@level":"info","@message":"m",`} {
			for _, e := range parse(start + fields) {
				if unescaped := e.AppendUnescaped(nil); len(unescaped) > len(e.Body) {
					t.Errorf("%q grew to %q", e.Body, unescaped)
				}
				for name := range e.Fields() {
					if _, ok := e.Field(name); !ok && strings.Count(name, ".") <= maxDepth {
						t.Errorf("field %q is listed and not found in %q", name, e.Body)
					}
				}
			}
		}
	})
}

func FuzzStamp(f *testing.F) {
	for _, seed := range []string{"2024-02-29T23:59:59.123456789+05:30", "0001-01-01T00:00:00Z", "2017/03/01 10:00:00,5", "févr. 14 10:00:05"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, rest, _ := readSyslogStamp(text); !strings.HasSuffix(text, rest) {
			t.Errorf("%q leaves %q", text, rest)
		}
		st, rest, ok := readStamp(text)
		if want, err := time.Parse(time.RFC3339Nano, text); err == nil && ok && rest == "" && !st.at(st.seconds).Equal(want) {
			t.Errorf("%q is read as %v", text, st.at(st.seconds))
		}
	})
}

func FuzzUnmarshalBinary(f *testing.F) {
	for _, c := range dialects {
		encoded, _ := parse(c.log)[0].AppendBinary(nil)
		f.Add(encoded)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var e, again Event
		if e.UnmarshalBinary(data) != nil {
			return
		}
		encoded, _ := e.AppendBinary(nil)
		if err := again.UnmarshalBinary(encoded); err != nil || describe(&again) != describe(&e) {
			t.Errorf("%s decodes as %s, %v", describe(&e), describe(&again), err)
		}
	})
}
