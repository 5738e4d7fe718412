package value

import (
	"regexp"
	"sync"
)

// lazyPattern compiles an expression at its first use. One that ignores case across all letters
// takes up to a millisecond, which every start would pay whatever its catalog holds.
func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
