package report

import (
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/rules/alert"
)

// document builds a Markdown report. It takes its sentences from the text report's printer.
type document struct {
	say  *printer
	text strings.Builder
}

// Markdown writes each incident as a section for a ticket or a post-mortem. Whatever came from a log is escaped,
// or is inside code.
func Markdown(w io.Writer, result *summary.Result, options Options) error {
	d := &document{say: &printer{Options: options, result: result}}
	d.block("# " + plain(words.Verdict(result)))
	d.block(plain(words.WhatWasRead(result.Stats, options.Zone)))
	for _, f := range findingsOf(result, d.say.incidents()) {
		d.finding(f)
	}
	if options.All || result.Verdict() == summary.Unexplained {
		patterns, _ := unexplained(result)
		d.patterns("Unexplained", patterns)
	}
	if options.All || result.IsExcerpt() {
		d.patterns("Harmless", result.Harmless)
	}
	_, err := io.WriteString(w, strings.TrimSuffix(d.text.String(), "\n"))
	return err
}

// block writes lines and then a blank one, or nothing if there are none.
func (d *document) block(lines ...string) {
	if len(lines) > 0 {
		d.text.WriteString(strings.Join(lines, "\n") + "\n\n")
	}
}

func (d *document) finding(f finding) {
	badge, _ := f.badge()
	d.block("## " + badge + ": " + plain(f.Title))
	d.block(d.facts(f)...)
	d.moments("What changed before", f, f.Changes)
	d.block("### Cause")
	if f.lead.LikelyCause != nil {
		d.prose(likelyCause(f.lead))
		d.evidence(f.lead.LikelyCause.Evidence)
	}
	d.prose(f.Cause)
	if f.Fix != "" {
		d.block("### Fix")
		d.prose(f.Fix)
	}
	if f.hasStory() {
		d.moments("Timeline", f, f.Timeline)
	}
	d.alerts(slices.Concat(f.parts, f.repeats))
	d.block("### Evidence")
	for _, record := range ends(f.evidence(), d.say.limit(maxEvidence)) {
		d.evidence(record)
	}
}

func (d *document) facts(f finding) (items []string) {
	add := func(label, text string) {
		if text != "" {
			items = append(items, "- **"+label+":** "+plain(text))
		}
	}
	add("When", d.say.when(f.parts)+"; "+d.say.outcomeOf(f))
	add("Deadline", d.say.deadlineOf(f.nearestDeadline()))
	for _, sentence := range d.say.culprits(f) {
		add("Culprit", sentence)
	}
	for _, name := range slices.Sorted(maps.Keys(f.lead.Collected)) {
		add("Affected", name+" "+words.ListUpTo(f.lead.Collected[name], d.say.limit(maxCollected)))
	}
	for _, link := range f.Links {
		if ordinaryLink.MatchString(link) {
			items = append(items, "- **See:** <"+link+">")
		} else {
			add("See", link)
		}
	}
	return items
}

func (d *document) moments(heading string, f finding, moments []alert.Moment) {
	var items []string
	for _, m := range moments {
		when := ""
		if !m.Time.IsZero() {
			when = "**" + d.say.timeIn(f, m.Time) + "** "
		}
		items = append(items, "- "+asParagraph(when+plain(sentenceOf(m))))
	}
	if items != nil {
		d.block("### " + heading)
		d.block(items...)
	}
}

func (d *document) alerts(all episodes) {
	rows := []string{"| Rule | Severity | Hosts | When | State |", "|---|---|---|---|---|"}
	for _, e := range groupBy(all, ruleOf) {
		hosts := words.ListUpTo(e.hosts(), d.say.limit(maxLeftHosts))
		row := "|"
		for _, cell := range []string{e[0].Rule, string(e[0].Severity), hosts, d.say.when(e), e.state()} {
			row += " " + strings.ReplaceAll(plain(cell), "|", `\|`) + " |"
		}
		rows = append(rows, row)
	}
	d.block("### Alerts")
	d.block(rows...)
}

func (d *document) patterns(heading string, patterns []rules.Pattern) {
	if len(patterns) > 0 {
		d.block("## " + heading)
	}
	for _, pattern := range patterns {
		d.block(plain(words.Count(pattern.Count, "record") + words.OnHosts(pattern.Hosts) + " like this one."))
		d.prose(pattern.Harmless)
		d.evidence(pattern.Example)
	}
}

func (d *document) evidence(record rules.Evidence) {
	d.code("text", strings.Join(d.say.evidence([]rules.Evidence{record}), "\n"))
}

// prose writes a cause or a fix. A list item's marker is the only markup that passes.
func (d *document) prose(text string) {
	for _, b := range words.Blocks(text) {
		if b.Commands != nil {
			d.code("sh", b.Code())
			continue
		}
		d.block(b.Marker + asParagraph(withCode(b)))
	}
}

// withCode keeps the spans of code in a paragraph, unless a log's own backticks have unpaired them.
func withCode(b words.Block) (line string) {
	if strings.Count(b.Text, "`")%2 == 1 || strings.Contains(b.Text, "``") {
		return plain(b.Text)
	}
	for _, span := range b.Spans() {
		if span.Code {
			line += inlineCode(span.Text)
		} else {
			line += plain(span.Text)
		}
	}
	return line
}

func (d *document) code(language, text string) {
	fence := "``" + delimiterOf(text)
	d.block(fence+language, text, fence)
}

var (
	ordinaryLink = regexp.MustCompile(`^https?://[\w./#?=%&~+-]+$`)
	// liveWord matches a word that is markup, or that a tracker would turn into a link, a mention or an emoji. An
	// underscore within a word is none of those.
	liveWord = regexp.MustCompile("[\\\\`*\\[\\]<>&#~$@]|://|www\\.|:\\w+:$|\\b_|_\\b")
	// blockStart matches the start of a text that would be a list or a rule.
	blockStart = regexp.MustCompile(`^(\d*)([-+.)])`)
	anyWord    = regexp.MustCompile(`\S+`)
	ticks      = regexp.MustCompile("`+")
)

// plain makes text show as it is. It puts each live word in code, since a backslash stops no mention.
func plain(text string) string {
	return anyWord.ReplaceAllStringFunc(printable.Line(text), func(word string) string {
		if liveWord.MatchString(word) {
			return inlineCode(word)
		}
		return word
	})
}

// asParagraph keeps a line from starting a list or being a rule.
func asParagraph(line string) string { return blockStart.ReplaceAllString(line, `$1\$2`) }

func inlineCode(text string) string {
	delimiter := delimiterOf(text)
	if len(delimiter) > 1 {
		text = " " + text + " "
	}
	return delimiter + text + delimiter
}

// delimiterOf returns a run of backticks that is longer than any in text.
func delimiterOf(text string) string {
	longest := ""
	for _, run := range ticks.FindAllString(text, -1) {
		longest = max(longest, run)
	}
	return longest + "`"
}
