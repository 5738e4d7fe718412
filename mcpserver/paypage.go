package mcpserver

import (
	"context"
	"errors"
	"net/http"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/paypage"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

func (s *Server) payPage() http.Handler {
	return paypage.Handler(s.shop.Bookings, payDesk{s.shop}, paypage.Options{
		Logger:        s.shop.Logger,
		TrustedOrigin: shop.Origin(s.shop.BaseURL),
	})
}

// payDesk answers the pay page's questions about the current catalog.
type payDesk struct{ shop *shop.Shop }

func (d payDesk) Brand() paypage.Brand {
	meta := d.shop.Edition().Meta
	return paypage.Brand{Catalog: meta.ID, Name: meta.Name, Accent: meta.Accent, Zone: meta.Timezone}
}

func (d payDesk) Offer(ctx context.Context, id, checkIn, checkOut string, guests int) (booking.Offer, error) {
	stay, err := shop.ParseStay(checkIn, checkOut)
	if err != nil || guests < 0 || guests > catalog.MaxGuests {
		return booking.Offer{}, pageRefusal(catalog.Refuse("refusal.brokenLink"))
	}
	offer, err := d.shop.Visit("").Offer(ctx, id, shop.Plan{Dates: stay, Party: catalog.Party{Adults: guests}})
	if refusal, ok := errors.AsType[*catalog.Refusal](err); ok {
		err = pageRefusal(refusal)
	}
	return offer, err
}

func (d payDesk) NearestStay(ctx context.Context, id, checkIn, checkOut string) (from, to string, ok bool) {
	want, err := shop.ParseStay(checkIn, checkOut)
	if err != nil {
		return "", "", false
	}
	stay, ok := d.shop.Visit("").NearestStay(ctx, id, want)
	return stay.From.String(), stay.To.String(), ok
}

func pageRefusal(r *catalog.Refusal) error {
	return &paypage.Refusal{Text: booking.Text{ES: r.In(words.Spanish), EN: r.In(words.English)}}
}
