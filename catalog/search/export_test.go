package search

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Understand returns a request as explicit arguments, and all its notes, with no search made. The
// judge, if any, answers the questions about its sentence. It is not safe for concurrent use.
func (ix *Index) Understand(req Request, today catalog.Date, judge sentence.Judge) (Request, []words.Message, error) {
	ix.reader.Judge = judge
	defer func() { ix.reader.Judge = nil }()
	s, err := ix.read(&req, today)
	if err != nil {
		return Request{}, nil, err
	}
	defer s.finish()
	return s.request(&s.query), mapped(s.notes, func(n note) words.Message { return n.message }), nil
}
