package sinks_test

import (
	"context"
	"log"
	"os"

	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/sinks"
)

func Example() {
	var sink sinks.Sink = sinks.NewJSONLines(os.Stdout)
	err := sink.Send(context.Background(), []rules.Alert{{
		ID:       "1",
		Rule:     "disk-full",
		Kind:     "match",
		Severity: rules.Critical,
		Status:   rules.Firing,
		Labels:   map[string]string{"host": "n1"},
		Summary:  "The disk is full",
		Count:    1,
		Evidence: []rules.Evidence{{Source: "consul.log", Text: "no space left"}},
	}})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"id":"1","rule":"disk-full","kind":"match","severity":"critical","status":"firing","labels":{"host":"n1"},"summary":"The disk is full","count":1,"evidence":[{"source":"consul.log","text":"no space left"}]}
}
