package publish

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Settings are those of a settings file, each as the text that was typed. None is empty.
type Settings struct {
	Values  Texts   `json:"values,omitempty"` // by key, with a dot for one inside another: contact.email
	Taxes   []Texts `json:"taxes,omitempty"`
	Seasons []Texts `json:"seasons,omitempty"` // each has a name and dates
}

// Texts are values by their keys in a settings file.
type Texts map[string]string

// Set states a value, or unstates it if it is blank.
func (t Texts) Set(key, value string) {
	delete(t, key)
	if value = strings.TrimSpace(strings.ReplaceAll(value, "\r\n", "\n")); value != "" {
		t[key] = value
	}
}

// With returns a copy of the settings with one value changed.
func (s Settings) With(key, value string) Settings {
	values := Texts{}
	maps.Copy(values, s.Values)
	values.Set(key, value)
	s.Values = values
	return s
}

// JSON returns a settings file, with the meanings of some columns by their headers.
func (s Settings) JSON(columns map[string]string) []byte {
	file := map[string]any{}
	for key, value := range s.Values {
		outer, inner, nested := strings.Cut(key, ".")
		if !nested {
			file[key] = value
			continue
		}
		if file[outer] == nil {
			file[outer] = Texts{}
		}
		file[outer].(Texts)[inner] = value
	}
	if len(s.Taxes) > 0 {
		file["taxes"] = s.Taxes
	}
	if len(s.Seasons) > 0 {
		file["seasons"] = s.Seasons
	}
	byField := map[string][]string{}
	for _, header := range slices.Sorted(maps.Keys(columns)) {
		byField[columns[header]] = append(byField[columns[header]], header)
		file["columns"] = byField
	}
	text, _ := json.MarshalIndent(file, "", "  ") // texts cannot fail
	return append(text, '\n')
}

// Mistakes says what is wrong with settings, by the key of a value or as taxes.0 and seasons.0.
type Mistakes map[string]string

func (m Mistakes) Error() string { return fmt.Sprint(map[string]string(m)) }

// check gives each part alone to the validation of a settings file, to learn which are at fault.
func (s Settings) check(lang words.Lang) Mistakes {
	mistakes := Mistakes{}
	try := func(name string, part Settings) {
		problems, err := source.CheckSettings(part.With("currency", cmp.Or(part.Values["currency"], s.currency())).JSON(nil))
		if err != nil {
			mistakes[name] = source.Mistake(err, lang)
		} else if len(problems) > 0 {
			problems[0].Word(lang)
			mistakes[name] = problems[0].Fix
		}
	}
	for key, value := range s.Values {
		try(key, Settings{Values: Texts{key: value}})
	}
	for i := range s.Taxes {
		try("taxes."+strconv.Itoa(i), Settings{Taxes: s.Taxes[i : i+1]})
	}
	for i := range s.Seasons {
		try("seasons."+strconv.Itoa(i), Settings{Seasons: s.Seasons[i : i+1]})
	}
	return mistakes
}

// currency returns the code of the settings' currency, if they have a good one.
func (s Settings) currency() string {
	c, _ := catalog.ParseCurrency(s.Values["currency"])
	return c.Code
}

// SettingsOf returns what a catalog knows of its settings. Its seasons and defaults are in its listings.
func SettingsOf(m *catalog.Meta) Settings {
	s := Settings{Values: Texts{}}
	for key, value := range map[string]string{
		"name": m.Name, "accent": m.Accent, "locale": string(m.Locale), "currency": m.Currency.Code,
		"checkout": string(m.Checkout), "bookingUrl": m.BookingURL, "paymentInstructions": m.PaymentInstructions, "paymentUrl": m.PaymentURL,
		"contact.name": m.Contact.Name, "contact.email": m.Contact.Email, "contact.phone": m.Contact.Phone, "contact.whatsapp": m.Contact.WhatsApp,
	} {
		s.Values.Set(key, value)
	}
	if m.Timezone != nil {
		s.Values.Set("timezone", m.Timezone.String())
	}
	for _, tax := range m.Taxes {
		s.Taxes = append(s.Taxes, taxTexts(tax, m.Currency))
	}
	return s
}

func taxTexts(tax catalog.Tax, currency catalog.Currency) Texts {
	t := Texts{"name": tax.Name, "onCleaning": strconv.FormatBool(tax.OnCleaning), "included": strconv.FormatBool(tax.Included), "exemptChildren": strconv.FormatBool(tax.ExemptChildren)}
	t.Set("city", tax.City)
	if tax.Amount > 0 {
		t["amount"], t["per"] = strconv.FormatFloat(currency.Decimal(tax.Amount), 'f', -1, 64), string(tax.Per)
	} else {
		t["percent"] = strconv.FormatFloat(tax.Percent.Float(), 'f', -1, 64) + "%"
	}
	for key, nights := range map[string]int{"maxNights": tax.MaxNights, "exemptFromNights": tax.ExemptFromNights} {
		if nights > 0 {
			t[key] = strconv.Itoa(nights)
		}
	}
	return t
}

// Meta returns what some settings come to, before there are listings.
func (p *Publisher) Meta(ctx context.Context, s Settings, lang words.Lang) (*catalog.Meta, error) {
	c, report, err := p.loadExample(ctx, &source.Uploads{}, s, lang)
	if err != nil {
		return nil, unreadable(report)
	}
	return &c.Meta, nil
}

// loadExample loads all but a sheet, for which one listing stands in.
func (p *Publisher) loadExample(ctx context.Context, u *source.Uploads, s Settings, lang words.Lang) (*catalog.Catalog, *source.Report, error) {
	u.Catalog, u.Settings = source.Upload{Name: "example.json", Data: []byte(`[{"id": "1", "title": "A", "price": 1}]`)}, s.JSON(nil)
	o := p.sourceOptions(u, lang)
	o.Calendar = ""
	c, report, err := source.Load(ctx, o)
	if report.ErrorCode == "no-currency" { // the sheet may yet name one
		o.Currency = "MXN"
		return source.Load(ctx, o)
	}
	return c, report, err
}
