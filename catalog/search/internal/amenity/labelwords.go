package amenity

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// class is a line of labelwords.txt.
type class string

const (
	elsewhere  class = "elsewhere"  // the thing is not at the listing
	linking    class = "linking"    // makes an amenity describe the noun before it: "toallas de alberca"
	granting   class = "granting"   // unless the noun is one of these: "acceso a la alberca"
	accessory  class = "accessory"  // a noun that the amenity before it only describes: "pool towels"
	following  class = "following"  // may follow an English amenity, which is still the subject
	narrowing  class = "narrowing"  // one kind of the amenity
	limiting   class = "limiting"   // a condition that a traveller would want to know
	twoWheeled class = "twoWheeled" // is no car
	small      class = "small"      // limits the size of a dog
	assisting  class = "assisting"  // an animal that is no pet
	warmed     class = "warmed"     // the months that follow are only those in which it is heated
	opening    class = "opening"    // the months that follow are those in which it is open
	ending     class = "ending"     // the month that follows is only the last
)

//go:embed labelwords.txt
var labelWordsFile string

var classes = sync.OnceValue(func() map[string][]class {
	byKey := map[string][]class{}
	for row := range text.Rows(labelWordsFile, 2) {
		for _, word := range text.List(row[1]) {
			key := text.Split(word)[0].Key
			byKey[key] = append(byKey[key], class(row[0]))
		}
	}
	return byKey
})

// has reports whether any of some tokens is of a class.
func has(tokens []text.Token, c class) bool {
	return slices.ContainsFunc(tokens, func(t text.Token) bool { return slices.Contains(classes()[t.Key], c) })
}
