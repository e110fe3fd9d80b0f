package rules

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	evidenceEnds = 5 // records kept at each end of an episode
	// A longer record keeps both its ends: a panic says what went wrong first, a traceback last.
	evidenceHead, evidenceTail = 12 << 10, 4 << 10
	maxCollected               = 100 // values of one field
	maxValueLength             = 300
	maxEpisodeHosts            = 1000
	valuesInProse              = 3
)

// episode is a run of matches in one group. It is a stored format.
type episode struct {
	ID        string    `json:"id"`
	Fired     bool      `json:"fired,omitempty"`
	Escalated bool      `json:"escalated,omitempty"`
	FirstSeen time.Time `json:"first_seen,omitzero"`
	StartsAt  time.Time `json:"starts_at,omitzero"`
	LastSeen  time.Time `json:"last_seen,omitzero"`
	EndsAt    time.Time `json:"ends_at,omitzero"`
	EndReason EndReason `json:"end_reason,omitempty"`
	Deadline  time.Time `json:"deadline,omitzero"`

	Count     int                 `json:"count"`
	Evidence  []keptRecord        `json:"evidence,omitempty"`
	Collected map[string][]string `json:"collected,omitempty"`
	Values    map[string]string   `json:"values,omitempty"` // the latest, for the templates
	Samples   []Sample            `json:"samples,omitempty"`
	Product   string              `json:"product,omitempty"` // of the latest record
	Hosts     []string            `json:"hosts,omitempty"`   // of a group that spans hosts: those yet to recover

	ExplainedBy string    `json:"explained_by,omitempty"`
	CauseEnded  time.Time `json:"cause_ended,omitzero"`

	progress
	valuesRaw  bool // as evidence is, they are masked only if they are ever shown or saved
	unreported int  // one more than its place among the engine's changes
}

// keptRecord is evidence that is masked only if it is ever shown or saved.
type keptRecord struct {
	Evidence
	masked bool
}

func (k *keptRecord) mask() {
	if !k.masked {
		k.Text = strings.ToValidUTF8(Mask(k.Text), "\ufffd")
		k.masked = true
	}
}

func (ep *episode) firing() bool { return ep.Fired && ep.EndReason == "" }

func (ep *episode) tally(r *record) {
	ep.Count++
	if ep.FirstSeen.IsZero() || !r.Time.IsZero() && r.Time.Before(ep.FirstSeen) {
		ep.FirstSeen = r.Time
	}
	ep.LastSeen = later(ep.LastSeen, r.Time)
}

// add keeps what an alert will show of a record.
func (ep *episode) add(rule *Rule, r *record) {
	ep.Product = rule.productOf(r)
	kept := keptRecord{Evidence: Evidence{r.Source, r.Line, r.Time, strings.Clone(r.Text)}}
	if len(kept.Text) > evidenceHead+evidenceTail {
		kept.mask() // before the cut, which could part a secret from what marks it
		if n := len(kept.Text); n > evidenceHead+evidenceTail {
			kept.Text = strings.ToValidUTF8(fmt.Sprintf("%s[... %d bytes ...]%s",
				kept.Text[:evidenceHead], n-evidenceHead-evidenceTail, kept.Text[n-evidenceTail:]), "")
		}
	}
	ep.keep(kept)
	for _, name := range rule.collect {
		if value := r.value(name); value != "" && !slices.Contains(ep.Collected[name], value) {
			ep.collect(name, safeValue(name, r.shown(name)))
		}
	}
	for _, name := range rule.text().names {
		if value := r.value(name); value != "" && value != ep.Values[name] {
			if ep.Values == nil {
				ep.Values = map[string]string{}
			}
			ep.Values[name] = strings.Clone(r.shown(name))
			ep.valuesRaw = true
			if len(value) > evidenceTail {
				ep.maskValues()
			}
		}
	}
	if rule.deadline != "" {
		text, _ := r.field(rule.deadline)
		if deadline, ok := readDeadline(text, r.Time); ok {
			ep.Deadline = deadline
		}
	}
	if !rule.perHost() && len(ep.Hosts) < maxEpisodeHosts && !slices.Contains(ep.Hosts, r.Host) {
		ep.Hosts = append(ep.Hosts, strings.Clone(r.Host))
	}
}

func (ep *episode) maskValues() {
	if ep.valuesRaw {
		for name, value := range ep.Values {
			ep.Values[name] = safeValue(name, value)
		}
		ep.valuesRaw = false
	}
}

// mask makes the episode fit to be shown or saved.
func (ep *episode) mask() {
	ep.maskValues()
	for i := range ep.Evidence {
		ep.Evidence[i].mask()
	}
}

func (ep *episode) keep(record keptRecord) {
	switch len(ep.Evidence) {
	case 1:
		ep.Evidence = slices.Grow(ep.Evidence, 2*evidenceEnds-1)
	case 2 * evidenceEnds:
		ep.Evidence = slices.Delete(ep.Evidence, evidenceEnds, evidenceEnds+1)
	}
	ep.Evidence = append(ep.Evidence, record)
}

func (ep *episode) collect(name, value string) {
	if ep.Collected == nil {
		ep.Collected = map[string][]string{}
	}
	if values := ep.Collected[name]; len(values) < maxCollected && !slices.Contains(values, value) {
		ep.Collected[name] = append(values, value)
	}
}

// absorb adds a later episode that did not fire either.
func (ep *episode) absorb(next *episode) {
	ep.Count = ep.Count + next.Count
	ep.LastSeen = later(ep.LastSeen, next.LastSeen)
	ep.Values = maps.Clone(next.Values)
	ep.valuesRaw = next.valuesRaw
	ep.Deadline = next.Deadline
	ep.EndReason = next.EndReason
	ep.EndsAt = next.EndsAt
	for _, record := range next.Evidence {
		ep.keep(record)
	}
	for name, values := range next.Collected {
		for _, value := range values {
			ep.collect(name, value)
		}
	}
}

// safeValue makes a field's value fit for a label or a sentence: masked, short, and on one line.
func safeValue(name, value string) string {
	value = MaskField(name, value)
	if strings.ContainsAny(value, "\n\r\t") {
		value = strings.Join(strings.Fields(value), " ")
	}
	if len(value) > maxValueLength {
		// The end of a chain of errors is its cause.
		value = strings.ToValidUTF8(value[:maxValueLength/3]+" [...] "+value[len(value)-maxValueLength/2:], "")
	}
	return strings.Clone(strings.ToValidUTF8(value, "\ufffd"))
}

var deadlineLayouts = []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02 15:04:05 -0700 MST", time.DateTime, time.DateOnly}

// readDeadline reads a time, or a time left.
func readDeadline(text string, now time.Time) (time.Time, bool) {
	for _, layout := range deadlineLayouts {
		if t, err := time.Parse(layout, text); err == nil {
			return t.UTC().Truncate(time.Second), true
		}
	}
	left, ok := loggedDuration(text)
	return now.Add(left).Truncate(time.Second), ok && !now.IsZero()
}

// episodeID leaves out where a record was read, so that a journal and its export give the same ID.
// serial parts the episodes of a group that begin at the same instant, or have no times.
func episodeID(rule *Rule, key string, first time.Time, serial int) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s\x00%s\x00%d\x00%d", rule.ID, key, first.UnixMicro(), serial))
	return fmt.Sprintf("%x", sum[:8])
}

// alert shares no memory that the engine will change.
func (ep *episode) alert(rule *Rule, labels []string) Alert {
	text := rule.text()
	a := Alert{
		ID: ep.ID, Rule: rule.ID, Kind: rule.Kind, Severity: rule.Severity, Status: Pending, Labels: map[string]string{},
		Links: text.linksFor(ep.Product), FirstSeen: ep.FirstSeen, StartsAt: ep.StartsAt, LastSeen: ep.LastSeen, Deadline: ep.Deadline,
		Count: ep.Count, ExplainedBy: ep.ExplainedBy, Samples: slices.Clone(ep.Samples), EndsAt: ep.EndsAt, EndReason: ep.EndReason,
	}
	switch {
	case ep.firing():
		a.Status = Firing
	case ep.Fired:
		a.Status = Resolved
	}
	if ep.Escalated && rule.escalation.severity.AtLeast(a.Severity) {
		a.Severity = rule.escalation.severity
	}
	for i, name := range rule.groupBy {
		if labels[i] != "" {
			a.Labels[name] = labels[i]
		}
	}
	ep.mask()
	for _, record := range ep.Evidence {
		a.Evidence = append(a.Evidence, record.Evidence)
	}
	values := map[string]string{}
	maps.Copy(values, ep.Values)
	for name, collected := range ep.Collected {
		if a.Collected == nil {
			a.Collected = map[string][]string{}
		}
		a.Collected[name] = slices.Clone(collected)
		values[name] = listed(collected)
	}
	values["product"], values["count"] = ep.Product, strconv.Itoa(ep.Count)
	if ep.Product != "" {
		values["Product"] = strings.ToUpper(ep.Product[:1]) + ep.Product[1:]
	}
	for name, label := range a.Labels {
		if name != patternName || !rule.learns() {
			values[name] = label
		}
	}
	if !ep.Deadline.IsZero() {
		values["deadline"] = ep.Deadline.Format("2006-01-02 15:04:05 MST")
	}
	a.Summary = text.summary.line(values)
	a.Cause = text.cause.render(values)
	a.Fix = text.fix.render(values)
	return a
}

func listed(values []string) string {
	if len(values) <= valuesInProse {
		return strings.Join(values, ", ")
	}
	more := strconv.Itoa(len(values) - valuesInProse)
	if len(values) == maxCollected {
		more = "many"
	}
	return strings.Join(values[:valuesInProse], ", ") + " and " + more + " more"
}
