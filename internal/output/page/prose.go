package page

import (
	"regexp"
	"time"

	"github.com/tocsin/tocsin/internal/output/words"
)

var (
	// blank is a value that the reader must supply, as in <ALLOC_ID>.
	blank = regexp.MustCompile(`<[A-Za-z][\w-]*>`)
	// utcTime is how the rules write a time into a sentence.
	utcTime = regexp.MustCompile(`\d{4}-\d\d-\d\d \d\d:\d\d:\d\d UTC`)
)

// advice is a cause and a fix.
type advice struct {
	Cause, Fix []paragraph
	Links      []string
}

// paragraph is a sentence or more, a list item, or a run of commands.
type paragraph struct {
	Marker   string
	Commands bool
	Spans    []span
}

type span struct {
	Text        string
	Code, Blank bool
}

func (v *view) advice(cause, fix string, links []string) advice {
	return advice{Cause: v.paragraphs(cause), Fix: v.paragraphs(fix), Links: links}
}

func (v *view) paragraphs(text string) (paragraphs []paragraph) {
	for _, block := range words.Blocks(text) {
		p := paragraph{Marker: block.Marker, Commands: block.Commands != nil}
		if p.Commands {
			p.Spans = markBlanks(block.Code(), false)
		}
		for _, part := range block.Spans() {
			if part.Code {
				p.Spans = append(p.Spans, markBlanks(part.Text, true)...)
			} else {
				p.Spans = append(p.Spans, span{Text: v.inZone(part.Text)})
			}
		}
		paragraphs = append(paragraphs, p)
	}
	return paragraphs
}

// markBlanks splits a command at its blanks.
func markBlanks(text string, inline bool) (spans []span) {
	done := 0
	for _, at := range blank.FindAllStringIndex(text, -1) {
		spans = append(spans, span{Text: text[done:at[0]], Code: inline}, span{Text: text[at[0]:at[1]], Blank: true})
		done = at[1]
	}
	return append(spans, span{Text: text[done:], Code: inline})
}

// inZone rewrites the times in a sentence, so that the page has one time zone.
func (v *view) inZone(sentence string) string {
	return utcTime.ReplaceAllStringFunc(sentence, func(text string) string {
		t, err := time.Parse(time.DateTime+" MST", text)
		if err != nil {
			return text
		}
		return words.Timestamp(t, v.zone)
	})
}
