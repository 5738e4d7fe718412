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
	debug.FreeOSMemory()
}

// paceCollector suits the collector to the heap that is in use, now and after each collection.
func paceCollector(was int) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := garbagePercent(live[0].Value.Uint64())
	if percent != was {
		debug.SetGCPercent(percent)
	}
	runtime.AddCleanup(new(*byte), paceCollector, percent) // garbage at once, so the next collection runs this
}

// garbagePercent says by how much a heap may grow before it is collected. Go lets every heap double,
// which collects a small one every few dozen calls, and takes a large one's size over again.
func garbagePercent(live uint64) int {
	const least, plenty = 24 << 20, 64 << 20
	percent := 100 * min(max(live, least), plenty) / max(live, 1)
	return int(min(max(percent, 25), 400))
}
