package source

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
)

// A listing has only nightly prices. A price by the week or the month becomes a discount where
// there is a nightly one too, and is else spread over its nights.

var besideDiscount = regexp.MustCompile(`(?i)^[-−] ?| (?:off|dto\.?|(?:de )?desc(?:\.|uento)?)$`)

func (d *draft) readDiscount(field string) catalog.Percent {
	return stated(d, field, func(c table.Cell, h *heading) (catalog.Percent, *fault.Kind) {
		if h.Has(term.Factor) {
			return value.Factor(c)
		}
		c.Text = besideDiscount.ReplaceAllString(c.Text, "")
		p, doubtful, f := value.Percent(c)
		if doubtful {
			d.row.complain(field, fault.TinyPercent, c.Text)
			d.Estimate = d.Estimate || !d.prices.json
		}
		return p, f
	})
}

// settleDiscounts finds the discounts that give the weekly and monthly prices. Seasons share them.
func (d *draft) settleDiscounts(base value.Tariff, seasons []value.Tariff) {
	d.WeeklyDiscount, d.MonthlyDiscount = d.readDiscount("weeklyDiscount"), d.readDiscount("monthlyDiscount")
	var weekly []catalog.Percent
	if !base.Night.IsZero() && !base.Week.IsZero() {
		weekly = append(weekly, discountTo(d.weekOfNights(base), base.Week.Amount))
	}
	for i, s := range seasons {
		switch {
		case s.Night.IsZero() || s.Week.IsZero():
		case cmp.Or(s.MinNights, base.MinNights) >= value.WeekNights: // nobody pays its nightly price
			seasons[i].Night, seasons[i].Weekend = value.Price{}, value.Price{}
		default:
			weekly = append(weekly, discountTo(d.weekOfNights(s), s.Week.Amount))
		}
	}
	d.WeeklyDiscount = d.oneDiscount("weeklyPrice", d.WeeklyDiscount, weekly...)
	if !base.Month.IsZero() && base.HasPrice() {
		week := cmp.Or(d.weekOfNights(base), beforeDiscount(base.Week.Amount, d.WeeklyDiscount))
		d.MonthlyDiscount = d.oneDiscount("monthlyPrice", d.MonthlyDiscount, discountTo(week*value.MonthNights/value.WeekNights, base.Month.Amount))
	}
}

// oneDiscount returns the stated discount, or else the least of those that prices imply.
func (d *draft) oneDiscount(field string, stated catalog.Percent, implied ...catalog.Percent) catalog.Percent {
	const rounding = catalog.WholePercent / 2000
	if len(implied) == 0 {
		return stated
	}
	least, most := slices.Min(implied), slices.Max(implied)
	chosen := cmp.Or(stated, least)
	if chosen-least > rounding || most-chosen > rounding {
		d.doubt(d.row.column(field), fault.UnevenWeeks, "")
	}
	return chosen
}

func (d *draft) weekOfNights(t value.Tariff) catalog.Amount {
	weekend := catalog.Amount(len(d.prices.meta.Weekend().Days()))
	if t.Night.IsZero() {
		return 0
	}
	return t.Night.Amount*(value.WeekNights-weekend) + cmp.Or(t.Weekend.Over(t.Night.Amount), t.Night.Amount)*weekend
}

// discountTo returns the roundest discount that brings an amount down to a price.
func discountTo(full, price catalog.Amount) catalog.Percent {
	if price >= full {
		return 0
	}
	exact := float64(full-price) / float64(full) * catalog.WholePercent
	var p catalog.Percent
	for step := 10_000.0; step >= 1; step /= 10 {
		p = min(catalog.Percent(math.Round(exact/step)*step), catalog.WholePercent-1)
		if full-p.Of(full) == price {
			break
		}
	}
	return p
}

func beforeDiscount(price catalog.Amount, discount catalog.Percent) catalog.Amount {
	return catalog.Amount(min(math.Round(float64(price)*catalog.WholePercent/float64(catalog.WholePercent-discount)), float64(catalog.MaxAmount)))
}

// splitWeek spreads a price over seven nights. The weekend's take what is left over, a few cents,
// so that any whole week comes to exactly that price.
func splitWeek(week catalog.Amount, weekend catalog.Weekdays) (price, weekendPrice catalog.Amount) {
	even, nights := (week+value.WeekNights-1)/value.WeekNights, catalog.Amount(len(weekend.Days()))
	for price = even; price > 0 && even*value.WeekNights != week; price-- {
		if rest := week - price*(value.WeekNights-nights); rest > 0 && rest%nights == 0 {
			return price, rest / nights
		}
	}
	return even, 0
}

// leastNights returns the shortest stay that a tariff has a price for, or 0 if it has a nightly one.
func leastNights(t value.Tariff) int {
	switch {
	case !t.Night.IsZero():
	case !t.Week.IsZero():
		return value.WeekNights
	case !t.Month.IsZero():
		return value.MonthNights
	}
	return 0
}

// wholePeriods returns the minimum stay where prices are only by the week or the month.
func (d *draft) wholePeriods(stated, period int) int {
	if stated > 0 && stated < min(period, catalog.MonthlyNights) {
		d.doubt(d.row.column("minNights"), fault.ShortStay, "")
	}
	return cmp.Or(stated, period)
}

// assumeWeeks takes the prices that name no length as weekly, in a row whose others all are.
func assumeWeeks(base value.Tariff, seasons []value.Tariff) {
	isWeekly := func(t value.Tariff) bool { return t.Night.IsZero() && !t.Week.IsZero() }
	if !base.Night.IsZero() || !isWeekly(base) && !slices.ContainsFunc(seasons, isWeekly) {
		return
	}
	for i, s := range seasons {
		if s.Week.IsZero() && !s.Night.Has(term.Night|term.Extra) {
			seasons[i].Week, seasons[i].Night = s.Night, value.Price{}
		}
	}
}
