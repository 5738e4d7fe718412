package source

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// CheckSettings validates settings, as YAML or JSON, exactly as a load does, so that a form and a
// file obey the same rules. The error is a [words.Phrase] that names the key at fault.
func CheckSettings(text []byte) ([]Problem, error) {
	ld := &loader{report: &Report{}}
	err := ld.readSettings(context.Background(), table.InMemory("", text))
	return ld.report.Problems, err
}

// priceSettings are the settings that go into each listing, or that wait for the currency.
type priceSettings struct {
	taxes    table.Cell
	defaults map[string]table.Cell // by field
	seasons  namedSeasons
}

// shopTerms is what the settings and the meta say of the prices of all listings.
type shopTerms struct {
	meta     catalog.Meta
	defaults map[string]table.Cell
	seasons  namedSeasons
}

// till returns a reader of amounts. Until the currency is known, they are only checked, to as many
// decimals as any has.
func till(currency catalog.Currency) value.Till {
	if currency.Code == "" {
		currency.Digits = 2
	}
	return value.Till{Currency: currency}
}

// terms returns the catalog file's meta under the settings, in the currency as far as it is known.
func (ld *loader) terms() (shopTerms, error) {
	t := shopTerms{meta: ld.meta, defaults: ld.settings.defaults, seasons: ld.namedSeasons()}
	ld.settings.applyTo(&t.meta)
	if t.defaults == nil {
		t.defaults = ld.inMeta.defaults
	}
	if written := cmp.Or(ld.settings.taxes.Text, ld.inMeta.taxes.Text); written != "" {
		var err error
		if t.meta.Taxes, _, err = parseTaxes(table.Cell{Text: written}, till(ld.currency)); err != nil {
			return t, fault.At("taxes", err)
		}
	}
	return t, nil
}

// checkTerms validates the settings that depend on others.
func (ld *loader) checkTerms() error {
	t, err := ld.terms()
	if err != nil || t.defaults == nil {
		return err
	}
	// The defaults are read as the only values of a listing.
	var problems fault.Log
	d := draft{listingReader: new(newListingReader("", lessons{}))}
	d.prices.shopTerms = t
	cells := []table.Cell{{Text: "1"}}
	one := []header.Column{{}}
	d.add(&row{Record: table.Record{Cells: cells}, layout: header.Layout{"id": one, "title": one, "price": one}, problems: &problems, defaults: t.defaults}, ld.currency)
	for _, p := range problems.List() {
		if p.Kind != fault.UndatedSeason.Code { // a sheet may yet date it
			return fault.At("defaults", fault.UnreadableAs(p))
		}
	}
	return nil
}

// namedSeasons returns the seasons of the settings, and those of the meta and the sheet that they
// do not name.
func (ld *loader) namedSeasons() namedSeasons {
	all := namedSeasons{}
	for _, some := range [...]namedSeasons{ld.sheets.named, ld.inMeta.seasons, ld.settings.seasons} {
		maps.Copy(all, some)
	}
	return all
}

func (s *settings) readTaxes(c table.Cell, p *fault.Log) error {
	_, tiny, err := parseTaxes(c, till(catalog.Currency{}))
	if tiny != "" {
		p.Add("taxes", fault.TinyPercent, false, 0, tiny)
	}
	s.taxes = c
	return err
}

// ownFields are those that cannot be the same for all listings.
var ownFields = []string{
	"id", "title", "price", "seasonPrice", "seasonRule", "calendarRates", "calendars", "blocked", "unknown",
	"currency", "amenity", "location", "inactive", "state", "taxIncluded",
}

func (s *settings) readDefaults(c table.Cell, _ *fault.Log) error {
	s.defaults = map[string]table.Cell{}
	var object table.JSONReader
	for key, cell := range object.Members(c.Text) {
		field := vocab.Meaning("listing", key)
		if _, twice := s.defaults[field]; twice {
			return fault.Refuse("set-twice", "key", field)
		}
		if field == "" || slices.Contains(ownFields, field) {
			return fault.Refuse("unknown-default", "key", fault.Quote(key))
		}
		cell.Text = strings.TrimSpace(cell.Text)
		s.defaults[field] = cell
	}
	if !object.Valid {
		return fault.Refuse("not-defaults")
	}
	return nil
}

// readSeasons reads {alta: "15 dic - 15 abr"}, or [{name: alta, from: 12-15, to: 04-16}].
func (s *settings) readSeasons(c table.Cell, _ *fault.Log) error {
	objects, ok := value.Objects(c, "dates")
	if !ok || len(objects) > table.MaxRates {
		return fault.Refuse("not-seasons")
	}
	s.seasons = namedSeasons{}
	for _, members := range objects {
		name, periods, err := readSeason(members)
		if err != nil {
			return err
		}
		s.seasons.add(name, periods)
	}
	return nil
}

func readSeason(members []value.Member) (name string, periods []value.Period, err error) {
	keys := map[string]table.Cell{}
	for _, m := range members {
		key := vocab.Meaning("key", m.Key)
		if !slices.Contains([]string{"name", "dates", "from", "to"}, key) {
			return "", nil, fault.Refuse("not-seasons")
		}
		keys[key] = m.Cell
	}
	name = value.Line(keys["name"].Text)
	var dates value.DateReader
	var f *fault.Kind
	switch written := keys["dates"]; {
	case written.Kind == table.JSONCell && written.Text[0] == '{':
		periods, err = readSeasonDates([]table.Cell{written})
	case written.Kind == table.JSONCell:
		periods, err = readSeasonDates(slices.Collect(new(table.JSONReader).Items(written.Text)))
	case written.Text != "":
		periods, f = dates.OnlyPeriods(written.Text, false)
	default:
		periods = make([]value.Period, 1)
		periods[0], f = dates.JSONPeriod(keys["from"], keys["to"])
	}
	if f != nil {
		err = fault.Unreadable(cmp.Or(name, "dates"), f, keys["dates"].Text+strings.TrimSpace(keys["from"].Text+" "+keys["to"].Text))
	}
	return name, periods, err
}

func readSeasonDates(items []table.Cell) (all []value.Period, err error) {
	for _, item := range items {
		members := []value.Member{{Key: "dates", Cell: item}}
		if item.Kind == table.JSONCell {
			members, _ = value.Members(item)
		}
		_, periods, err := readSeason(members)
		if err != nil {
			return nil, err
		}
		all = append(all, periods...)
	}
	return all, nil
}

func weekendNights(c table.Cell, _ *fault.Log) (catalog.Weekdays, error) {
	nights, f := value.Weekdays(c)
	if f != nil || nights == 0 {
		return 0, fault.Refuse("not-a-weekend", "text", fault.Quote(c.Text))
	}
	return nights, nil
}

func childUnder(c table.Cell, _ *fault.Log) (int, error) {
	const youngest, oldest = 3, 21
	age, f := value.Nights(c)
	if f != nil || age < youngest || age > oldest {
		return 0, fault.Refuse("not-an-age", "text", fault.Quote(c.Text), "least", youngest, "most", oldest)
	}
	return age, nil
}

func exchangeRates(c table.Cell, _ *fault.Log) (map[string]float64, error) {
	members, ok := value.Members(c)
	if !ok {
		return nil, fault.Refuse("not-exchange-rates")
	}
	rates := map[string]float64{}
	for _, m := range members {
		currency, err := catalog.ParseCurrency(m.Key)
		rate, ok := value.Decimal(m.Cell)
		if err != nil || !ok || rate <= 0 || math.IsInf(rate, 0) {
			return nil, fault.Refuse("not-exchange-rates")
		}
		rates[currency.Code] = rate
	}
	return rates, nil
}
