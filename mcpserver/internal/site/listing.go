package site

import (
	"cmp"
	"html/template"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var (
	listingPage = parsePage("listing.html")

	nearParam     = args.Param{Name: "near", Type: "string"}
	listingParams = args.PlanParams(nearParam)
)

// fewAmenities are shown before the rest are unfolded.
const fewAmenities = 12

type listingData struct {
	frame
	result.Content
	Gallery                     []shop.Photo
	Card                        card
	Length                      string // of the title, as the view's style sheet knows it
	Where                       string
	Size, Notes                 []string
	Terms, Distances            []term
	ArrivalRules                string
	Offered, MoreOffered, Lacks []amenity
	Mistake                     string // why the trip in the address could not be used
	Stay                        stayPanel
}

type term struct{ Name, Value string }

type amenity struct {
	Icon  template.HTML
	Label string
}

// listing is a listing's page, priced for the trip in its address.
func (v visit) listing() error {
	id := strings.TrimPrefix(v.HTTP.URL.Path, shop.StaysPath+"/")
	if id == "" {
		return v.Redirect(v.searchLink(searchOf(v.Query)))
	}
	content, err := v.Content(id)
	if err != nil {
		return v.offerOthers(http.StatusNotFound, v.Lang.Say("site.gone"), v.Lang.Say("site.gone.lead"))
	}
	detail, mistake, err := v.detail(id)
	if err != nil {
		return err
	}

	l := detail.Listing
	data := listingData{
		Content: content, Card: v.card(l.Card), Length: lengthOf(content.Title), Mistake: mistake,
		Where: joined(l.Neighborhood, l.Borough, l.City), Size: v.size(l), Terms: v.terms(l),
		ArrivalRules: strings.Join(l.ArrivalRules, " "), Notes: travellerNotes(detail.Remarks), Stay: v.stayPanel(detail),
	}
	for _, d := range detail.Distances {
		data.Distances = append(data.Distances, term{d.Name, search.SayDistance(d.Km, v.Lang)})
	}
	for _, a := range content.Amenities {
		data.Offered = append(data.Offered, amenity{icon(a.Icon), a.Label})
	}
	if len(data.Offered) > fewAmenities+3 {
		data.Offered, data.MoreOffered = data.Offered[:fewAmenities], data.Offered[fewAmenities:]
	}
	for _, a := range content.Lacks {
		data.Lacks = append(data.Lacks, amenity{icon("close"), a.Label})
	}

	summary := joined(slices.Concat([]string{data.Card.Place}, data.Size, []string{catalog.Clip(content.Description, 300)})...)
	summary = catalog.Clip(strings.Join(strings.Fields(cmp.Or(summary, content.Title)), " "), 200)
	data.frame = v.frame(l.Title, summary, shop.ListingPath(id), nil)
	data.Structured = newVacationRental(l, content, data.Canonical)
	data.Gallery = v.Photos(v.Catalog.Listing(id))[:len(content.Photos)]
	if len(data.Gallery) > 0 {
		data.Image = data.Gallery[0].Small // messaging apps pass over a heavy one
	}
	return v.show(listingPage, http.StatusOK, data.frame, &data)
}

// detail opens a listing even if its trip is refused, as one in a link from last month would be.
// It keeps the party, unless that is at fault too.
func (v visit) detail(id string) (detail result.Detail, mistake string, err error) {
	in := args.ReadQuery(v.Query, listingParams)
	plan, near := in.Plan(v.Today), in.Text(nearParam)
	err = in.Err()
	if err == nil {
		detail, err = v.Detail(v.HTTP.Context(), id, plan, near)
	}
	if err != nil {
		mistake = v.Refusal("a listing's page", err).In(v.Lang)
		detail, err = v.Detail(v.HTTP.Context(), id, shop.Plan{Guests: plan.Guests, Party: plan.Party}, "")
	}
	if err != nil {
		detail, err = v.Detail(v.HTTP.Context(), id, shop.Plan{}, "")
	}
	return detail, mistake, err
}

func lengthOf(title string) string {
	switch letters := utf8.RuneCountInString(title); {
	case letters > 100:
		return "longest"
	case letters > 44:
		return "long"
	}
	return "short"
}

func (v visit) size(l result.Listing) []string {
	var bathrooms string
	if l.Bathrooms != nil && *l.Bathrooms > 0 {
		bathrooms = v.Lang.Say("count.bathrooms", "count", *l.Bathrooms)
	}
	return catalog.Stated(l.Type.Label(v.Lang), v.count("count.guests", l.Guests), v.count("count.bedrooms", l.Bedrooms), v.count("count.beds", l.Beds), bathrooms)
}

// terms returns the short facts that a traveller should know before booking.
func (v visit) terms(l result.Listing) (terms []term) {
	add := func(applies bool, key, value string) {
		if applies {
			terms = append(terms, term{v.Lang.Say(key), value})
		}
	}
	add(l.CheckInTime != "", "view.checkInTime", l.CheckInTime)
	add(l.CheckOutTime != "", "view.checkOutTime", l.CheckOutTime)
	add(l.MinNights > 1, "view.minStay", v.Lang.Count("count.nights", l.MinNights))
	add(l.MaxNights > 0 && l.MaxNights < catalog.MaxNights, "view.maxStay", v.Lang.Count("count.nights", l.MaxNights))
	add(l.Deposit > 0, "view.deposit", v.money(l.Deposit))
	add(l.WeeklyDiscount > 0, "view.weekly", v.Lang.Number(l.WeeklyDiscount)+"%")
	add(l.MonthlyDiscount > 0, "view.monthly", v.Lang.Number(l.MonthlyDiscount)+"%")
	if l.Host != nil {
		add(true, "view.host", l.Host.Name)
	}
	add(l.License != "", "view.license", l.License)
	return terms
}
