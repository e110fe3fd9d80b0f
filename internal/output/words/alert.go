package words

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/rules"
)

// unnamedHost is the host of a log that names none.
const unnamedHost = "local"

// Host returns what a sentence calls a host.
func Host(name string) string {
	if name == unnamedHost {
		return "this host"
	}
	return name
}

// Place names what an alert is about, as in "worker-1 (nomad, task=web)".
func Place(a rules.Alert) string {
	host := Host(cmp.Or(a.Labels["host"], "fleet-wide"))
	var details []string
	if product := a.Labels["product"]; product != "" {
		details = append(details, product)
	}
	for _, name := range slices.Sorted(maps.Keys(a.Labels)) {
		if name != "host" && name != "product" && a.Labels[name] != "" {
			details = append(details, name+"="+a.Labels[name])
		}
	}
	if len(details) == 0 {
		return host
	}
	return host + " (" + strings.Join(details, ", ") + ")"
}

// Citation names the file and line of a record.
func Citation(record rules.Evidence) string {
	if record.Line == 0 {
		return printable.Line(record.Source)
	}
	return fmt.Sprintf("%s:%d", printable.Line(record.Source), record.Line)
}
