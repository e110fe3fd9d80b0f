package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// These are what the Go runtime may hold in each command. The program's own code takes about 20 MiB more, and
// the totals stay within the 64 MiB of a scan and the 256 MiB of a watch.
const (
	scanMemory  = 42 << 20
	watchMemory = 210 << 20
)

// holdMemory has the collector keep within a budget, where by default it lets the heap double. A fixed limit
// would have it run without pause once the live data came near, so the limit stays a quarter above that data.
// Whoever sets GOGC or GOMEMLIMIT has chosen otherwise.
func holdMemory(budget int64) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	// The limit also covers stacks and the collector's own tables.
	const overhead = 8 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(max(budget, int64(live[0].Value.Uint64())*5/4+overhead))
	// Nothing refers to this object, so the next collection calls the function again.
	runtime.AddCleanup(new(*byte), holdMemory, budget)
}
