package main

import "testing"

func TestGarbageIsInProportionToTheHeap(t *testing.T) {
	for liveMiB, want := range map[uint64]int{0: 800, 4: 800, 8: 400, 32: 100, 64: 50, 256: 12, 4096: 8} {
		if got := garbagePercent(liveMiB << 20); got != want {
			t.Errorf("with %d MiB in use, the heap may grow by %d%%, want %d%%", liveMiB, got, want)
		}
	}
}
