package incident

import (
	"iter"
	"slices"
)

// Scope says what a condition is a state of.
type Scope string

// These are the scopes.
const (
	OfProcess Scope = "process"
	OfHost    Scope = "host" // It is shared by every product on the machine.
	OfCluster Scope = "cluster"
)

// Relation says where a cause must be, seen from its effect. Any other value is the name of a product
// that the effect's process depends on, and means that product's local agent or its servers.
type Relation string

// These are the relations within one product. Causes are looked for in this order, nearest first.
const (
	Local   Relation = "local"   // The cause is on the same machine.
	Servers Relation = "servers" // It is on a server of the same cluster, or is the whole cluster's.
	Members Relation = "members" // It is on any member of the same cluster.
)

// TraitsName is the value in which [Prose] finds the names of the culprit's traits, with spaces between them.
const TraitsName = "traits"

// Prose fills in a template.
type Prose func(values map[string]string) string

// Condition is a state that a process, a host or a cluster can be in, such as "sealed" or "disk-full".
// Rules and facts say which they show. It never changes once its set is loaded.
type Condition struct {
	Name  string
	Scope Scope
	// Per names a field, such as a task's name, for each of whose values the condition holds separately.
	Per string
	// Joins, if set, makes this condition one incident wherever it holds on a host, or in a cluster.
	Joins Scope
	// Hearsay means that a machine which is itself cut off says this of all the others, so the reports
	// of it are put to a vote.
	Hearsay bool
	// Planned means that someone asked for it.
	Planned bool
	// CausedBy is in the order in which causes are looked for.
	CausedBy []Causes

	// Title, Cause and Fix speak for a root that has no alert of its own, and Why says how it is known.
	Title, Cause, Fix, Why Prose
	// HostUp, if set, ends the cause at a hub which still hears from such a root's machine.
	HostUp Prose
	// Impact, if set, opens the title of an incident that has this condition among its effects.
	Impact Prose
	// Ask, if set, means that the condition is only ever a symptom. It says which log would show the cause.
	Ask Prose

	// Rank is above that of every cause, except where the table has a cycle.
	Rank int
	// effects is the reverse of CausedBy.
	effects []effect
}

// Causes are the conditions that can cause another over one relation.
type Causes struct {
	Over       Relation
	Conditions []*Condition
}

type effect struct {
	condition *Condition
	over      Relation
}

// Link completes the table. A cause's own local causes count as causes too, since the step between
// may have logged nothing: a full disk explains a refused connection with no crash in between.
func Link(conditions []*Condition) {
	for _, c := range conditions {
		for i := range c.CausedBy {
			causes := &c.CausedBy[i]
			for next := 0; next < len(causes.Conditions); next++ {
				for _, deeper := range causes.Conditions[next].localCauses() {
					if !slices.Contains(causes.Conditions, deeper) {
						causes.Conditions = append(causes.Conditions, deeper)
					}
				}
			}
			for _, cause := range causes.Conditions {
				cause.effects = append(cause.effects, effect{condition: c, over: causes.Over})
			}
		}
	}
	ranked := 0
	visited := map[*Condition]bool{}
	var rank func(c *Condition)
	rank = func(c *Condition) {
		if visited[c] {
			return
		}
		visited[c] = true
		for _, cause := range c.AllCauses() {
			rank(cause)
		}
		ranked++
		c.Rank = ranked
	}
	for _, c := range conditions {
		rank(c)
	}
}

// AllCauses yields each condition that can cause this one, and over which relation.
func (c *Condition) AllCauses() iter.Seq2[Relation, *Condition] {
	return func(yield func(Relation, *Condition) bool) {
		for _, causes := range c.CausedBy {
			for _, cause := range causes.Conditions {
				if !yield(causes.Over, cause) {
					return
				}
			}
		}
	}
}

// LeadsTo reports whether the other condition is this one, or can be its direct effect.
func (c *Condition) LeadsTo(other *Condition) bool {
	return c == other || slices.ContainsFunc(c.effects, func(e effect) bool { return e.condition == other })
}

func (c *Condition) localCauses() []*Condition {
	if len(c.CausedBy) > 0 && c.CausedBy[0].Over == Local {
		return c.CausedBy[0].Conditions
	}
	return nil
}

// IsDependency reports whether the relation names a product.
func (r Relation) IsDependency() bool { return r != Local && r != Servers && r != Members }
