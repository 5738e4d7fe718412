package main

import "testing"

func TestGarbageIsInProportionToTheHeap(t *testing.T) {
	for liveMiB, want := range map[uint64]int{0: 400, 4: 400, 5: 400, 12: 200, 64: 100, 128: 50, 256: 25, 4096: 25} {
		if got := garbagePercent(liveMiB << 20); got != want {
			t.Errorf("with %d MiB in use, the heap may grow by %d%%, want %d%%", liveMiB, got, want)
		}
	}
}
