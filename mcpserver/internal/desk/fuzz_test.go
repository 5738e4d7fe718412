package desk

import (
	"net/http"
	"strings"
	"testing"
)

// FuzzSettingsForm checks that settings are refused beside their form, or else can be published.
func FuzzSettingsForm(f *testing.F) {
	f.Add("name", "Casas <x-a>", "16 %", "", "15 dic - 15 abr")
	f.Add("defaults.checkInTime", "3 pm", "2,50", "guestNight", "2027-03-21 a 2027-03-28")
	f.Add("paymentUrl", "https://pay.example/{total}", "<x-b>", "stay", "jul y ago")
	f.Add("timezone", "America/Cancun", "5", "", "")
	f.Add("defaults.minNights", "una semana", "5", "night", "Dec 20-31")
	tab := newRig(f).draftTab()
	f.Fuzz(func(t *testing.T, key, value, tax, per, dates string) {
		tab.t = t
		saved := tab.save(key, value, "taxes.0.name", "IVA", "taxes.0.value", tax, "taxes.0.per", per, "seasons.0.name", "Alta", "seasons.0.dates", dates)
		if saved.Code >= http.StatusInternalServerError || strings.Contains(saved.Body.String(), "<x-") {
			t.Fatalf("HTTP %d:\n%s", saved.Code, saved.Body)
		}
		if saved.Code == http.StatusOK && key != "contact.email" && key != "currency" { // publishing needs both
			tab.upload(listingsPath, tab.revision+".csv", twoHouses)
			tab.publish()
		}
	})
}
