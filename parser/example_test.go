package parser_test

import (
	"fmt"
	"strings"
	"time"

	"github.com/tocsin/tocsin/parser"
)

func Example() {
	const log = `Mar  1 11:00:00 web-1 vault[812]: 2024-03-01T10:00:00.100Z [ERROR] core: failed to unseal:
Mar  1 11:00:00 web-1 vault[812]:   error=
Mar  1 11:00:00 web-1 vault[812]:   | no stored keys
Mar  1 11:00:07 web-1 systemd[1]: vault.service: Main process exited`

	p := parser.New(parser.Options{Source: "syslog"}, func(e *parser.Event) {
		fmt.Println(e.Time.Format(time.DateTime), e.Host, e.Product, e.Message)
		if cause, ok := e.Field("error"); ok {
			fmt.Println("  because:", cause)
		}
	})
	for i, text := range strings.Split(log, "\n") {
		p.Add(parser.Line{Text: text, Number: i + 1})
	}
	p.Flush()
	// Output:
	// 2024-03-01 10:00:00 web-1 vault failed to unseal
	//   because: no stored keys
	// 2024-03-01 10:00:07 web-1 vault vault.service: Main process exited
}
