package desk

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/mail"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
)

const twoHouses = "Clave,Nombre,Precio,Notas,Fechas bloqueadas\ncasa-1,Casa Sol,1000,SECRETO,ninguna\ncasa-2,Casa Luna,2000,,ninguna\n"

// A draftTab is a signed-in browser at a desk that rules the catalog. It remembers its page's revision.
type draftTab struct {
	*browser
	revision string
}

// replica returns a publisher on the rig's database.
func (r *rig) replica(serve func(*catalog.Catalog)) *publish.Publisher {
	return publish.New(publish.Options{
		Store: r.store, SampleID: "shop", Now: r.shop.Now, Serve: func(c *catalog.Catalog, _ *source.Report) { serve(c) },
		Admit: func(m *catalog.Meta) error {
			if m.Checkout == catalog.CheckoutRequest && m.Contact.Email == "" {
				return catalog.Refuse("refusal.needsContact")
			}
			return nil
		},
	})
}

func (r *rig) draftTab() *draftTab {
	sender := mail.NewSender(r.shop, mail.Options{Outbox: r.store, Transport: new(mail.Postbox)})
	desk := Handler(r.shop, Options{Password: password, Sessions: r.store, Mail: sender, Publisher: r.replica(r.shop.SetCatalog)})
	tab := &draftTab{browser: &browser{r.t, desk, map[string]string{}}}
	tab.post(signInPath, "password", password)
	tab.land(tab.get(listingsPath))
	return tab
}

var revisionField = regexp.MustCompile(`name="revision" value="(\d+)"`)

func (b *draftTab) land(w *httptest.ResponseRecorder) *httptest.ResponseRecorder {
	if w.Code == http.StatusSeeOther {
		w = b.follow(w)
	}
	if found := revisionField.FindStringSubmatch(w.Body.String()); found != nil {
		b.revision = found[1]
	}
	return w
}

func (b *draftTab) submit(address string, fields ...string) *httptest.ResponseRecorder {
	return b.land(b.post(address, append(fields, "revision", b.revision)...))
}

func (b *draftTab) upload(address, name, content string, fields ...string) *httptest.ResponseRecorder {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("file", name)
	check(b.t, err)
	_, _ = file.Write([]byte(content))
	fields = append(fields, "revision", b.revision)
	for i := 0; i < len(fields); i += 2 {
		check(b.t, form.WriteField(fields[i], fields[i+1]))
	}
	check(b.t, form.Close())
	r := httptest.NewRequest(http.MethodPost, address, &body)
	r.Header.Set("Content-Type", form.FormDataContentType())
	return b.land(b.send(r))
}

func (b *draftTab) save(fields ...string) *httptest.ResponseRecorder {
	return b.submit(settingsPath, append(fields, "currency", "MXN", "checkout", "request", "contact.email", "ana@example.com")...)
}

func (b *draftTab) publish() {
	b.t.Helper()
	shows(b.t, b.submit(reviewPath, "do", "publish"), "Publicado")
	b.land(b.get(listingsPath))
}

func liveShop(t *testing.T) (*rig, *draftTab) {
	t.Helper()
	r := newRig(t)
	tab := r.draftTab()
	tab.save()
	tab.upload(listingsPath, "casas.csv", twoHouses)
	tab.publish()
	return r, tab
}

func (r *rig) prices() (all []catalog.Amount) {
	for _, l := range r.shop.Edition().Catalog.Listings {
		all = append(all, l.Price/100)
	}
	return all
}

func TestNothingIsLiveUntilItIsPublished(t *testing.T) {
	r := newRig(t)
	r.shop.SetCatalog(catalog.New(catalog.Meta{ID: "sample"}, newCatalog(3).Listings, nil))
	tab, before := r.draftTab(), r.prices()
	shows(t, tab.get(Path), "Abre tu tienda", "Pon tus datos", "Sube tu hoja")
	shows(t, tab.upload(listingsPath, "casas.csv", twoHouses), "no dice en qué moneda", "!--currency", "!Publicar")
	shows(t, tab.submit(reviewPath, "do", "currency", "currency", "MXN"), "Tus 2 alojamientos", "simuladas", "Ignoradas: Notas", "Casa Sol", "$3,000.00", "!SECRETO")
	tab.submit(settingsPath, "currency", "MXN", "checkout", "request")
	shows(t, tab.submit(reviewPath, "do", "publish"), "falta tu correo")
	shows(t, tab.save("do", "mail"), "Enviamos el correo de prueba")
	want(t, "prices", r.prices(), before)

	tab.publish()
	want(t, "prices", r.prices(), []catalog.Amount{1000, 2000})
	shows(t, tab.get(Path), "Tu tienda está abierta", "Prueba el correo (hecho)", "!sin publicar")
}

func TestWhatPublishingChanges(t *testing.T) {
	r, tab := liveShop(t)
	id := r.shop.Edition().Meta.ID
	r.ask(booking.Guest{Name: "Ana Prueba"}, march(10, 12))
	tab.save("taxes.0.name", "IVA", "taxes.0.value", "16")
	shows(t, tab.upload(listingsPath, "b.csv", "Clave,Nombre,Precio\ncasa-2,Casa Luna,2500\ncasa-3,Casa Mar,900\n"),
		"Se quita 1 alojamiento Casa Sol", "Casa Luna $2,000.00 MXN → $2,500.00 MXN", "Se añade 1 alojamiento Casa Mar",
		"Ajustes que cambian: Impuestos.", "tiene 1 reserva", "Ana Prueba · Casa Sol · 10 mar")
	shows(t, tab.submit(reviewPath, "do", "discard"), "Descartamos", "!Tienes cambios")

	shows(t, tab.upload(listingsPath, "b.csv", twoHouses), "Nada que tus huéspedes")
	shows(t, tab.upload(listingsPath, "b.csv", strings.Replace(twoHouses, "Luna", "Lunar", 1)), "otros datos de 1 alojamiento", "!precio de 1")
	tab.publish()
	want(t, "the id that bookings are under", r.shop.Edition().Meta.ID, id)
}

func TestACorrectionIsKeptForTheNextSheet(t *testing.T) {
	r, tab := liveShop(t)
	shows(t, tab.upload(listingsPath, "a.csv", "Clave,Nombre,Lana\n1,Casa,700\n"), "ninguna columna como", "Corregir una columna", "Lana")
	shows(t, tab.submit(reviewPath, "do", "correct", "header", "Lana", "field", "nonsense"), "Elige una columna")
	shows(t, tab.submit(reviewPath, "do", "correct", "header", "Lana", "field", "price"), "Lana → Precio por noche")
	shows(t, tab.upload(listingsPath, "b.csv", twoHouses), "Se cargaron 2")
	tab.upload(listingsPath, "c.csv", "Clave,Nombre,Precio,Lana\n1,Casa,5,800\n")
	tab.publish()
	want(t, "prices", r.prices(), []catalog.Amount{800})
}

func TestABadUploadChangesNothing(t *testing.T) {
	_, tab := liveShop(t)
	const latin = "Clave,Nombre,Precio\n1,Caba\xf1a,700\n"
	revision := tab.revision
	for content, message := range map[string]string{
		"": "vacío", "%PDF-1.7": "PDF", "PK\x03\x04 and no more": "dañado", "\xd0\xcf\x11\xe0old": ".xls", latin: "acentos",
		strings.Repeat("a", publish.MaxFileMB<<20+1): "pasa de 32 MB",
	} {
		shows(t, tab.upload(listingsPath, "a.csv", content), "No cambió nada", message, "!Tienes cambios")
	}
	shows(t, tab.upload(settingsPath+"/map", "zonas.geojson", "{", "kind", "areas"), "No cambió nada. zonas.geojson")
	want(t, "revision", tab.revision, revision)
	shows(t, tab.upload(listingsPath, "a.csv", latin, "encoding", "windows-1252"), "Cabaña")
}

func TestTwoTabs(t *testing.T) {
	r, one := liveShop(t)
	two := r.draftTab()
	one.upload(listingsPath, "seen.csv", strings.Replace(twoHouses, "1000", "1100", 1))
	want(t, "a stale upload", two.upload(listingsPath, "b.csv", twoHouses).Code, http.StatusConflict)
	two.upload(listingsPath, "unseen.csv", strings.Replace(twoHouses, "1000", "1", 1))
	shows(t, one.submit(reviewPath, "do", "publish"), "unseen.csv", "otra pestaña")
	want(t, "prices", r.prices(), []catalog.Amount{1000, 2000})

	two.save("name", "Two")
	shows(t, one.save("name", "One", "accent", "nope"), "corrige el dato marcado")
	stale := one.save("name", "One")
	shows(t, stale, "otra pestaña")
	want(t, "what was typed is kept", strings.Contains(stale.Body.String(), `value="One"`), true)
	shows(t, one.save("name", "One"), "Ajustes guardados")
}

func TestTenVersions(t *testing.T) {
	r, tab := liveShop(t)
	oldest, err := r.store.Versions(t.Context(), 1)
	check(t, err)
	sheet := func(n int) string { return fmt.Sprintf("\ufeffClave,Nombre,Precio\r\n1,Casa,%d\r\n", n) }
	for n := 2; n <= 11; n++ {
		tab.upload(listingsPath, "a.csv", sheet(n))
		tab.publish()
	}
	want(t, "a download", tab.get(listingsPath+"/versions/2/sheet").Body.String(), sheet(2))
	shows(t, tab.get(listingsPath+"/versions/1/sheet"), "ya no está guardada")
	dropped, err := r.store.Upload(t.Context(), oldest[0].Sheet.Digest)
	check(t, err)
	want(t, "bytes kept of a dropped version", len(dropped), 0)
	_, err = source.CheckSettings(tab.get(listingsPath + "/versions/2/settings").Body.Bytes())
	check(t, err)

	shows(t, tab.submit(listingsPath+"/restore", "version", "2"), "$11.00 MXN → $2.00 MXN")
	twice := tab.revision
	tab.publish()
	shows(t, tab.follow(tab.post(reviewPath, "do", "publish", "revision", twice)), "Publicado")
	shows(t, tab.get(listingsPath), "Versión 12", "Versión 3", "!Versión 13", "!Versión 2 ")

	var served []catalog.Amount
	replica := r.replica(func(c *catalog.Catalog) { served = append(served, c.Listings[0].Price) })
	check(t, replica.Refresh(t.Context()))
	check(t, replica.Refresh(t.Context()))
	want(t, "what another replica served", served, []catalog.Amount{2_00})
}

func TestSettingsForm(t *testing.T) {
	r, tab := liveShop(t)
	shows(t, tab.save("timezone", "Marte", "contact.phone", "abc", "bookingUrl", "http://a.example", "taxes.1.name", "IVA", "taxes.1.value", "160",
		"seasons.0.name", "Alta", "seasons.0.dates", "pronto", "defaults.minNights", "muchas"), "los 6 datos", `Zona horaria "Marte"`, "Escríbelo como 10", "!ercent", "!inNights")

	// 16% of 2,300, 5% of 2,000, and 25 for each of two guests and two nights.
	shows(t, tab.save("name", "Mi tienda", "defaults.checkInTime", "4 pm", "seasons.0.name", "Semana Santa", "seasons.0.dates", "2027-03-21 a 2027-03-28; 2028-04-09 a 2028-04-16",
		"taxes.0.name", "IVA", "taxes.0.value", "16", "taxes.0.onCleaning", "true", "taxes.1.name", "ISH", "taxes.1.value", "5%",
		"taxes.2.name", "Tasa", "taxes.2.value", "25", "taxes.2.per", "guestNight"), "$368.00", "$100.00", "$100.00", "Total $2,868.00")
	shows(t, tab.upload(settingsPath+"/map", "playas.csv", "nombre,lat,lng\nMamitas,20.63,-87.06\n", "kind", "places"), "Lugares: playas.csv")
	shows(t, tab.upload(listingsPath, "a.csv", "Clave,Nombre,Precio,Semana Santa\n1,Casa,700,900\n"), "Lugares", "!sin fechas")
	tab.publish()
	c := r.shop.Edition().Catalog
	want(t, "the live shop", []any{c.Meta.Name, len(c.Meta.Taxes), len(c.Places), c.Listings[0].Policies.Get().CheckInTime}, []any{"Mi tienda", 3, 1, "16:00"})
}

func TestWhenTheFilesRule(t *testing.T) {
	r := newRig(t)
	tab := &draftTab{browser: r.manager()}
	shows(t, tab.get(settingsPath), "archivos del servidor", "Total $2,300.00", "!Guardar")
	r.shop.SetCatalog(catalog.New(catalog.Meta{}, r.shop.Edition().Catalog.Listings, nil))
	want(t, "the shop's locale, not the reader's", strings.Contains(tab.get(settingsPath+"?lang=en").Body.String(), `"es-MX" selected`), true)
	tab.get(settingsPath + "?lang=es")
	shows(t, tab.upload(listingsPath, "a.csv", twoHouses), "archivos del servidor", "!Subir")
	want(t, "prices", r.prices(), []catalog.Amount{1000, 1000, 1000})
}
