package search_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func sampleRequests(t testing.TB) (requests []search.Request) {
	file, err := os.ReadFile("testdata/sample.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		if !strings.ContainsRune("\t\n#", rune(line[0])) {
			requests = append(requests, parseRequest(t, strings.TrimSpace(line)))
		}
	}
	return requests
}

func FuzzText(f *testing.F) {
	for i, req := range sampleRequests(f) {
		f.Add(req.Query+req.Location+req.Near, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, argument uint8) { checkText(t, text, argument) })
}

// TestShuffledWords reaches parts of the grammar that changing bytes seldom does.
func TestShuffledWords(t *testing.T) {
	var pieces []string
	for _, req := range sampleRequests(t) {
		words := strings.Fields(req.Query + req.Location + req.Near)
		for i := range words {
			pieces = append(pieces, words[i], strings.Join(words[i:min(i+3, len(words))], " "))
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 20 {
			text := make([]string, 1+random.IntN(7))
			for i := range text {
				text[i] = pieces[random.IntN(len(pieces))]
			}
			checkText(t, strings.Join(text, " "), uint8(random.IntN(16)))
		}
	})
}

// checkText puts a text in one of the arguments that take text. The answer must be a refusal, or
// else consistent, clean and small.
func checkText(t failer, text string, argument uint8) {
	req := []search.Request{
		{Query: text}, {Location: text}, {Near: text}, {Query: text}, {Type: text}, {Prefer: strings.Split(text, ",")},
		{Amenities: strings.Split(text, ",")}, {Exclude: strings.Split(text, ",")},
	}[argument%8]
	req.Lang = words.Languages()[argument/8%2]
	if _, err := sampleIndex().Search(req, now); err != nil {
		if _, ok := errors.AsType[*catalog.Refusal](err); !ok {
			t.Fatalf("%v is no refusal", err)
		}
		return
	}
	r := checkConsistent(t, sampleIndex(), req, now)
	for _, line := range append(notes(r), r.Understood.Summary) {
		if len(line) > 300 || !utf8.ValidString(line) || line != catalog.Clean(line) {
			t.Fatalf("%q is long or unclean", line)
		}
	}
	if echo, _ := json.Marshal(r.Understood.Request); len(echo) > 1000 {
		t.Fatalf("the request is repeated as %d bytes: %s", len(echo), echo)
	}
}
