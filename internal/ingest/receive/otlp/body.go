package otlp

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"unicode/utf8"

	logspb "go.opentelemetry.io/proto/slim/otlp/logs/v1"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tocsin/tocsin/internal/ingest/receive"
)

const (
	// MaxBodySize holds for a body both as it is sent and once it is unpacked.
	MaxBodySize = 16 << 20
	// maxBodiesSize is for all the bodies that are arriving.
	maxBodiesSize = 4 * MaxBodySize
	// maxMessages bounds the records, attributes and values of a request. Two bytes of one decode to a hundred.
	maxMessages = 500_000
	// maxDepth is how deep a request's messages may nest.
	maxDepth = 100
	minRead  = 1 << 10
)

var (
	errTooLarge = refuse(http.StatusRequestEntityTooLarge, receive.TooLarge,
		"a request may have %d MiB, and %d records, attributes and values; send smaller batches",
		MaxBodySize>>20, maxMessages)
	errTooDeep = errors.New("its values nest too deeply")
)

// readBody takes room for the bytes as they come, so that a sender who stalls holds only what it has sent.
// The caller must give back that room, even after an error.
func (h *Handler) readBody(r *http.Request, contentType string) (body []byte, err error) {
	if contentType != ProtobufType && contentType != jsonType {
		return nil, refuse(http.StatusUnsupportedMediaType, receive.Malformed,
			"the content type must be %s or %s", ProtobufType, jsonType)
	}
	for r.ContentLength <= MaxBodySize && len(body) <= MaxBodySize {
		if len(body) == cap(body) {
			body = slices.Grow(body, minRead)
		}
		size, err := r.Body.Read(body[len(body):cap(body)])
		if !h.bodies.TryAcquire(int64(size)) {
			return body, receive.ErrFull
		}
		body = body[:len(body)+size]
		switch {
		case errors.Is(err, io.EOF) && len(body) <= MaxBodySize:
			return body, nil
		case err != nil && !errors.Is(err, io.EOF):
			// The sender is to try again, since nothing is known to be wrong with its records.
			return body, refuse(http.StatusServiceUnavailable, receive.Malformed, "the body did not all arrive: %v", err)
		}
	}
	return body, errTooLarge
}

func unpack(body []byte, encoding string) ([]byte, error) {
	switch encoding {
	case "", "identity":
		return body, nil
	case "gzip":
	default:
		return nil, refuse(http.StatusUnsupportedMediaType, receive.Malformed, "the compression must be gzip or none")
	}
	reader, err := gzip.NewReader(bytes.NewReader(body))
	if err == nil {
		body, err = io.ReadAll(io.LimitReader(reader, MaxBodySize+1))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("the body is not gzip: %w", err)
	case len(body) > MaxBodySize:
		return nil, errTooLarge
	}
	return body, nil
}

// decode reads an ExportLogsServiceRequest as LogsData, which OTLP keeps the same on the wire.
func decode(body []byte, contentType string) (*logspb.LogsData, error) {
	logs := new(logspb.LogsData)
	var err error
	if contentType == jsonType {
		if bytes.Count(body, []byte("{")) > maxMessages {
			return nil, errTooLarge
		}
		options := protojson.UnmarshalOptions{DiscardUnknown: true, RecursionLimit: maxDepth}
		err = options.Unmarshal(bytes.ToValidUTF8(body, []byte("?")), logs)
	} else {
		var s survey
		err = s.walk(body, logs.ProtoReflect().Descriptor(), 0)
		if err == nil {
			err = proto.UnmarshalOptions{DiscardUnknown: true}.Unmarshal(body, logs)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("the body is not OTLP logs: %w", err)
	}
	return logs, nil
}

// survey goes through an encoded message before it is decoded. It counts the messages inside, and repairs the
// strings: one byte of a log that is not UTF-8 would otherwise cost the whole request.
type survey struct{ messages int }

func (s *survey) walk(data []byte, message protoreflect.MessageDescriptor, depth int) error {
	s.messages++
	switch {
	case s.messages > maxMessages:
		return errTooLarge
	case depth > maxDepth:
		return errTooDeep
	}
	for len(data) > 0 {
		number, wireType, size := protowire.ConsumeField(data)
		if size < 0 {
			return protowire.ParseError(size)
		}
		if field := message.Fields().ByNumber(number); field != nil && wireType == protowire.BytesType {
			_, _, tagSize := protowire.ConsumeTag(data)
			value, _ := protowire.ConsumeBytes(data[tagSize:])
			if field.Kind() == protoreflect.StringKind {
				repair(value)
			} else if field.Message() != nil {
				if err := s.walk(value, field.Message(), depth+1); err != nil {
					return err
				}
			}
		}
		data = data[size:]
	}
	return nil
}

// repair puts a question mark for each byte that is not UTF-8, which keeps the length.
func repair(text []byte) {
	if utf8.Valid(text) {
		return
	}
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r == utf8.RuneError && size == 1 {
			text[0] = '?'
		}
		text = text[size:]
	}
}
