package document

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/parser"
)

func TestRead(t *testing.T) {
	const otlp = `{"resourceLogs":[{"scopeLogs":[{"logRecords":[%s]}]}]}` + "\n"
	record := func(text string) string { return fmt.Sprintf(otlp, `{"body":{"stringValue":"`+text+`"}}`) }
	for _, test := range []struct{ text, lines, says string }{
		{"[\n{\"message\":\n\"a\"},\n{\"message\": \"b\"}]", `2 {"message":"a"}|4 {"message":"b"}`, ""},
		{fmt.Sprintf(otlp, `{"severityText":"WARN","body":{"stringValue":"a\nb"}}`), "1 <4>a|1 <4>b", ""},
		{fmt.Sprintf(otlp, `{"body":{"kvlistValue":{"values":[{"key":"@message","value":{"stringValue":"a"}}]}}}`), `1 {"@message":"a"}`, ""},
		{record("a") + record("torn")[:60] + "\n" + record("b"), "1 a|3 b", "line 2: the JSON is damaged"},
		{record(strings.Repeat("x", 2*maxValue)) + record("b"), "2 b", "over 8 MiB"},
		{"```json\n" + record("a\u00a0b") + "```\n", "2 a b", ""},
		{`[{"message":"a"},{"message":"b",}]`, `1 {"message":"a"}`, "damaged"},
		{`{"data":{"result":[{"values":[["1","a"]],"stream":{"host":"h"}}]}}`, "1 a", "follow their records"},
		{record("a") + record("torn")[:60], "1 a", "ends inside"},
		{record("a") + fmt.Sprintf(otlp, `{}`), "1 a", "line 2: this record holds no line"},
		{`{"rows":[{"text":"2024-03-01T10:00:00.000Z [INFO]  agent: a"}]}`, "", "shape"},
		{`[{"text":"2024-03-01T10:00:00.000Z [INFO]  agent: a"}]`, "", "shape"},
		{"{\n  \"server\": true\n}", "", "shape"},
	} {
		var got []string
		_, err := Read(strings.NewReader(test.text), func(line parser.Line) error {
			if line.Priority != "" {
				line.Text = "<" + line.Priority + ">" + line.Text
			}
			got = append(got, fmt.Sprint(line.Number, " ", line.Text))
			return nil
		}, func() {})
		if !Detect([]byte(test.text[:min(len(test.text), proofLength)])) || strings.Join(got, "|") != test.lines ||
			(err == nil) != (test.says == "") || !strings.Contains(fmt.Sprint(err), test.says) {
			t.Errorf("%.100q: got %.100q, %v", test.text, got, err)
		}
	}
}

func TestLinesAreNoDocument(t *testing.T) {
	for _, text := range []string{
		"[INFO] a\n", `{"@level":"info","@message":"a","peers":[{"id":1}]}` + "\n", `{"log":"a\n","stream":"stderr"}`, "{a}\n", "",
	} {
		if Detect([]byte(text)) {
			t.Errorf("%q is taken for a document", text)
		}
	}
}
