package mail

import (
	"cmp"
	"context"
	"encoding/json"
	"net/mail"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// The pages of the desk that the manager's mail leads to.
const (
	deskPath        = "/desk"
	deskBookingPath = deskPath + "/bookings/"
)

// word returns the letter for a mail, or [booking.ErrNotFound] if there is no longer any point in it.
func (s *Sender) word(ctx context.Context, m booking.Mail) (Letter, error) {
	v := s.shop.Visit("")
	if m.Kind == booking.AlertFeeds {
		return aboutFeeds(v, m)
	}
	b, err := v.Bookings.GetRequest(ctx, v.Meta.ID, m.Booking)
	if err != nil {
		return Letter{}, err
	}
	history, err := v.Bookings.History(ctx, b.ID)
	if err != nil {
		return Letter{}, err
	}
	events := map[booking.EventKind]booking.Event{}
	for _, e := range history {
		events[e.Kind] = e
	}
	_, isSpam := events[booking.EventDismissed]
	switch {
	case m.Kind == booking.AlertConflict && b.Status == booking.Accepted:
		return aboutBooking(v, m, b), nil
	case m.Kind == booking.AlertConflict, isSpam, b.Guest.Erased(), m.Kind == booking.EventReminded && b.Status != booking.Requested:
		return Letter{}, booking.ErrNotFound
	case m.Reader == booking.TheGuest:
		return toGuest(s.shop.Visit(b.Guest.Lang), m, b, events[m.Kind].Note), nil
	}
	return toManager(v, m, b), nil
}

// toGuest takes nothing from the guest but their address, so that the form cannot carry a
// stranger's words to someone else's mailbox.
func toGuest(v *shop.Visit, m booking.Mail, b booking.Booking, managersNote string) Letter {
	l := aboutBooking(v, m, b)
	l.To, l.ReplyTo = b.Guest.Email, v.Meta.Contact.Email
	l.Button = Button{v.Lang.Say("mail.open.request"), v.GuestURL(b)}
	l.Footer = v.Lang.Say("mail.footer.guest")
	if m.Kind == booking.EventAccepted || m.Kind == booking.EventCancelled {
		l.Button.Label = v.Lang.Say("mail.open.booking")
	}
	if m.Kind == booking.EventRequested {
		l.Footer += " " + v.Lang.Say("mail.footer.stranger")
	}
	if managersNote != "" {
		l.Paragraphs, l.Quote = append(l.Paragraphs, v.Lang.Say("mail.hostWrites")), managersNote
	}
	return l
}

func toManager(v *shop.Visit, m booking.Mail, b booking.Booking) Letter {
	l := aboutBooking(v, m, b)
	l.ReplyTo, l.Footer = b.Guest.Email, v.Lang.Say("mail.footer.manager")
	l.Facts = append(l.Facts, Fact{v.Lang.Say("mail.fact.email"), b.Guest.Email})
	if b.Guest.Phone != "" {
		l.Facts = append(l.Facts, Fact{v.Lang.Say("mail.fact.phone"), b.Guest.Phone})
	}
	if m.Kind == booking.EventRequested || m.Kind == booking.EventReminded {
		l.Button.Label = v.Lang.Say("mail.open.answer")
		if b.Guest.Message != "" {
			l.Paragraphs, l.Quote = append(l.Paragraphs, v.Lang.Say("mail.guestWrites")), b.Guest.Message
		}
	}
	return l
}

// aboutBooking returns what every letter about a booking has.
func aboutBooking(v *shop.Visit, m booking.Mail, b booking.Booking) Letter {
	lang := v.Lang
	values := []any{"listing", b.Title, "date", b.CheckIn, "reference", b.Reference(), "source", m.Details}
	if m.Reader == booking.TheManager {
		values = append(values, "name", b.Guest.Name)
	}
	l := newLetter(v, m, values...)
	l.Button = Button{lang.Say("mail.open.booking"), v.BaseURL + deskBookingPath + b.ID}
	if b.Status == booking.Requested {
		l.Paragraphs = append(l.Paragraphs, lang.Say("mail.deadline."+string(m.Reader), "moment", lang.Moment(v.Local(b.ExpiresAt))))
	}
	stay := v.Stay(b.Offer)
	l.Facts = []Fact{{lang.Say("mail.fact.listing"), stay.Title}}
	for _, day := range stay.Days {
		l.Facts = append(l.Facts, Fact{day.Label, day.Weekday + " " + day.Date})
	}
	l.Facts = append(l.Facts, Fact{lang.Say("mail.fact.party"), stay.Party}, Fact{stay.Total.Label, stay.Total.Value})
	for _, fact := range stay.Beside {
		l.Facts = append(l.Facts, Fact{fact.Label, fact.Value})
	}
	l.Facts = append(l.Facts, Fact{lang.Say("mail.fact.reference"), b.Reference()})
	return l
}

func aboutFeeds(v *shop.Visit, m booking.Mail) (Letter, error) {
	var outage booking.Outage
	if err := json.Unmarshal([]byte(m.Details), &outage); err != nil {
		return Letter{}, err
	}
	l := newLetter(v, m, "count", outage.Count, "moment", v.Lang.Moment(v.Local(outage.Since)))
	for _, feed := range outage.First {
		l.Facts = append(l.Facts, Fact{feed.Listing, feed.Source})
	}
	if more := outage.Count - len(outage.First); more > 0 {
		l.Footer = v.Lang.Count("mail.footer.moreFeeds", more)
	}
	return l, nil
}

// newLetter begins a letter from the messages of its reader and kind, addressed to the manager.
func newLetter(v *shop.Visit, m booking.Mail, values ...any) Letter {
	key := "mail." + string(m.Reader) + "." + string(m.Kind)
	return Letter{
		ID: m.ID, Booking: m.Booking, Reader: m.Reader, At: v.Local(m.QueuedAt), Lang: v.Lang,
		From:       mail.Address{Name: cmp.Or(v.Meta.Name, v.Meta.Contact.Name), Address: v.Meta.Contact.Email},
		To:         v.Meta.Contact.Email,
		Subject:    v.Lang.Say(key+".subject", values...),
		Heading:    v.Lang.Say(key+".heading", values...),
		Paragraphs: []string{v.Lang.Say(key+".body", values...)},
		Button:     Button{v.Lang.Say("mail.open.desk"), v.BaseURL + deskPath},
	}
}
