package booking

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Offer is a priced stay, which no later change to the catalog alters. Stores keep it as JSON
// that older versions also read, so fields may only be added.
type Offer struct {
	Catalog  string       `json:"catalog"`
	Listing  string       `json:"listing"`
	Title    string       `json:"title"`
	Place    string       `json:"place,omitempty"`
	CheckIn  catalog.Date `json:"checkIn"`
	CheckOut catalog.Date `json:"checkOut"`
	Guests   int          `json:"guests"` // adults and children
	Children int          `json:"children,omitempty"`
	Infants  int          `json:"infants,omitempty"`
	Pets     int          `json:"pets,omitempty"`
	Quote    Quote        `json:"quote"`
}

// Quote is the itemised price of a stay.
type Quote struct {
	Nights int            `json:"nights"`
	Lines  []Line         `json:"lines"`
	Total  catalog.Amount `json:"total"`
	Code   string         `json:"currency"`
	Digits int            `json:"digits"`
	Symbol string         `json:"symbol,omitempty"`

	IncludedTaxes []Line         `json:"includedTaxes,omitempty"` // already inside the lines
	Deposit       catalog.Amount `json:"deposit,omitempty"`
	Estimate      bool           `json:"estimate,omitempty"`
}

// Line is one row of a quote. A discount is negative.
type Line struct {
	Label  Text           `json:"label"`
	Amount catalog.Amount `json:"amount"`
	Tax    bool           `json:"tax,omitempty"`
}

// Text is a phrase as it read in each language when it was stored. Unlike a message's key, it
// stays readable whatever becomes of the message files.
type Text map[words.Lang]string

// NewText words a phrase in some languages, as a shop with a locale does.
func NewText(phrase words.Phrase, locale words.Lang, langs ...words.Lang) Text {
	text := Text{}
	for _, lang := range langs {
		text[lang.Base()] = phrase.In(locale.For(lang))
	}
	return text
}

// In returns the text in a language, or in English if that language came later.
func (t Text) In(lang words.Lang) string { return cmp.Or(t[lang.Base()], t[words.English]) }

// NewOffer prices a dated trip.
func NewOffer(meta *catalog.Meta, l *catalog.Listing, t catalog.Trip) Offer {
	return Offer{
		Catalog:  meta.ID,
		Listing:  l.ID,
		Title:    TitleOf(l),
		Place:    catalog.Clip(l.Place(), 100),
		CheckIn:  t.CheckIn,
		CheckOut: t.Stay().To,
		Guests:   max(t.Guests(), 1),
		Children: t.Children,
		Infants:  t.Infants,
		Pets:     t.Pets,
		Quote:    NewQuote(meta, meta.Quote(l, t), words.Languages()...),
	}
}

// NewQuote itemises a quote, with its labels in some languages.
func NewQuote(meta *catalog.Meta, q catalog.Quote, langs ...words.Lang) Quote {
	worded := func(lines []catalog.Line) (stored []Line) {
		for _, line := range lines {
			stored = append(stored, Line{NewText(line.Label, meta.Locale, langs...), line.Amount, line.Tax})
		}
		return stored
	}
	c := meta.Currency
	return Quote{
		Nights: q.Nights, Lines: worded(meta.Lines(q)), Total: q.Total, Code: c.Code, Digits: c.Digits, Symbol: c.Symbol,
		IncludedTaxes: worded(meta.IncludedTaxes(q)), Deposit: q.Deposit, Estimate: q.Estimate,
	}
}

// Currency returns the currency as it was when the quote was made.
func (q Quote) Currency() catalog.Currency {
	return catalog.Currency{Code: q.Code, Digits: q.Digits, Symbol: q.Symbol}
}

// Stay returns the offer's nights.
func (o Offer) Stay() catalog.Range { return catalog.Range{From: o.CheckIn, To: o.CheckOut} }

// Trip returns the trip that was priced.
func (o Offer) Trip() catalog.Trip {
	party := catalog.Party{Adults: o.Guests - o.Children, Children: o.Children, Infants: o.Infants, Pets: o.Pets}
	return catalog.Trip{Party: party}.On(o.Stay())
}

// maxName keeps a catalog and a listing id together within a PostgreSQL index entry.
const maxName = 1000

func (o Offer) validate() error {
	for _, name := range [...]string{o.Catalog, o.Listing} {
		if name == "" || len(name) > maxName || !utf8.ValidString(name) || strings.ContainsRune(name, 0) {
			return fmt.Errorf("%w: catalog and listing ids are text of 1 to %d bytes", ErrInvalid, maxName)
		}
	}
	if nights := o.Stay().Nights(); nights < 1 || nights > catalog.MaxNights {
		return fmt.Errorf("%w: a stay is from 1 to %d nights", ErrInvalid, catalog.MaxNights)
	}
	return nil
}

// TitleOf returns as much of a listing's title as a booking keeps.
func TitleOf(l *catalog.Listing) string { return catalog.Clip(l.Title, 200) }
