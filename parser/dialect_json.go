package parser

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/base/product"
)

// readJSON reads hclog's JSON, Vault's audit log and Salt's Logstash formats.
func (h *header) readJSON(s string) bool {
	if h.readSortedHclog(s) {
		return true
	}
	*h = header{dialect: dialectJSON}
	var kind string
	var hasLevel, hasMessage, hasRequest, hasRule, hasEvidence bool
	gjson.Parse(s).ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "@level", "levelname":
			h.level = parseLevel(value.Str)
			hasLevel = h.level != 0 || key.Str == "@level"
		case "@message":
			h.rest = value.Str
			hasMessage = true
		case "message":
			if !hasMessage {
				h.rest = value.Str
			}
		case "@module":
			h.module = value.Str
		case "@timestamp", "time":
			if h.stamp.kind == noStamp || key.Str != "time" {
				h.stamp, _, _ = readStamp(value.Str)
			}
		case "type":
			kind = value.Str
		case "request":
			hasRequest = value.IsObject()
		case "rule":
			hasRule = true
		case "evidence":
			hasEvidence = true
		}
		return true
	})
	switch {
	case hasMessage && hasLevel:
	case hasRequest && (kind == "request" || kind == "response"):
		h.product = product.Vault
		h.module = "audit"
		h.rest = kind
	case h.readLogstash(s):
	case hasRule && hasEvidence:
		*h = header{dialect: dialectJSON, foreign: true, rest: s} // This is Tocsin's own output.
	default:
		*h = header{}
		return false
	}
	return true
}

// auditOpenings are the members that Vault's releases put first in an audit record.
var auditOpenings = []string{`{"time":`, `{"type":`, `{"auth":`, `{"error":`, `{"forwarded`, `{"request":`}

// startsAudit reports whether s begins with a record of Vault's audit log.
func startsAudit(s string) bool {
	var h header
	return strings.HasPrefix(s, "{") && hasAnyPrefix(s, auditOpenings) && h.readJSON(s) && h.product == product.Vault
}

// readLogstash reads both versions of Salt's Logstash format.
func (h *header) readLogstash(s string) bool {
	if !strings.Contains(s, `"levelname"`) {
		return false
	}
	level, _ := firstString(s, []string{"levelname", `\@fields.levelname`})
	h.module, _ = firstString(s, []string{"logger", `\@fields.logger`})
	h.host, _ = firstString(s, []string{"host", `\@source_host`})
	h.level = parseLevel(level)
	h.product = product.Salt
	return strings.HasPrefix(h.module, "salt") || strings.Contains(s, `"salt"`)
}

// readSortedHclog is the fast path for JSON. hclog sorts its keys, which puts its own first, so the
// rest of the line need not be read. Any other order or spacing is left to the general path.
func (h *header) readSortedHclog(s string) bool {
	hasEscapes := strings.IndexByte(s, '\\') >= 0
	level, s, ok := cutMember(s, `{"@level":"`, hasEscapes)
	if !ok {
		return false
	}
	message, s, ok := cutMember(s, `,"@message":"`, hasEscapes)
	if !ok {
		return false
	}
	module, s, _ := cutMember(s, `,"@module":"`, hasEscapes)
	when, _, ok := cutMember(s, `,"@timestamp":"`, hasEscapes)
	if !ok {
		return false
	}
	h.stamp, _, _ = readStamp(when)
	h.level = parseLevel(level)
	h.dialect = dialectJSON
	h.module = module
	h.rest = message
	return true
}

// cutMember reads the string that follows an opening, which ends with its quote.
func cutMember(s, opening string, hasEscapes bool) (value, rest string, ok bool) {
	if !strings.HasPrefix(s, opening) {
		return "", s, false
	}
	body := s[len(opening):]
	end := strings.IndexByte(body, '"')
	if end < 0 {
		return "", s, false
	}
	if !hasEscapes || strings.IndexByte(body[:end], '\\') < 0 {
		return body[:end], body[end+1:], true
	}
	text := gjson.Parse(s[len(opening)-1:])
	return text.Str, s[len(opening)-1+len(text.Raw):], true
}
