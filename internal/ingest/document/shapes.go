// Package document reads logs that are JSON documents: arrays, pretty-printed records, and the exports
// of log stores. It only finds the records. One that is a product's own JSON, or a shipper's wrapper,
// goes to the parser as one line.
package document

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/parser"
)

// shape says where a kind of document keeps things. A path in records or shared has "#" for an array.
type shape struct {
	// proof is a gjson path that only this kind of document has, near its start.
	proof string
	// records is the path of the records. It is empty if the document is itself one.
	records string
	// shared is the path of the labels that the records after them share.
	shared string
	// These are gjson paths within a record. A time is in RFC 3339 or in Unix nanoseconds.
	line, time, labels, level string
	// taskEvents means that a record is an event of Nomad's, which holds no line.
	taskEvents bool
}

// shapes is where a new kind of document is added.
var shapes = []shape{
	{ // This is OTLP.
		proof: "resourceLogs", records: "resourceLogs.#.scopeLogs.#.logRecords.#",
		shared: "resourceLogs.#.resource.attributes",
		line:   "body", time: "[timeUnixNano,observedTimeUnixNano]", labels: "attributes", level: "severityText",
	},
	{ // These are Loki's API and `logcli -o jsonl`.
		proof: "[data.resultType,data.result.0.stream].0", records: "data.result.#.values.#", shared: "data.result.#.stream",
		line: "1", time: "0", labels: "2",
	},
	{proof: "[labels,line].1", line: "line", time: "timestamp", labels: "labels"},
	// This is VictoriaLogs.
	{proof: "[_msg,_stream].0", line: "_msg", time: "_time", labels: "@this"},
	// These are Elasticsearch's search and elasticdump. The source is a shipper's wrapper.
	{proof: "hits.hits", records: "hits.hits.#", line: "_source", labels: "_source"},
	{proof: "_source", line: "_source", labels: "_source"},
	// These are Nomad's event stream, from a debug bundle and from the API.
	{proof: "[Topic,FilterKeys].1", taskEvents: true},
	{proof: "Events.0.Topic", records: "Events.#", taskEvents: true},
}

// These are the labels that name a host, a program and a level, best first. A dot counts as "_".
var (
	hostLabels    = strings.Fields("host_name hostname _HOSTNAME host nodename node_name node k8s_pod_name pod")
	programLabels = strings.Fields(`syslog_identifier SYSLOG_IDENTIFIER log_syslog_appname process_name app_name program
		unit systemd_unit _SYSTEMD_UNIT service_name app container container_name job`)
	levelLabels = strings.Fields("level log_level severity")
)

// shapeOf returns nil unless text begins with a document that is in the table.
func shapeOf(text []byte) *shape {
	at := slices.IndexFunc(shapes, func(s shape) bool { return gjson.GetBytes(text, s.proof).Exists() })
	if at < 0 {
		return nil
	}
	return &shapes[at]
}

const fence = "```"

var (
	// preamble matches the comments and the code fence that a paste may begin with.
	preamble    = regexp.MustCompile(`^(?:\s*(?:` + fence + `|//|#).*\n)*`)
	jsonLine    = regexp.MustCompile(`^\s*(?:[{}\]"]|\[\s*(?:$|[{"\]])|(?:[-+.\de]*|true|false|null|` + fence + `),?\s*$)`)
	arrayStart  = regexp.MustCompile(`^\s*\[\s*\{\s*"`)
	prettyStart = regexp.MustCompile(`^\s*\{[ \t\r]*\n\s*"`)
	undecided   = regexp.MustCompile(`^\s*(?:\[\s*(?:\{\s*)?|\{[ \t\r]*\n\s*)$`)
)

// Detect reports whether head is the start of a document, and not of lines that the parser reads itself.
func Detect(head []byte) bool {
	head = bytes.TrimSpace(head[len(preamble.Find(head)):])
	if !bytes.HasPrefix(head, []byte("{")) && !arrayStart.Match(head) {
		return false
	}
	first, rest, _ := bytes.Cut(head, []byte("\n"))
	if shapeOf(first) != nil {
		return true
	}
	isDocument := arrayStart.Match(head) || prettyStart.Match(head) ||
		holdsRecords(gjson.ParseBytes(first), 2) && !parserReads(string(first))
	// People paste a configuration above its log.
	for line := range bytes.Lines(rest) {
		isDocument = isDocument && (jsonLine.Match(line) || len(bytes.TrimSpace(line)) < len("false"))
	}
	return isDocument
}

// MayBe reports whether head is too short to show that it is a document.
func MayBe(head []byte) bool { return undecided.Match(head) }

// holdsRecords reports whether an object has an array of objects within some levels.
func holdsRecords(object gjson.Result, depth int) (found bool) {
	object.ForEach(func(_, value gjson.Result) bool {
		found = value.IsArray() && value.Get("0").IsObject() || depth > 1 && value.IsObject() && holdsRecords(value, depth-1)
		return !found
	})
	return found
}

// parserReads reports whether the parser takes a line of JSON for a record, or for a wrapper round one.
func parserReads(line string) (known bool) {
	p := parser.New(parser.Options{}, func(e *parser.Event) {
		isRecord := e.Recognized() && e.Body == e.Text
		isWrapper := !strings.HasSuffix(e.Text, e.Body)
		known = known || isRecord || isWrapper
	})
	p.Add(parser.Line{Text: line})
	p.Flush()
	return known
}
