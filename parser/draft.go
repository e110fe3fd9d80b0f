package parser

import "time"

// MaxLineLength is the most bytes of a line that are read.
const MaxLineLength = 1 << 20

// Line is one line of a log, without its line ending.
type Line struct {
	Text    string
	Number  int
	Arrived time.Time // when the line was read, if the log is being followed live

	// What a journal says of the line.
	Time                    time.Time
	Host, Unit, Tag, Stream string
}

// Options say what the log itself may leave out.
type Options struct {
	Source, Host, Product string
	Location              *time.Location
	Year                  int
	Reference             time.Time
}

// Parser reads one source.
type Parser struct {
	options Options
	emit    func(*Event)
}

// New returns a parser that calls emit with each event, which is valid only during the call.
func New(options Options, emit func(*Event)) *Parser { return &Parser{options, emit} }

// Add reads the next line.
func (p *Parser) Add(l Line) {
	p.emit(&Event{Time: l.Time, Host: p.options.Host, Product: p.options.Product, Source: p.options.Source, Line: l.Number, Text: l.Text, Body: l.Text, Message: l.Text})
}

// Flush emits every held record.
func (p *Parser) Flush() {}

// FlushIdle emits the records whose last line arrived before the given time.
func (p *Parser) FlushIdle(time.Time) {}

// Snapshot returns the parser's state.
func (p *Parser) Snapshot(func(string) string) ([]byte, error) { return nil, nil }

// Restore resumes from a snapshot.
func (p *Parser) Restore([]byte) error { return nil }

type dialect uint8

const (
	dialectPlain dialect = iota
	dialectLegacy
)

func (dialect) isJSON() bool { return false }

type pairScanner struct {
	rest, key      string
	unquotedSpaces bool
}

func (*pairScanner) next() bool                           { return false }
func (*pairScanner) value() string                        { return "" }
func jsonField(string, string) (string, bool)             { return "", false }
func jsonFields(string, func(string, string) bool)        {}
func appendUnescaped(dst []byte, s string, _ bool) []byte { return append(dst, s...) }
