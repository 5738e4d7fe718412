package value

import (
	"regexp"
	"sync"
)

// lazyPattern compiles an expression at its first use. Together they take milliseconds, which
// every start would pay whatever its catalog holds.
func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
