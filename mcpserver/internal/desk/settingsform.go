package desk

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
)

// mostSeasons is how many seasons the form takes.
const mostSeasons = 50

// usualLocale is that of a shop that states none.
const usualLocale = "es-MX"

var (
	usualCurrencies = strings.Fields("MXN USD EUR GBP CAD ARS BRL CLP COP CRC DOP GTQ PEN UYU AUD CHF")
	usualZones      = strings.Fields(`America/Mexico_City America/Cancun America/Merida America/Monterrey America/Mazatlan America/Tijuana
		America/Bogota America/Lima America/Santiago America/Argentina/Buenos_Aires America/New_York America/Chicago America/Denver
		America/Los_Angeles Europe/Madrid Atlantic/Canary Europe/London`)
)

// A control is the field of one setting. Its label is desk.setting.KEY, and its hint that with .hint.
type control struct {
	Key     string   // as in [publish.Settings.Values]
	Kind    string   // a type of input, or select, radio or textarea
	Options []string // to choose from, or to suggest

	Value, Hint, Mistake string
	Labels               map[string]string // of the options
}

// settingSections are the form's plain fields, by section.
var settingSections = map[string][]control{
	"shop": {
		{Key: "name", Kind: "text"},
		{Key: "accent", Kind: "color"},
		{Key: "currency", Kind: "text", Options: usualCurrencies},
		{Key: "locale", Kind: "select", Options: []string{usualLocale, "es-ES", "es-AR", "en-US", "en-GB"}},
		{Key: "timezone", Kind: "text", Options: usualZones},
	},
	"contact": {
		{Key: "contact.email", Kind: "email"},
		{Key: "contact.name", Kind: "text"},
		{Key: "contact.phone", Kind: "tel"},
		{Key: "contact.whatsapp", Kind: "tel"},
	},
	"checkout": {
		{Key: "checkout", Kind: "radio", Options: []string{string(catalog.CheckoutRequest), string(catalog.CheckoutSimulated)}},
		{Key: "paymentInstructions", Kind: "textarea"},
		{Key: "paymentUrl", Kind: "text"},
		{Key: "bookingUrl", Kind: "text"},
	},
	"policies": {
		{Key: "defaults.checkInTime", Kind: "text"},
		{Key: "defaults.checkOutTime", Kind: "text"},
		{Key: "defaults.minNights", Kind: "text"},
		{Key: "defaults.noticeDays", Kind: "text"},
		{Key: "defaults.cancellationPolicy", Kind: "textarea"},
		{Key: "defaults.houseRules", Kind: "textarea"},
	},
}

// entry is a tax or a season in the form. Its fields are named Name.KEY.
type entry struct {
	Name    string
	Texts   publish.Texts
	Mistake string
	Folded  bool // it is blank, and waits behind "add"
}

// Bases returns what a tax by amount can be charged for.
func (entry) Bases() []string {
	return []string{string(catalog.PerStay), string(catalog.PerNight), string(catalog.PerGuest), string(catalog.PerGuestNight)}
}

// controls returns the sections with what was typed in them.
func (v visit) controls(s publish.Settings, mistakes publish.Mistakes) map[string][]control {
	sections := map[string][]control{}
	for name, controls := range settingSections {
		for _, c := range controls {
			c.Value, c.Mistake = s.Values[c.Key], mistakeText(mistakes[c.Key])
			c.Hint, _ = v.Lang.Lookup("desk.setting." + c.Key + ".hint")
			if c.Kind == "select" && c.Value != "" && !slices.Contains(c.Options, c.Value) {
				c.Options = append([]string{c.Value}, c.Options...)
			}
			c.Labels = map[string]string{}
			for _, option := range c.Options {
				c.Labels[option], _ = v.Lang.Lookup("desk.setting." + c.Key + "." + option)
			}
			sections[name] = append(sections[name], c)
		}
	}
	return sections
}

func mistakeText(cause string) string {
	if cause == "" {
		return ""
	}
	return sentence(cause)
}

// entries returns the taxes or the seasons, and blank ones for up to two more.
func entries(kind string, stated []publish.Texts, most int, mistakes publish.Mistakes) (all []entry) {
	for i := range max(len(stated), min(len(stated)+2, most)) {
		e := entry{Name: kind + "." + strconv.Itoa(i), Folded: i > 0 && i >= len(stated)}
		if i < len(stated) {
			e.Texts, e.Mistake = stated[i], mistakeText(mistakes[e.Name])
		}
		all = append(all, e)
	}
	return all
}

// settingsIn reads the form. A tax or a season whose name and value are both blank is left out.
func settingsIn(form url.Values) publish.Settings {
	s := publish.Settings{Values: publish.Texts{}}
	for _, controls := range settingSections {
		for _, c := range controls {
			s.Values.Set(c.Key, form.Get(c.Key))
		}
	}
	for i := range catalog.MaxTaxes {
		if tax := taxIn(form, "taxes."+strconv.Itoa(i)+"."); tax != nil {
			s.Taxes = append(s.Taxes, tax)
		}
	}
	for i := range mostSeasons {
		if season := textsIn(form, "seasons."+strconv.Itoa(i)+".", "name", "dates"); len(season) > 0 {
			s.Seasons = append(s.Seasons, season)
		}
	}
	return s
}

func textsIn(form url.Values, prefix string, keys ...string) publish.Texts {
	texts := publish.Texts{}
	for _, key := range keys {
		texts.Set(key, form.Get(prefix+key))
	}
	return texts
}

func taxIn(form url.Values, prefix string) publish.Texts {
	if len(textsIn(form, prefix, "name", "value")) == 0 {
		return nil
	}
	tax := textsIn(form, prefix, "name", "per", "city", "maxNights", "exemptFromNights")
	if tax["per"] == "" {
		tax.Set("percent", form.Get(prefix+"value"))
	} else {
		tax.Set("amount", form.Get(prefix+"value"))
	}
	for _, key := range []string{"onCleaning", "included", "exemptChildren"} {
		tax[key] = cmp.Or(form.Get(prefix+key), "false")
	}
	return tax
}
