package header

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Choice is a column that lost a field to another.
type Choice struct {
	Field, Winner, Loser string
	// Reason is settings, currency, private, for-guests, cost, door-code, name or order.
	Reason string
}

// choose keeps the columns that fill a field: the best one, unless it is a list.
func (m *Matcher) choose(l Layout, field string, rows []table.Record) error {
	cols := l[field]
	for i, col := range cols {
		if col.standing == doorCode && areLabels(col, rows) {
			cols[i].standing = ordinary
		}
	}
	if m.Kinds[field].Has(List) {
		l[field] = slices.DeleteFunc(cols, func(col Column) bool { return !col.fills() })
		return nil
	}
	if field == "id" && slices.ContainsFunc(cols, func(col Column) bool { return col.fills() && !repeats(col, rows) }) {
		cols = slices.DeleteFunc(cols, func(col Column) bool { return col.isRoomName() && repeats(col, rows) })
	}
	slices.SortStableFunc(cols, m.compare)
	best := cols[0]
	if !best.fills() {
		delete(l, field)
		return nil
	}
	l[field] = cols[:1]
	if best.standing == doorCode {
		m.DoorCode = best.Header
	}
	for _, loser := range cols[1:] {
		choice := Choice{field, best.Header, loser.Header, m.reason(best, loser)}
		if choice.Reason == "order" && (m.Kinds[field].Has(Money) || slices.Contains(m.Needed, field)) {
			return fault.Refuse("two-columns", "first", fault.Quote(best.Header), "second", fault.Quote(loser.Header), "field", field)
		}
		if !m.chosen[choice] && len(m.Choices) < table.MaxColumns {
			m.chosen[choice], m.Choices = true, append(m.Choices, choice)
		}
	}
	return nil
}

func (m *Matcher) compare(a, b Column) int {
	last := func(is bool) int {
		if is {
			return 1
		}
		return 0
	}
	return cmp.Or(last(!a.fills())-last(!b.fills()), last(m.isForeign(a))-last(m.isForeign(b)), int(a.standing-b.standing), a.Rank-b.Rank)
}

func (m *Matcher) isForeign(col Column) bool {
	return m.currency.Code != "" && !(catalog.Price{Currencies: col.Currencies}).In(*m.currency)
}

func (m *Matcher) reason(winner, loser Column) string {
	switch {
	case m.compare(winner, loser) == 0:
		return "order"
	case m.isForeign(loser) && !m.isForeign(winner):
		return "currency"
	case winner.standing == loser.standing:
		return "name"
	case winner.standing == mapped:
		return "settings"
	case loser.Private:
		return "private"
	case loser.standing == cost:
		return "cost"
	case loser.standing == doorCode:
		return "door-code"
	}
	return "for-guests"
}

// isRoomName reports whether a column could be the id only by a name such as "Unit" or "Room".
func (c Column) isRoomName() bool {
	return c.standing == ordinary && c.Rank >= vocab.Section("listing")["unidad"].Rank
}

// repeats reports whether a third of a column's cells repeat another, as no ids do.
func repeats(col Column, rows []table.Record) bool {
	seen, filled := map[string]bool{}, 0
	for _, rec := range rows {
		if col.Index < len(rec.Cells) && rec.Cells[col.Index].Text != "" {
			seen[rec.Cells[col.Index].Text] = true
			filled++
		}
	}
	return 3*(filled-len(seen)) >= max(filled, 1)
}

// label matches an id such as PDC-01 or A12, which no keypad takes.
var label = regexp.MustCompile(`^\pL{1,12}(?:[-_]\pL+)*[-_]?\d{1,3}\pL?$`)

// areLabels reports whether the cells of a column show that it holds no door codes. A few of them
// may be headings or totals.
func areLabels(col Column, rows []table.Record) bool {
	labels := 0
	for _, rec := range rows {
		if col.Index >= len(rec.Cells) {
			continue
		}
		switch text := strings.TrimSpace(rec.Cells[col.Index].Text); {
		case label.MatchString(text):
			labels++
		case strings.ContainsAny(text, vocab.Digits):
			return false
		}
	}
	return 2*labels > len(rows)
}

// refuseCosts fails if an amount would come from a cost while a column that is not understood may
// hold what is charged: "Costo" beside "Precio Airbnb".
func (m *Matcher) refuseCosts(l Layout, fields []string, rows []table.Record) error {
	for _, field := range fields {
		if len(l[field]) == 0 || l[field][0].standing != cost {
			continue
		}
		for _, other := range l[All] {
			if other.Meaning == "" && !other.Private && m.mayCharge(other, field, rows) {
				return fault.Refuse("cost-or-price", "cost", fault.Quote(l[field][0].Header), "other", fault.Quote(other.Header), "example", example(field, other.Header))
			}
		}
	}
	return nil
}

// mayCharge reports whether a column that is not understood may be what guests pay for a field:
// its header names the field, and either says that it is a price or has amounts below it.
func (m *Matcher) mayCharge(col Column, field string, rows []table.Record) bool {
	if len(col.Header) > vocab.MaxHeaderBytes || m.Knows(col.Header) {
		return false
	}
	h := mark(col.Header)
	named := vocab.Tag(m.Section, h.words)
	namesAnother := slices.ContainsFunc(named, func(f string) bool { return f != field && f != "price" && m.Kinds[f].Has(Money) })
	isNamed := slices.Contains(named, field) || field == "price" && h.has("price")
	onlyForGuests := field == "price" && h.has("guests") && h.without("guests") == "" // "Al público"
	if namesAnother || h.has("cost", "other") || !isNamed && !onlyForGuests {
		return false
	}
	return isNamed && h.has("price", "guests") || slices.ContainsFunc(rows, func(rec table.Record) bool {
		return col.Index < len(rec.Cells) && amount.MatchString(rec.Cells[col.Index].Text)
	})
}

var amount = regexp.MustCompile(`^\s*\p{Sc}?\s*\d\d[\d.,]*\s*\p{Sc}?\s*$|\p{Sc}`)
