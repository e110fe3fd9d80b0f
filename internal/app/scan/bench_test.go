package scan

import (
	"os"
	"testing"

	"github.com/tocsin/tocsin/rules"
)

// BenchmarkFile is for profiles: TOCSIN_BENCH_LOG=fleet.log go test -run '^$' -bench File -cpuprofile cpu.out
func BenchmarkFile(b *testing.B) {
	set, err := rules.Load(rules.LoadOptions{})
	if err != nil {
		b.Fatal(err)
	}
	path := os.Getenv("TOCSIN_BENCH_LOG")
	if path == "" {
		path = "../../../testdata/incidents"
	}
	for b.Loop() {
		result, err := Run(b.Context(), set, Options{Paths: []string{path}})
		if err != nil {
			b.Fatal(err)
		}
		b.SetBytes(result.Stats.Bytes)
	}
}
