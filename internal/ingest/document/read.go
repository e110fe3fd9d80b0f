package document

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/ingest/lines"
	"github.com/tocsin/tocsin/parser"
)

const (
	// maxValue is the most that one record, or one value beside the records, may take.
	maxValue = 8 * parser.MaxLineLength
	// proofLength is how much of a document may come before its proof.
	proofLength = 4096
)

// ErrUnknownShape is the error for JSON in which no records can be found.
var ErrUnknownShape = errors.New(
	"it is JSON of a shape that Tocsin does not know: take out the log's lines, for example with `jq -r`")

var errLateLabels = errors.New("these labels follow their records, which lack a host: sort the keys with `jq -S`")

var errTooLarge = fmt.Errorf("a value is over %d MiB", maxValue>>20)

// reader reads a run of documents, and holds one record at a time.
type reader struct {
	in      *input
	decoder *json.Decoder
	emit    func(parser.Line) error
	damaged func()

	shape      *shape // It is nil while the records are the parser's to read.
	known      bool   // The shape has been found.
	shared     labels
	unlabelled bool // Records have come before their shared labels.
	tasks      taskHistory

	cut         int
	firstDamage error
}

// Read gives the lines of the documents in text, and returns how many were cut for their length. It
// calls damaged as it reads on past damage, and then returns an error that says where the first was.
func Read(text io.Reader, emit func(parser.Line) error, damaged func()) (cut int, err error) {
	r := &reader{in: &input{text: bufio.NewReaderSize(text, proofLength)}, emit: emit, damaged: damaged}
	// An error comes again after the data.
	head, _ := r.in.text.Peek(proofLength)
	skipped := preamble.Find(head)
	r.shape = shapeOf(bytes.TrimLeft(head[len(skipped):], "[ \t\r\n"))
	r.in.newlines = newlinesIn(skipped)
	_, _ = r.in.text.Discard(len(skipped)) // It cannot fail on buffered bytes.
	r.known = r.shape != nil
	r.decoder = json.NewDecoder(r.in)
	for err == nil {
		err = r.documents()
		if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax || errors.Is(err, errTooLarge) {
			r.note(r.lineNumber(), fmt.Errorf("the JSON is damaged: %w", err))
			err = r.resume()
		}
	}
	switch {
	case errors.Is(err, io.EOF):
		return r.cut, r.firstDamage
	case errors.Is(err, lines.ErrUnfinished):
		return r.cut, cmp.Or(r.firstDamage, err)
	case err == io.ErrUnexpectedEOF: //nolint:errorlint // A wrapped one already names the layer that was cut.
		return r.cut, fmt.Errorf("line %d: the file ends inside a JSON document", r.lineNumber())
	}
	return r.cut, err
}

// documents reads one document, or an array of them. It returns io.EOF if there is no more.
func (r *reader) documents() error {
	r.in.allowed = maxValue
	if !r.decoder.More() {
		_, err := r.decoder.Token()
		return err
	}
	if r.atFence() {
		r.decoder = json.NewDecoder(r.in)
		return nil
	}
	read := r.walk
	if r.nextByte() == '[' {
		read = r.array
	}
	err := read("")
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}

// array reads an array whose elements all stand at one path.
func (r *reader) array(path string) error {
	_, err := r.decoder.Token()
	for err == nil && r.decoder.More() {
		err = r.walk(path)
	}
	if err == nil {
		_, err = r.decoder.Token()
	}
	return err
}

// walk reads the value at a path of a document.
func (r *reader) walk(path string) error {
	r.in.allowed = maxValue
	s := cmp.Or(r.shape, &shape{})
	if leadsTo(path, s.records) || leadsTo(path, s.shared) {
		return r.enter(path)
	}
	var value json.RawMessage
	if err := r.decoder.Decode(&value); err != nil {
		return err
	}
	switch path {
	case s.records:
		r.unlabelled = r.shared == nil
		return r.record(value, r.lineNumber()-bytes.Count(value, []byte("\n")))
	case s.shared:
		if r.unlabelled {
			r.note(r.lineNumber(), errLateLabels)
		}
		r.shared = labelsOf(gjson.ParseBytes(value))
	}
	return nil
}

// enter walks the members of an object or an array.
func (r *reader) enter(path string) error {
	opening, err := r.decoder.Token()
	if _, nested := opening.(json.Delim); err != nil || !nested {
		return err
	}
	if r.shape != nil && strings.HasSuffix(path, "#") && leadsTo(path, r.shape.shared) {
		r.shared = nil
		r.unlabelled = false
	}
	for r.decoder.More() {
		name := "#"
		if opening == json.Delim('{') {
			key, err := r.decoder.Token()
			if err != nil {
				return err
			}
			name = fmt.Sprint(key)
		}
		if err := r.walk(strings.TrimPrefix(path+"."+name, ".")); err != nil {
			return err
		}
	}
	_, err = r.decoder.Token()
	return err
}

func leadsTo(path, target string) bool {
	return path == "" && target != "" || strings.HasPrefix(target, path+".")
}

// atFence reports whether the decoder holds nothing but the end of a block of code.
func (r *reader) atFence() bool {
	if r.nextByte() != fence[0] {
		return false
	}
	ahead, _ := io.ReadAll(r.decoder.Buffered()) // It is in memory.
	return strings.HasPrefix(fence, string(bytes.TrimSpace(ahead)))
}

// nextByte must follow a call of More, which skips the white space.
func (r *reader) nextByte() byte {
	var next [1]byte
	_, _ = r.decoder.Buffered().Read(next[:]) // More has shown that there is one.
	return next[0]
}

func (r *reader) lineNumber() int {
	var ahead newlines
	_, _ = io.Copy(&ahead, r.decoder.Buffered()) // Neither side can fail.
	return int(r.in.newlines-ahead) + 1
}

func (r *reader) note(number int, damage error) {
	r.damaged()
	r.firstDamage = cmp.Or(r.firstDamage, fmt.Errorf("line %d: %w", number, damage))
}

// resume moves to the next line that starts a document.
func (r *reader) resume() error {
	ahead, _ := io.ReadAll(r.decoder.Buffered()) // It is in memory.
	r.in.unread(bytes.TrimLeft(ahead, " \t\r\n"))
	r.decoder = json.NewDecoder(r.in)
	var last [2]byte
	for string(last[:]) != "\n{" {
		last[0] = last[1]
		r.in.allowed = 1
		if _, err := io.ReadFull(r.in, last[1:]); err != nil {
			return err
		}
	}
	r.in.unread(last[1:])
	return nil
}
