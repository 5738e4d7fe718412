package paypage

import (
	"cmp"
	"errors"
	"log/slog"
	"net/http"
	"net/url"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// maxForm is the limit on a posted form, which holds one short field.
const maxForm = 4 << 10

type handler struct {
	bookings   *booking.Service
	storefront Storefront
	log        *slog.Logger
	origins    http.CrossOriginProtection
}

// Handler returns the page, which answers at [Path] and nowhere else.
func Handler(bookings *booking.Service, store Storefront, o Options) http.Handler {
	h := &handler{bookings: bookings, storefront: store, log: cmp.Or(o.Logger, slog.New(slog.DiscardHandler))}
	if o.TrustedOrigin != "" && h.origins.AddTrustedOrigin(o.TrustedOrigin) != nil {
		h.log.Warn("the pay page ignores its trusted origin, which must be written as scheme://host")
	}
	return h
}

// A visit is one request for the page.
type visit struct {
	*handler
	r     *http.Request
	query url.Values
	brand Brand
	lang  language
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != Path {
		http.NotFound(w, r)
		return
	}
	query := r.URL.Query()
	v := visit{h, r, query, h.storefront.Brand(), parseLanguage(query.Get("lang"))}
	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	v.send(w, v.route())
}

func (v visit) route() page {
	switch v.r.Method {
	case http.MethodGet, http.MethodHead:
	case http.MethodPost:
		if v.origins.Check(v.r) != nil {
			return v.crossSite()
		}
		err := v.r.ParseForm()
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return v.badRequest(http.StatusRequestEntityTooLarge)
		} else if err != nil {
			return v.badRequest(http.StatusBadRequest)
		}
	default:
		return v.badRequest(http.StatusMethodNotAllowed)
	}

	var p page
	var err error
	switch post := v.r.Method == http.MethodPost; {
	case v.query.Has("listing"):
		s, ok := parseStay(v.query)
		if !ok {
			return v.badRequest(http.StatusBadRequest)
		} else if post {
			p, err = v.hold(s)
		} else {
			p, err = v.showOffer(s)
		}
		if errors.Is(err, booking.ErrTaken) {
			return v.taken(s)
		}
	case post:
		p, err = v.settle()
	case v.query.Has("booking"):
		p, err = v.showBooking()
	default:
		return v.welcome()
	}
	if err != nil {
		return v.failure(err)
	}
	return p
}

func (v visit) showOffer(s stay) (page, error) {
	ctx := v.r.Context()
	offer, err := v.storefront.Offer(ctx, s.listing, s.checkIn, s.checkOut, s.guests)
	if err != nil {
		return page{}, err
	}
	// Bookings exclude each other even where the storefront does not count them. With the
	// database down, the price is still worth showing.
	if spans, err := v.bookings.Taken(ctx, offer.Catalog, offer.Listing, offer.CheckIn, offer.CheckOut); err == nil && len(spans) > 0 {
		return page{}, booking.ErrTaken
	}
	return v.quote(offer), nil
}

func (v visit) hold(s stay) (page, error) {
	ctx := v.r.Context()
	var key booking.Key
	if token := v.r.PostForm.Get("token"); token != "" {
		key = booking.Key{RequestID: Path + token, Arguments: s.query().Encode()}
	}
	offer, err := v.storefront.Offer(ctx, s.listing, s.checkIn, s.checkOut, s.guests)
	if err != nil {
		// The nights may be taken by this same form, posted a moment ago.
		if b, err := v.bookings.Replay(ctx, v.brand.Catalog, key); err == nil {
			return v.redirect(payQuery(b.ID)), nil
		}
		return page{}, err
	}
	b, err := v.bookings.Hold(ctx, offer, key)
	return v.redirect(payQuery(b.ID)), err
}

func (v visit) showBooking() (page, error) {
	b, err := v.bookings.Get(v.r.Context(), v.brand.Catalog, v.query.Get("booking"))
	if err != nil {
		return page{}, err
	}
	switch b.Status {
	case booking.Held:
		return v.held(b, v.query.Has("declined")), nil
	case booking.Confirmed:
		return v.confirmed(b), nil
	default:
		return v.ended(b), nil
	}
}

// settle answers a button of the held page. It redirects, so that reloading repeats nothing.
func (v visit) settle() (page, error) {
	id := v.query.Get("booking")
	next, act := payQuery(id), v.bookings.Confirm
	switch v.r.PostForm.Get("do") {
	case "", "pay":
	case "cancel":
		act = v.bookings.Cancel
	case "decline":
		act = v.bookings.Get
		next.Set("declined", "1")
	default:
		return v.badRequest(http.StatusBadRequest), nil
	}
	_, err := act(v.r.Context(), v.brand.Catalog, id)
	return v.redirect(next), err
}

func (v visit) redirect(query url.Values) page {
	return page{status: http.StatusSeeOther, location: v.lang.link(query)}
}
