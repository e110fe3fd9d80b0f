package journal

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/parser"
)

type decodeFunc func(io.Reader, func(parser.Line) error, func()) (Summary, error)

func decode(read decodeFunc, r io.Reader) (lines []parser.Line, summary Summary, err error) {
	summary, err = read(r, func(line parser.Line) error {
		lines = append(lines, line)
		return nil
	}, func() {})
	return lines, summary, err
}

func journalctl(t *testing.T, j *testenv.Journal, args ...string) []byte {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), testenv.Tool(t, "journalctl"), append(args, "--directory", j.Dir)...).Output()
	must(t, err)
	return output
}

func TestDecodesJournalctlOutput(t *testing.T) {
	messages := []string{"plain", `quote " and \ and é 🔔`, "two\nlines", "\x1b[31mbinary\x00\xff", strings.Repeat("long ", 9000)}
	j := testenv.NewJournal(t)
	var want []parser.Line
	for _, message := range messages {
		j.Append(testenv.JournalEntry{Time: epoch, Host: "n1", Unit: "vault.service", Tag: "vault", Stream: "s1", Message: message})
		for text := range strings.SplitSeq(message, "\n") {
			want = append(want, parser.Line{Time: epoch, Host: "n1", Unit: "vault.service", Tag: "vault", Stream: "s1", Text: text})
		}
	}
	j.Append(testenv.JournalEntry{Tag: "no-message"})

	for format, read := range map[string]decodeFunc{
		"export": ReadExport, "json": ReadJSON, "json-pretty": ReadJSON, "json-seq": ReadJSON, "json-sse": ReadJSON,
	} {
		t.Run(format, func(t *testing.T) {
			output := journalctl(t, j, "--all", "--output", format)
			equal(t, IsExport(output[:4096]), format == "export")
			equal(t, IsJSON(output[:4096]), format != "export")
			got, summary, err := decode(read, bytes.NewReader(output))
			must(t, err)
			equal(t, summary, Summary{Entries: len(messages) + 1})
			if cited := strings.Split(string(output), "\n")[got[0].Number-1]; !strings.Contains(cited, "plain") {
				t.Errorf("line %d is %q, not the first message", got[0].Number, cited)
			}
			for i := range got {
				got[i].Number = 0
			}
			equal(t, got, want)
		})
	}

	t.Run("json without --all", func(t *testing.T) {
		_, summary, err := decode(ReadJSON, bytes.NewReader(journalctl(t, j, "--output=json")))
		must(t, err)
		equal(t, summary, Summary{Entries: len(messages) + 1, Omitted: 1})
	})
}

func TestAProductsJSONLogIsNotAJournal(t *testing.T) {
	log := []byte(`{"@level":"info","@message":"__CURSOR","@timestamp":"2024-03-01T12:00:00Z"}` + "\n")
	equal(t, IsJSON(log) || IsExport(log) || IsFile(log), false)
}

var exportSamples = []sample{
	{"-- No entries --\n", nil, ""},
	{"__CURSOR=1\r\nMESSAGE=a\r\n\r\n__CURSOR=2\r\nMESSAGE=b\r\n", []string{"a", "b"}, ""},
	{"MESSAGE\n\x03\x00\x00\x00\x00\x00\x00\x00a\nb\n\n", []string{"a", "b"}, ""},
	{"MESSAGE=a\n_LINE_BREAK=line-max\n\nMESSAGE=b\n\n", []string{"ab"}, ""},
	{"MESSAGE=a\nrubbish\n\nMESSAGE=b\n\n", []string{"a", "b"}, "line 2: not a field"},
	{"__CURSOR=1\nMESSAGE=a\n__CURSOR=2\nMESSAGE=b\n\n", []string{"a", "b"}, "line 1: this journal entry is incomplete"},
	{"MESSAGE=a\n\nMESSAGE\n\xff\xff\xff\x7f\x00\x00\x00\x00b", []string{"a", "b"}, "line 3: the file ends inside"},
}

var jsonSamples = []sample{
	{`[{"MESSAGE":"a"},{"MESSAGE":[98,255]}]`, []string{"a", "b\xff"}, ""},
	{`{"MESSAGE":["first","second"],"PRIORITY":6,"X":null}`, []string{"first"}, ""},
	{`{"MESSAGE":"\ud83d\udd14\u00e9\t"}`, []string{"🔔é\t"}, ""},
	{"{\"MESSAGE\":\"a\"}\n{\"MESS\n{\"MESSAGE\":\"b\"}\n", []string{"a", "b"}, "line 2: not a journal entry"},
	{"{\"X\":[[[[[[1]]]]]}\n{\"MESSAGE\":\"b\"}\n", []string{"b"}, "line 1: not a journal entry"},
	{"{\"MESSAGE\":\"a\"}\n{\"MESSAGE\":\"b", []string{"a"}, "line 2: the file ends inside"},
}

type sample struct {
	input  string
	want   []string
	damage string
}

func TestDecodersReadEditedAndDamagedText(t *testing.T) {
	check := func(read decodeFunc, samples []sample) {
		for _, s := range samples {
			got, _, err := decode(read, strings.NewReader(s.input))
			equal(t, texts(got), s.want)
			if s.damage == "" {
				must(t, err)
			} else {
				wantError(t, err, s.damage)
			}
		}
		broken := errors.New("disk failed")
		if _, _, err := decode(read, io.MultiReader(strings.NewReader(samples[1].input), iotest.ErrReader(broken))); !errors.Is(err, broken) {
			t.Errorf("error = %v, want %v", err, broken)
		}
	}
	check(ReadExport, exportSamples)
	check(ReadJSON, jsonSamples)
}

func FuzzReadExport(f *testing.F) {
	f.Add("_LINE_BREAK=line-max\n\nMESSAGE=b\n\n")
	fuzzDecoder(f, ReadExport, exportSamples)
}

func FuzzReadJSON(f *testing.F) { fuzzDecoder(f, ReadJSON, jsonSamples) }

// fuzzDecoder checks that lines are well formed, and do not depend on how the input arrives.
func fuzzDecoder(f *testing.F, read decodeFunc, seeds []sample) {
	for _, seed := range seeds {
		f.Add(seed.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		lines, summary, err := decode(read, strings.NewReader(input))
		for _, line := range lines {
			if len(line.Text) > parser.MaxLineLength || strings.Contains(line.Text, "\n") || line.Number < 1 {
				t.Fatalf("malformed line %+v", line)
			}
		}
		slowLines, slowSummary, slowErr := decode(read, iotest.OneByteReader(strings.NewReader(input)))
		equal(t, slowLines, lines)
		equal(t, slowSummary, summary)
		equal(t, fmt.Sprint(slowErr), fmt.Sprint(err))
	})
}
