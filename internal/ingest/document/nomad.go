package document

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/parser"
)

// maxTasks is how many tasks are remembered. Past it, all are forgotten.
const maxTasks = 100_000

// taskHistory holds the time of each task's latest event, since every update repeats the earlier ones.
type taskHistory map[string]int64

// taskEvents gives an allocation's new task events in the very words of the client's log. So the same
// rules match, and what that log holds too is a duplicate.
func (r *reader) taskEvents(event gjson.Result, number int) error {
	alloc := event.Get("Payload.Allocation")
	line := parser.Line{Number: number, Host: alloc.Get("NodeName").Str, Tag: product.Nomad}
	for task, state := range alloc.Get("TaskStates").ForEach {
		subject := "alloc_id=" + quote(alloc.Get("ID").Str) + " task=" + quote(task.Str)
		if r.tasks == nil || len(r.tasks) > maxTasks {
			r.tasks = taskHistory{}
		}
		seen := r.tasks[subject]
		for _, e := range state.Get("Events").Array() {
			nanos := e.Get("Time").Int()
			if nanos <= seen {
				continue
			}
			r.tasks[subject] = max(r.tasks[subject], nanos)
			line.Time = time.Unix(0, nanos).UTC()
			if err := r.give(line, clientLines(subject, e)); err != nil {
				return err
			}
		}
	}
	return nil
}

// clientLines returns what a client logs for a task event.
func clientLines(subject string, event gjson.Result) string {
	const header = "[INFO]  client.alloc_runner.task_runner: "
	kind := event.Get("Type").Str
	text := fmt.Sprintf("%sTask event: %s type=%s msg=%s failed=%t\n",
		header, subject, quote(kind), quote(event.Get("DisplayMessage").Str), event.Get("FailsTask").Bool())
	reason := quote(event.Get("RestartReason").Str)
	switch kind {
	case "Restarting":
		delay := time.Duration(event.Get("StartDelay").Int())
		return fmt.Sprintf("%srestarting task: %s reason=%s delay=%s\n%s", header, subject, reason, delay, text)
	case "Not Restarting":
		return fmt.Sprintf("%snot restarting task: %s reason=%s\n%s", header, subject, reason, text)
	}
	return text
}

// quote writes a value as hclog does.
func quote(value string) string {
	if value == "" || strings.ContainsFunc(value, func(r rune) bool { return r < '-' || r > '~' }) {
		return strconv.Quote(value)
	}
	return value
}
