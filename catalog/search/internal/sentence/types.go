package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
)

// readType reads a kind of place, or a word such as "compartido" alone. "Una habitación" may also count bedrooms.
func (p *parser) readType(i int) {
	typ, answers := p.items[i].typ, []answer{asked, ignored, preferred, refused}
	switch {
	case p.has(i, shared) && (p.at(i-1).topic == typeTopic || p.at(i+1).typ != ""):
		return
	case p.has(i, shared):
		typ, answers = catalog.SharedRoom, []answer{ignored, refused, asked}
	case p.has(i, bedrooms):
		answers = append(answers, justOne, forEach)
	}
	v := p.askOfThing(typeTopic, i, i, answers...)
	if p.has(i-1, shared) || p.has(i+1, shared) && !p.is(i+1, shareTag) {
		isWhole := typ != catalog.Room && typ != catalog.SharedRoom
		typ = catalog.SharedRoom
		if isWhole && v.answer != refused {
			typ = catalog.Room // "un piso compartido"
		}
	}
	switch v.answer {
	case justOne, forEach:
		p.readUncounted(i, v)
		return
	case ignored:
		p.ignore(i, v.isSure)
	case preferred:
		p.PreferredTypes, p.Softened = append(p.PreferredTypes, typ), append(p.Softened, p.span(i, i))
	case refused:
		p.NotTypes = append(p.NotTypes, typ)
		if !v.isSure {
			p.Guessed.Refusals = append(p.Guessed.Refusals, p.span(i, i))
		}
	default:
		p.Types = append(p.Types, typ)
		p.doubt(v, i, i)
	}
	p.use(i, i)
}

// settleTypes drops what says nothing more: "a whole place" beside "a flat", and "no rooms" beside it.
func (p *parser) settleTypes() {
	isRoom := func(t catalog.Type) bool { return t == catalog.Room || t == catalog.SharedRoom }
	isEntire := func(t catalog.Type) bool { return t == catalog.Entire }
	if slices.ContainsFunc(p.Types, func(t catalog.Type) bool { return !isRoom(t) && !isEntire(t) }) {
		p.Types = slices.DeleteFunc(p.Types, isEntire)
	}
	if slices.Contains(p.Types, catalog.Entire) && !slices.ContainsFunc(p.Types, isRoom) {
		p.NotTypes = slices.DeleteFunc(p.NotTypes, isRoom)
	}
}
