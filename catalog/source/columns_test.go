package source

import (
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
)

func TestHeaders(t *testing.T) {
	c := header.NewMatcher(listingSchema, nil, &catalog.Currency{})
	for want, headers := range map[string]string{
		"id":          "Listing #|Property Number|Número de propiedad|No. Depto|Unit No.|ID Airbnb|Property Ref|Nº",
		"title":       "Listing|Nombre comercial|Título del anuncio en Airbnb|Nombre del listing|Nombre",
		"price":       "Precio por noche (antes de impuestos)|Tarifa noche MXN + IVA|Nightly Rate (before tax)|Base Nightly Rate",
		"cleaningFee": "Cleaning Fee (one-time)|Fee de limpieza|Limpieza (una vez)",
		"guests":      "Máx. pax|Max Guests Allowed|No. de huéspedes|N° huéspedes",
		"bathrooms":   "Full Baths|# Baños",
		"amenity":     "¿Tiene alberca?|Dogs OK|A/C|Alberca privada|Washer/Dryer",
		"photos":      "Foto 2|Foto 1 URL|Photo link",
		"calendars":   "Airbnb iCal URL|Link iCal Airbnb|iCal 2",
		"minNights":   "Min Night Stay|Mínimo de noches por reserva",
		"": "Precio por mes|Precio con IVA|Tax rate|Extras MXN|Precio Airbnb|Precio (temporada baja)|Limpieza por noche|Limpieza (por hora)|" +
			"No mascotas|Sin alberca|host_url|host_id|listing_url|host_picture_url|Link Airbnb|calendar_updated|minimum_nights_avg_ntm|" +
			"reviews_per_month|Clave wifi|Código postal",
	} {
		for name := range strings.SplitSeq(headers, "|") {
			layout, err := c.Layout([]string{name}, nil)
			if got := layout[header.All][0].Meaning; got != want || err != nil {
				t.Errorf("%q is read as %q (%v), want %q", name, got, err, want)
			}
		}
	}
}

func TestTotalsAreNotListings(t *testing.T) {
	c, report := mustLoad(t, inPesos(t, "a.csv", strings.Join([]string{
		"Clave,Nombre,Precio",
		"TOTAL-1,Total,1500",
		"Subtotal Roma,1 depto,1500",
		"Clave,Nombre,Precio",
		"Sol,Total Relax,900",
		"TOTAL:,2,2400",
		",Promedio,1200",
		"7.63096862232013E+017,As LibreOffice rounds it,1000",
	}, "\n")))
	same(t, []any{2, "TOTAL-1", "Sol"}, []any{len(c.Listings), c.Listings[0].ID, c.Listings[1].ID})
	same(t, "!not-a-listing [3 4 6 7]; !id rounded-id [8]", kinds(report))
}
