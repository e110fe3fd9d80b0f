package engine

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/rules/alert"
	"github.com/tocsin/tocsin/rules/internal/cluster"
	"github.com/tocsin/tocsin/rules/internal/incident"
	"github.com/tocsin/tocsin/rules/internal/match"
	"github.com/tocsin/tocsin/rules/internal/spec"
)

// maxNameLength is that of a DNS name with a port.
const maxNameLength = 260

// learn acts on a fact, if the record states it: it adds to the map, ends or begins a condition, and notes a change.
func (e *Engine) learn(fact *spec.Fact, r *match.Record) {
	if e.readingBaseline || !fact.Matches(r) {
		return
	}
	statement := statementOf(&fact.Subject, fact.ProductOf(r), r)
	if statement.Product == "" {
		return
	}
	machines := e.correlator.Machines()
	was := machines.Version(statement.From)
	if fact.Self != nil {
		statement.Ref = refOf(fact.Self, r)
		statement.Version = nameIn(r, fact.Self.Version)
	}
	statement.Role = cmp.Or(fact.Role, statement.Role)
	statement.Member = fact.Member
	machines.Learn(statement)
	if fact.Condition == nil && fact.Ends == nil && fact.Change == nil {
		return
	}
	claim := e.claimOf(&fact.Subject, statement, r)
	subject := cluster.Process{Host: claim.Machine.Name, Product: claim.Product}
	for _, condition := range fact.Ends {
		e.correlator.Recover(condition, subject, r.Time)
	}
	if fact.Condition != nil && subject.Host != "" {
		e.correlator.Sign(claim, true)
	}
	if fact.Change != nil {
		values := map[string]string{}
		for _, name := range fact.ChangeNames {
			values[name] = match.SafeValue(name, r.Shown(name))
		}
		values["was"] = was
		change := alert.Moment{Time: r.Time, Host: subject.Host, Product: subject.Product, What: fact.Change(values)}
		e.correlator.Change(change, fact.Shared)
	}
}

// statementOf reads whom a record is about.
func statementOf(subject *spec.Subject, own string, r *match.Record) cluster.Statement {
	s := cluster.Statement{
		Time:    r.Time,
		From:    cluster.Process{Host: strings.Clone(r.Host), Product: own},
		Product: cmp.Or(subject.Product, own),
	}
	if other := subject.Other; other != nil {
		s.Other = true
		s.Ref = refOf(other, r)
		if other.Product != "" {
			s.Product = nameIn(r, other.Product)
		}
		if nameIn(r, other.Role) == cluster.Server {
			s.Role = cluster.Server
		}
	}
	return s
}

func refOf(fields *spec.Fields, r *match.Record) cluster.Ref {
	return cluster.Ref{Name: nameIn(r, fields.Name), Address: nameIn(r, fields.Address), ID: nameIn(r, fields.ID)}
}

// nameIn returns a copy of a field's value if that could name a machine, and "" if it is anything else.
func nameIn(r *match.Record, field string) string {
	if field == "" {
		return ""
	}
	value := r.Value(field)
	isOdd := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune(".-_:[]+", c)
	}
	if len(value) > maxNameLength || strings.ContainsFunc(value, isOdd) || mask.Field("", value) != value {
		return ""
	}
	return strings.Clone(value)
}

// claimOf finds a statement's machine on the map, and says that the subject's condition holds of it.
func (e *Engine) claimOf(subject *spec.Subject, s cluster.Statement, r *match.Record) *incident.Claim {
	claim := &incident.Claim{Product: s.Product, Reporter: s.From.Host, First: r.Time, Last: r.Time}
	machines := e.correlator.Machines()
	switch {
	case s.Other:
		claim.Machine = machines.Locate(s.From, s.Ref)
		claim.Address = s.Ref.Address
	case !subject.Server || machines.IsServer(cluster.Process{Host: r.Host, Product: s.Product}):
		claim.Machine = cluster.Machine{Name: s.From.Host, Named: true}
	}
	claim.Own = claim.Machine.Name == s.From.Host && s.Product == s.From.Product
	if c := subject.Condition; c != nil {
		claim.Condition = c.Name
		if c.Per != "" {
			claim.Part = incident.PartOf(c.Per, match.SafeValue(c.Per, r.Shown(c.Per)))
		}
	}
	return claim
}

// causeClaimed returns what the error in the current record claims, or nil. It is worked out once, and
// only for a record that some rule counts.
func (e *Engine) causeClaimed(own string, r *match.Record) *incident.Claim {
	c := &e.current
	if c.causeKnown {
		return c.cause
	}
	c.causeKnown = true
	if own == "" {
		return nil
	}
	if cause := e.set.CauseIn(r); cause != nil {
		statement := statementOf(&cause.Subject, own, r)
		if statement.Role != "" {
			e.correlator.Machines().Learn(statement)
		}
		c.cause = e.claimOf(&cause.Subject, statement, r)
		e.correlator.Sign(c.cause, false)
	}
	return c.cause
}
