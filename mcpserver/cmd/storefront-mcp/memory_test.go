package main

import "testing"

func TestGarbageIsInProportionToTheHeap(t *testing.T) {
	for liveMiB, want := range map[uint64]int{0: 200, 4: 200, 5: 160, 12: 100, 64: 100, 128: 50, 256: 25, 4096: 25} {
		if got := garbagePercent(liveMiB << 20); got != want {
			t.Errorf("with %d MiB in use, the heap may grow by %d%%, want %d%%", liveMiB, got, want)
		}
	}
}
