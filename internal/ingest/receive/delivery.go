package receive

import (
	"io"
	"sort"

	"github.com/tocsin/tocsin/parser"
)

// itemOverhead is about the size of a line or a record without its text.
const itemOverhead = 224

// Delivery is a run of lines, or of records, from one sender.
type Delivery struct {
	Lines   []parser.Line
	Records []parser.Event
	// Text holds lines that have nothing but their Sender, each with its newline. They take half the room of Lines.
	Text, Sender string

	// Series is empty if the sender never repeats itself. Otherwise it names a series in which the sender numbers
	// what it sends from 1 up, and Numbers has the number of each line or record. An inbox takes none twice.
	// If Numbers is nil, the series is this one delivery.
	Series  string
	Numbers []uint64

	// HistoryOf names the hosts whose past this is.
	HistoryOf []string
}

func (d *Delivery) count() int { return len(d.Lines) + len(d.Records) }

// size is about how much memory the delivery takes.
func (d *Delivery) size() int {
	size := (1+d.count())*itemOverhead + len(d.Text)
	for i := range d.Lines {
		size += len(d.Lines[i].Text)
	}
	for i := range d.Records {
		size += len(d.Records[i].Text)
	}
	return size
}

func (d *Delivery) lastNumber() uint64 {
	if len(d.Numbers) == 0 {
		return 1
	}
	return d.Numbers[len(d.Numbers)-1]
}

// skipThrough drops the lines and records up to a number, and returns how many they were.
func (d *Delivery) skipThrough(number uint64) int {
	skipped := d.count()
	if number < d.lastNumber() {
		skipped = sort.Search(len(d.Numbers), func(i int) bool { return d.Numbers[i] > number })
	}
	d.Lines = d.Lines[min(skipped, len(d.Lines)):]
	d.Records = d.Records[min(skipped, len(d.Records)):]
	return skipped
}

// FlushingReader calls Flush before each read, so that no line waits for a later one to arrive.
type FlushingReader struct {
	Reader io.Reader
	Flush  func() error
}

func (r FlushingReader) Read(p []byte) (int, error) {
	if err := r.Flush(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}
