package parser

import (
	"encoding/csv"
	"strings"

	"github.com/tidwall/gjson"
)

// These paths are where Docker and the log shippers put the line, its time and its host.
var (
	linePaths = []string{"log", "log.msg", "message", "MESSAGE", "msg", "line", "textPayload"}
	timePaths = []string{"time", "timestamp", `\@timestamp`}
	hostPaths = []string{"host", "hostname", "host.name", "_HOSTNAME"}
)

// peelJSON takes the line out of Docker's json-file format, or out of a shipper's JSON.
func (e *envelope) peelJSON(s string) (string, bool) {
	line, ok := firstString(s, linePaths)
	if !ok {
		return s, false
	}
	if strings.HasPrefix(s, `{"log":"`) {
		e.stream = gjson.Get(s, "stream").Str
		e.partial = e.stream != "" && !strings.HasSuffix(line, "\n") && len(line) >= dockerPiece
	}
	if text, ok := firstString(s, timePaths); ok {
		e.stamp, _, _ = readStamp(text)
	}
	if host, ok := firstString(s, hostPaths); ok && isName(host) {
		e.setHost(host)
	}
	e.present = true
	return strings.TrimRight(line, "\r\n"), true
}

// dockerPiece is a little under the 16 KiB at which Docker cuts a line. Shippers that copy its format
// drop the newline from whole lines.
const dockerPiece = 16000

func firstString(object string, paths []string) (string, bool) {
	for _, path := range paths {
		if value := gjson.Get(object, path); value.Type == gjson.String {
			return value.Str, true
		}
	}
	return "", false
}

// peelCSV takes the line out of a row that a log viewer exported.
func (e *envelope) peelCSV(s string) (string, bool) {
	if !strings.Contains(s, `",`) && !strings.HasSuffix(s, `"`) {
		return s, false
	}
	cells, err := csv.NewReader(strings.NewReader(s)).Read()
	if err != nil {
		return s, false
	}
	for _, cell := range cells {
		if _, found := findRecord(cell); found {
			e.present = true
			return cell, true
		}
	}
	return s, false
}
