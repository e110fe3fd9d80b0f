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
	var hasMessage, hasRequest, hasRule, hasEvidence bool
	gjson.Parse(s).ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "@level", "levelname":
			h.level = parseLevel(value.Str)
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
	case hasMessage && h.level != 0:
	case hasRequest && (kind == "request" || kind == "response"):
		h.product = product.Vault
		h.module = "audit"
		h.rest = kind
	case h.readLogstash(s):
	case hasRule && hasEvidence:
		*h = header{dialect: dialectJSON, foreign: true, rest: s} // Tocsin's own output
	default:
		*h = header{}
		return false
	}
	return true
}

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
	level, s, ok := cutMember(s, `{"@level":"`)
	if !ok {
		return false
	}
	message, s, ok := cutMember(s, `,"@message":"`)
	if !ok {
		return false
	}
	module, s, _ := cutMember(s, `,"@module":"`)
	when, _, ok := cutMember(s, `,"@timestamp":"`)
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
func cutMember(s, opening string) (value, rest string, ok bool) {
	if !strings.HasPrefix(s, opening) {
		return "", s, false
	}
	body := s[len(opening):]
	end := strings.IndexByte(body, '"')
	if end < 0 {
		return "", s, false
	}
	if strings.IndexByte(body[:end], '\\') < 0 {
		return body[:end], body[end+1:], true
	}
	text := gjson.Parse(s[len(opening)-1:])
	return text.Str, s[len(opening)-1+len(text.Raw):], true
}

// isHeaderKey reports whether an event shows the member outside its fields.
func isHeaderKey(key string) bool {
	return key == "@level" || key == "@message" || key == "@module" || key == "@timestamp"
}

func jsonText(value gjson.Result) string {
	if value.Type == gjson.String {
		return value.Str
	}
	return value.Raw
}

func jsonField(object, name string) (text string, found bool) {
	gjson.Parse(object).ForEach(func(key, value gjson.Result) bool {
		rest, ok := strings.CutPrefix(name, key.Str)
		switch {
		case !ok || isHeaderKey(key.Str):
		case rest == "":
			text = jsonText(value)
			found = true
		case rest[0] == '.' && value.IsObject() && strings.Count(rest, ".") <= maxDepth:
			text, found = jsonField(value.Raw, rest[1:])
		}
		return !found
	})
	return text, found
}

// maxDepth is how far into objects fields are named.
const maxDepth = 4

// jsonFields yields the members of nested objects under dotted names.
func jsonFields(object string, yield func(name, value string) bool) {
	yieldMembers(gjson.Parse(object), "", 0, yield)
}

func yieldMembers(object gjson.Result, prefix string, depth int, yield func(name, value string) bool) bool {
	more := true
	object.ForEach(func(key, value gjson.Result) bool {
		switch {
		case isHeaderKey(key.Str):
		case value.IsObject() && depth < maxDepth && value.Raw != "{}":
			more = yieldMembers(value, prefix+key.Str+".", depth+1, yield)
		default:
			more = yield(prefix+key.Str, jsonText(value))
		}
		return more
	})
	return more
}
