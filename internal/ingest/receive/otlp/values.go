package otlp

import (
	"encoding/json"
	"strconv"
	"strings"

	commonpb "go.opentelemetry.io/proto/slim/otlp/common/v1"
)

// attributes are those of a resource or a record.
type attributes []*commonpb.KeyValue

func (a attributes) get(key string) *commonpb.AnyValue {
	for _, pair := range a {
		if pair.GetKey() == key {
			return pair.GetValue()
		}
	}
	return nil
}

func (a attributes) text(key string) string  { return a.get(key).GetStringValue() }
func (a attributes) number(key string) int64 { return a.get(key).GetIntValue() }
func (a attributes) flag(key string) bool    { return a.get(key).GetBoolValue() }

// The setters leave out a zero value, which is what the getters give for an attribute that is missing.

func (a *attributes) setText(key, value string) {
	if value != "" {
		*a = append(*a, &commonpb.KeyValue{Key: key, Value: textValue(value)})
	}
}

func (a *attributes) setNumber(key string, value int64) {
	if value != 0 {
		number := &commonpb.AnyValue{Value: &commonpb.AnyValue_IntValue{IntValue: value}}
		*a = append(*a, &commonpb.KeyValue{Key: key, Value: number})
	}
}

func (a *attributes) setFlag(key string, value bool) {
	if value {
		flag := &commonpb.AnyValue{Value: &commonpb.AnyValue_BoolValue{BoolValue: true}}
		*a = append(*a, &commonpb.KeyValue{Key: key, Value: flag})
	}
}

func textValue(text string) *commonpb.AnyValue {
	return &commonpb.AnyValue{Value: &commonpb.AnyValue_StringValue{StringValue: strings.ToValidUTF8(text, "\ufffd")}}
}

// textOf returns a body as a line. One that a shipper has parsed becomes JSON again.
func textOf(body *commonpb.AnyValue) string {
	switch value := body.GetValue().(type) {
	case nil:
		return ""
	case *commonpb.AnyValue_StringValue:
		return value.StringValue
	case *commonpb.AnyValue_BytesValue:
		return string(value.BytesValue)
	}
	return string(appendJSON(nil, body))
}

// appendJSON keeps the order of a map's keys, by which the parser knows some formats.
func appendJSON(out []byte, v *commonpb.AnyValue) []byte {
	switch value := v.GetValue().(type) {
	case *commonpb.AnyValue_BoolValue:
		return strconv.AppendBool(out, value.BoolValue)
	case *commonpb.AnyValue_IntValue:
		return strconv.AppendInt(out, value.IntValue, 10)
	case *commonpb.AnyValue_DoubleValue:
		if number, err := json.Marshal(value.DoubleValue); err == nil {
			return append(out, number...)
		}
	case *commonpb.AnyValue_StringValue, *commonpb.AnyValue_BytesValue:
		return appendQuoted(out, textOf(v))
	case *commonpb.AnyValue_ArrayValue:
		out = append(out, '[')
		for i, item := range value.ArrayValue.GetValues() {
			out = appendJSON(appendComma(out, i), item)
		}
		return append(out, ']')
	case *commonpb.AnyValue_KvlistValue:
		out = append(out, '{')
		for i, pair := range value.KvlistValue.GetValues() {
			out = append(appendQuoted(appendComma(out, i), pair.GetKey()), ':')
			out = appendJSON(out, pair.GetValue())
		}
		return append(out, '}')
	}
	return append(out, "null"...)
}

func appendComma(out []byte, index int) []byte {
	if index > 0 {
		return append(out, ',')
	}
	return out
}

func appendQuoted(out []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // A string can always be encoded.
	return append(out, quoted...)
}
