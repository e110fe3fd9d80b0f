package spec

import "slices"

// Edge says that the alerts of one rule are symptoms of another's.
type Edge struct {
	Cause, Symptom *Rule
	Scope          Scope
}

// Scope is what two alerts must share for one to explain the other. A fleet-wide cause is on every host.
type Scope uint8

// These are the scopes. In none of them does one task's alert explain another task's.
const (
	SameProcess Scope = iota // They are of one product on one host.
	SameHost                 // They are on one host.
	SameTask                 // They are of one task on one host.
)

// TaskLabel is the label that names a task.
const TaskLabel = "task"

// hostWideCauses are the built-in rules whose trouble is shared by every program on the host.
var hostWideCauses = []string{"disk-full", "disk-failing", "oom-killed", "out-of-memory"}

// scopeOf chooses the scope of an edge that "explains" gives. One that a user wrote covers the host.
func scopeOf(cause, symptom *Rule) Scope {
	shared := func(product string) bool { return slices.Contains(symptom.Products, product) }
	differentProducts := cause.Products != nil && symptom.Products != nil && !slices.ContainsFunc(cause.Products, shared)
	switch {
	case !cause.Source.Builtin || cause.explainsTuned || differentProducts || slices.Contains(hostWideCauses, cause.ID):
		return SameHost
	case slices.Contains(cause.GroupBy, TaskLabel) && slices.Contains(symptom.GroupBy, TaskLabel):
		return SameTask
	}
	return SameProcess
}

// connect enters an edge in both of its rules.
func connect(edge Edge) {
	edge.Cause.Symptoms = append(edge.Cause.Symptoms, edge)
	edge.Symptom.Causes = append(edge.Symptom.Causes, edge)
}
