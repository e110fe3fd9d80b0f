package rules_test

import (
	"fmt"
	"log"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

func Example() {
	set, err := rules.Load(rules.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	engine := rules.NewEngine(set)
	p := parser.New(parser.Options{Source: "nomad.log", Host: "nomad-1"}, func(e *parser.Event) {
		for _, alert := range engine.Observe(e) {
			fmt.Println(alert.Severity, alert.Summary)
		}
	})
	p.Add(parser.Line{Text: "2024-03-01T00:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=384h0m0s"})
	p.Add(parser.Line{Text: "2024-03-17T00:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=192h0m0s"})
	p.Flush()
	// Output: warning Nomad's Vault token on nomad-1 cannot be renewed past 2024-04-02 00:00:00 UTC
}

func ExampleMask() {
	fmt.Println(rules.Mask("GET /v1/kv/app?token=7c1e52d4-9b0a-4f63-8d27-e5a9c3b1f048 accessorID=2f6d"))
	// Output: GET /v1/kv/app?token=[masked] accessorID=2f6d
}
