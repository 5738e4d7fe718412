package main

import (
	"log/slog"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/vidriera/storefront-mcp/mcpserver"
)

// usualGarbage is how much a heap may grow between collections.
const usualGarbage = 32 << 20

// manageMemory keeps the process within its container's limit, and its garbage in proportion.
// GOMEMLIMIT and GOGC, where they are set, come first.
func manageMemory(logger *slog.Logger) {
	// The rest of the limit is for what Go does not count: the program itself, SQLite and sockets.
	if _, err := memlimit.Set(memlimit.WithRatio(0.8)); err != nil {
		logger.Debug("no memory limit was found", "error", err)
	}
	if os.Getenv("GOGC") == "" {
		paceCollector(0)
	}
}

// releaseMemory gives back what loading a catalog left behind, which an idle server would keep for minutes.
func releaseMemory(server *mcpserver.Server) {
	server.AwaitIndex()
	if metric("/gc/heap/allocs:bytes") > usualGarbage { // or else it would only hold up the first call
		debug.FreeOSMemory()
	}
}

func metric(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// paceCollector suits the collector to all that it must read, now and after each collection.
func paceCollector(was int) {
	percent := garbagePercent(metric("/gc/heap/live:bytes") + metric("/gc/scan/stack:bytes") + metric("/gc/scan/globals:bytes"))
	if percent != was {
		debug.SetGCPercent(percent)
	}
	runtime.AddCleanup(new(*byte), paceCollector, percent) // garbage at once, so the next collection runs this
}

// garbagePercent says by how much a heap may grow before it is collected. Go lets every heap double,
// which collects a small one every few dozen calls, and takes a large one's size over again.
// Each collection reads the whole heap, so a very large one still grows by 8%.
func garbagePercent(live uint64) int {
	return int(min(max(100*usualGarbage/max(live, 1), 8), 800))
}
