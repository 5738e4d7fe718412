package vocab

import (
	"slices"
	"strings"
	"testing"
)

func TestNoNameHasTwoMeanings(t *testing.T) {
	var section string
	for line := range strings.Lines(namesFile + termsFile) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "[") {
			section = strings.Trim(line, "[]")
		} else if want, others, ok := strings.Cut(line, ":"); ok && !strings.HasPrefix(line, "# ") {
			for _, text := range slices.DeleteFunc(strings.Split(want+","+others, ","), func(s string) bool { return s == "" }) {
				if got := Meaning(section, text); got != want || Key(text) == "" {
					t.Errorf("[%s] %q is listed for %s but means %q", section, text, want, got)
				}
			}
		}
	}
}
