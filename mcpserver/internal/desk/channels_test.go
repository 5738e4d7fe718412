package desk

import (
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/mail"
)

// airbnb stands in for a channel, with no network: it has each listing's events, by its id.
type airbnb map[string]string

func (a airbnb) Fetch(_ context.Context, url string) ([]byte, error) {
	events, ok := a[path.Base(url)]
	if !ok {
		return nil, errors.New("it is down")
	}
	return []byte("BEGIN:VCALENDAR\r\nVERSION:2.0\r\n" + events + "END:VCALENDAR\r\n"), nil
}

func event(nights catalog.Range, summary string) string {
	return fmt.Sprintf("BEGIN:VEVENT\r\nUID:%[1]s\r\nDTSTART;VALUE=DATE:%[1]s\r\nDTEND;VALUE=DATE:%s\r\nSUMMARY:%s\r\nEND:VEVENT\r\n",
		nights.From.Time().Format("20060102"), nights.To.Time().Format("20060102"), summary)
}

// follow gives the shop some listings, each with a feed at a channel.
func (r *rig) follow(listings int, channel airbnb) *ical.Sync {
	c := newCatalog(listings)
	for i, l := range c.Listings {
		c.Listings[i].Feeds = []string{"https://www.airbnb.com/secret/" + l.ID}
	}
	feeds := ical.NewSync(ical.Options{Fetcher: channel, Now: r.shop.Now})
	feeds.Follow(r.t.Context(), c)
	r.shop.SetCatalog(c)
	r.shop.Feeds, r.shop.FeedStatuses = feeds.Calendars, feeds.Statuses
	return feeds
}

func TestAFeedAddressIsShownReadAndReplaced(t *testing.T) {
	r := newRig(t)
	manager, address := r.manager(), regexp.MustCompile(`https://shop.example/calendar/(\w+\.ics)`)
	page := manager.get("/desk/channels?id=casa-2")
	shows(t, page, "Airbnb", "Booking.com", "Vrbo", "Casa 2", "Nadie la ha leído", "!Casa 1")
	first := address.FindStringSubmatch(page.Body.String())[1]
	_, err := r.shop.Visit("").Feed(t.Context(), first, true)
	check(t, err)
	r.now = r.now.Add(3 * time.Hour)
	shows(t, manager.get("/desk/channels"), "Casa 1", "Nadie", "Casa 2", "Leída hace 3 horas")

	page = manager.follow(manager.post("/desk/channels", "id", "casa-2"))
	shows(t, page, "dirección nueva", "Casa 2", "Nadie la ha leído")
	want(t, "the same address", address.FindStringSubmatch(page.Body.String())[1] == first, false)
}

func TestTroublesAreOnTop(t *testing.T) {
	r := newRig(t)
	manager := r.manager()
	ana, beto := r.ask(booking.Guest{Name: "Ana"}, march(2, 5)), r.ask(booking.Guest{Name: "Beto"}, march(15, 17))
	manager.post(ana, "do", "accept")
	manager.post(beto, "do", "accept")
	channel := airbnb{"casa-1": event(march(2, 5), "Not available"), "casa-2": ""}
	feeds := r.follow(2, channel)
	feeds.Refresh(t.Context())
	shows(t, manager.get(Path), "!reserva doble", "!no podemos leer")

	channel["casa-1"] = event(march(4, 8), "Reserved")
	delete(channel, "casa-2")
	feeds.Refresh(t.Context())
	check(t, r.shop.WatchChannels(t.Context()))
	r.now = r.now.Add(time.Hour)
	shows(t, manager.get(Path), "reserva doble en Casa 1", "Airbnb también ocupa del jue 4 mar 2027 al vie 5 mar", "Ana",
		"Hace 60 minutos que no podemos leer Airbnb", "Casa 2", "Sin solicitudes")
	shows(t, manager.get(ana), "reserva doble")
	shows(t, manager.get(beto), "!reserva doble")
	want(t, "the calendar", marchOf(manager)[:3], []string{"1 Libre", "3 Ana", "3 Airbnb"})
	want(t, "a channel's secret", strings.Contains(manager.get("/desk/channels").Body.String(), "secret"), false)
}

func TestAFalseAlarmIsClearedUntilTheChannelSaysMore(t *testing.T) {
	r := newRig(t)
	manager, ana := r.manager(), r.ask(booking.Guest{Name: "Ana"}, march(2, 5))
	manager.post(ana, "do", "accept")
	padded := event(march(1, 6), "Not available")
	channel := airbnb{"casa-1": padded}
	feeds := r.follow(1, channel)
	feeds.Refresh(t.Context())
	check(t, r.shop.WatchChannels(t.Context()))
	key := regexp.MustCompile(`name="conflict" value="([^"]+)"`).FindStringSubmatch(manager.get(ana).Body.String())[1]
	shows(t, manager.follow(manager.post(ana, "do", "clear", "conflict", key)), "!Posible reserva doble", "falsa alarma", "!"+key)
	manager.post(ana, "do", "erase")
	shows(t, manager.get(Path), "!reserva doble")

	for _, more := range []string{event(march(1, 8), "Not available"), event(march(1, 6), "Reserved"), padded + event(march(3, 4), "Reserved")} {
		channel["casa-1"] = more
		feeds.Refresh(t.Context())
		shows(t, manager.get(Path), "reserva doble")
		check(t, r.shop.WatchChannels(t.Context()))
	}
	r.now = r.now.Add(time.Hour)
	shows(t, manager.get(Path), "2 correos no han podido salir") // the false alarm's, and one since
}

func TestStuckMailIsShownUntilItIsDiscarded(t *testing.T) {
	r := newRig(t)
	r.ask(booking.Guest{Name: "Ana"}, march(2, 5))
	manager := r.manager()
	shows(t, manager.get(Path), "!podido salir")
	r.now = r.now.Add(time.Hour)
	shows(t, manager.get(Path), "2 correos no han podido salir")
	page := manager.follow(manager.post("/desk/mail"))
	shows(t, page, "de nuevo", "Para el huésped")
	id := regexp.MustCompile(`name="discard" value="([^"]+)"`).FindStringSubmatch(page.Body.String())[1]
	shows(t, manager.follow(manager.post("/desk/mail", "discard", id)), "1 correo no ha podido salir")
}

func TestADemoShowsItsMail(t *testing.T) {
	r := newRig(t)
	r.sender = mail.NewSender(r.shop, mail.Options{Outbox: r.store, Transport: new(mail.Postbox)})
	r.ask(booking.Guest{Name: "Ana", Email: "ana@example.com"}, march(2, 5))
	page := r.manager().get("/desk/mail")
	shows(t, page, "Para ana@example.com", "Casa 1")
	shows(t, page, "Para ti", "Ana")
}
