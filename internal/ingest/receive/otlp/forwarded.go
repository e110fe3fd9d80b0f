package otlp

import (
	"cmp"
	"time"

	logspb "go.opentelemetry.io/proto/slim/otlp/logs/v1"
	resourcepb "go.opentelemetry.io/proto/slim/otlp/resource/v1"
	"google.golang.org/protobuf/proto"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/parser"
)

// A node sends ordinary OTLP. These attributes add what it knows from a record's log and neighbours, which the hub
// does not see. Nodes store their backlog in this form, so no name may change.
const (
	runAttribute      = "tocsin.run"
	numberAttribute   = "tocsin.number"
	lineAttribute     = "tocsin.line"
	programAttribute  = "tocsin.program"
	productAttribute  = "tocsin.product"
	guessedAttribute  = "tocsin.product_guessed"
	foreignAttribute  = "tocsin.foreign"
	repeatedAttribute = "tocsin.repeated"

	heartbeatEvent   = "tocsin.heartbeat"
	historyAttribute = "tocsin.history"
	leavingAttribute = "tocsin.leaving"
	problemAttribute = "tocsin.problem"
)

// AppendRecord adds a record, with its secrets masked, to an encoded request. Requests can be joined end to end.
// A hub takes each number of a run only once, so the numbers must rise.
func AppendRecord(request []byte, e *parser.Event, run string, number int64) []byte {
	var own attributes
	own.setText(runAttribute, run)
	own.setNumber(numberAttribute, number)
	own.setText(filePath, e.Source)
	own.setNumber(lineAttribute, int64(e.Line))
	own.setText(programAttribute, e.Program)
	own.setText(productAttribute, e.Product)
	own.setFlag(guessedAttribute, e.ProductGuessed)
	own.setFlag(foreignAttribute, e.Foreign)
	own.setFlag(repeatedAttribute, e.Repeated)
	return appendRequest(request, e.Host, cmp.Or(e.Program, e.Product), &logspb.LogRecord{
		TimeUnixNano:   uint64(e.Time.UnixNano()),
		SeverityNumber: severityOf(e.Level),
		Body:           textValue(mask.Text(e.Body)),
		Attributes:     own,
	})
}

// decodeRecord parses the body for its module, message and fields, and takes the node's word for the rest.
func decodeRecord(record *logspb.LogRecord, host string) (e parser.Event) {
	own := attributes(record.GetAttributes())
	at := timeOf(record.GetTimeUnixNano())
	options := parser.Options{Product: own.text(productAttribute), Location: time.UTC, Reference: at}
	p := parser.New(options, func(parsed *parser.Event) { e = *parsed })
	p.Add(parser.Line{Text: textOf(record.GetBody()), Time: at, Tag: own.text(programAttribute)})
	p.Flush()
	e.Time = at
	e.Host = host
	e.Level = levelOf(record.GetSeverityNumber())
	e.Source = own.text(filePath)
	e.Line = int(own.number(lineAttribute))
	e.Product = options.Product
	e.ProductGuessed = own.flag(guessedAttribute)
	e.Foreign = own.flag(foreignAttribute)
	e.Repeated = own.flag(repeatedAttribute)
	return e
}

// Heartbeat ends each of a node's requests.
type Heartbeat struct {
	Host string
	// Time is now, by the node's clock.
	Time time.Time
	// History means that an alert which the request's records raise is no news if it has ended.
	History bool
	// Leaving means that the node has been asked to stop.
	Leaving bool
	// Problem says why the node cannot read its logs, if it cannot.
	Problem string
}

// AppendHeartbeat adds a heartbeat to an encoded request.
func AppendHeartbeat(request []byte, beat Heartbeat) []byte {
	var own attributes
	own.setFlag(historyAttribute, beat.History)
	own.setFlag(leavingAttribute, beat.Leaving)
	own.setText(problemAttribute, mask.Text(beat.Problem))
	record := &logspb.LogRecord{TimeUnixNano: uint64(beat.Time.UnixNano()), EventName: heartbeatEvent, Attributes: own}
	return appendRequest(request, beat.Host, program, record)
}

func decodeHeartbeat(record *logspb.LogRecord, host string) *Heartbeat {
	own := attributes(record.GetAttributes())
	return &Heartbeat{
		Host:    host,
		Time:    timeOf(record.GetTimeUnixNano()),
		History: own.flag(historyAttribute),
		Leaving: own.flag(leavingAttribute),
		Problem: own.text(problemAttribute),
	}
}

func appendRequest(request []byte, host, service string, record *logspb.LogRecord) []byte {
	var shared attributes
	shared.setText(hostName, host)
	shared.setText(serviceName, service)
	logs := &logspb.LogsData{ResourceLogs: []*logspb.ResourceLogs{{
		Resource:  &resourcepb.Resource{Attributes: shared},
		ScopeLogs: []*logspb.ScopeLogs{{LogRecords: []*logspb.LogRecord{record}}},
	}}}
	request, _ = proto.MarshalOptions{}.MarshalAppend(request, logs) // Only text that is not UTF-8 could fail.
	return request
}
