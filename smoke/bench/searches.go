package main

import (
	"fmt"
	"slices"
	"time"
)

// arguments are those of search_listings, and the stay that other tools take.
type arguments struct {
	ID        string   `json:"id,omitzero"`
	IDs       []string `json:"ids,omitzero"`
	Location  string   `json:"location,omitzero"`
	Near      string   `json:"near,omitzero"`
	Guests    int      `json:"guests,omitzero"`
	MaxPrice  int      `json:"maxPrice,omitzero"`
	Type      string   `json:"type,omitzero"`
	Amenities []string `json:"amenities,omitzero"`
	Query     string   `json:"query,omitzero"`
	CheckIn   string   `json:"checkIn,omitzero"`
	CheckOut  string   `json:"checkOut,omitzero"`
	Nights    int      `json:"nights,omitzero"`
	Sort      string   `json:"sort,omitzero"`
	By        string   `json:"by,omitzero"`
}

func pick[T any](c *client, values ...T) T { return values[c.random.IntN(len(values))] }

// between returns a number from low to high, both included.
func (c *client) between(low, high int) int { return low + c.random.IntN(high-low+1) }

// dates returns a stay that starts within the next few months.
func (c *client) dates(nights int) (checkIn, checkOut string) {
	day := time.Now().AddDate(0, 0, c.between(7, 120))
	return day.Format(time.DateOnly), day.AddDate(0, 0, nights).Format(time.DateOnly)
}

func (c *client) landmark() string {
	return pick(c, "Zócalo", "Museo Frida Kahlo", "Bellas Artes", "Metro Chilpancingo", "Ángel de la Independencia")
}

// plainSearch draws a request that the peers understand too. Its budget alone takes thousands of
// values, so a cache of whole answers would gain little.
func (c *client) plainSearch(d *dataset) arguments {
	a := arguments{Guests: c.between(1, 4), MaxPrice: c.between(1200, 6000)}
	if c.random.IntN(5) > 0 {
		a.Location = pick(c, d.boroughs...)
	}
	if c.random.IntN(2) == 0 {
		a.Type = "apartment"
	}
	if c.random.IntN(3) == 0 {
		a.Amenities = []string{pick(c, d.amenities...)}
	}
	if c.random.IntN(3) == 0 {
		a.Query = pick(c, "tranquilo", "luminoso", "acogedor", "moderno", "cozy", "quiet", "bright", "charming")
	}
	return a
}

// search checks that the cards keep to the request.
func (c *client) search(a arguments) (*answer, error) {
	found, err := c.call("search_listings", a)
	if err != nil {
		return nil, err
	}
	if !found.fits(a) {
		return nil, c.wrong(a, "the cards do not follow from the request and its matches")
	}
	return found, nil
}

func (found *answer) fits(a arguments) bool {
	return len(found.Listings) == min(found.Matches, 3) && !slices.ContainsFunc(found.Listings, func(card card) bool {
		return card.Guests < a.Guests || a.MaxPrice > 0 && card.PricePerNight > float64(a.MaxPrice) || card.CheckIn < a.CheckIn
	})
}

// agree checks that two servers of one catalog count the same matches, and so do the same work.
func agree(a, b *server) error {
	first, second := newClient(a.url, 0, 0), newClient(b.url, 0, 0)
	for range 100 {
		request := first.plainSearch(a.data)
		request.Amenities, request.Type = nil, "" // the peers know no synonyms, and read no type from a title
		one, err := first.search(request)
		if err != nil {
			return err
		}
		other, err := second.search(request)
		if err != nil {
			return err
		}
		if one.Matches != other.Matches {
			return fmt.Errorf("%+v: %s finds %d, and %s finds %d", request, a.name, one.Matches, b.name, other.Matches)
		}
	}
	return nil
}

func search(c *client, d *dataset) error {
	_, err := c.search(c.plainSearch(d))
	return err
}

func search2026(c *client, d *dataset) error {
	c.protocol = protocol2026
	return search(c, d)
}

func searchSentence(c *client, d *dataset) error {
	_, err := c.search(arguments{Query: fmt.Sprintf("%s en %s para %d personas, con %s, hasta %d la noche",
		pick(c, "un depa tranquilo", "departamento luminoso", "algo acogedor"), pick(c, d.boroughs...), c.between(2, 4),
		pick(c, "wifi", "lavadora", "cocina", "elevador"), c.between(1200, 6000))})
	return err
}

func searchNear(c *client, d *dataset) error {
	a := c.plainSearch(d)
	a.Location, a.Near = "", c.landmark()
	_, err := c.search(a)
	return err
}

// searchTypo drops a letter from a place's name.
func searchTypo(c *client, _ *dataset) error {
	name := []rune(pick(c, "Coyoacán", "Miguel Hidalgo", "Benito Juárez", "Álvaro Obregón"))
	i := c.between(1, len(name)-2)
	a := arguments{Location: string(name[:i]) + string(name[i+1:]), MaxPrice: c.between(4000, 9000)}
	found, err := c.search(a)
	if err == nil && found.Matches == 0 {
		return c.wrong(a, "the typo was not corrected")
	}
	return err
}

// searchEmpty has a budget that nothing meets.
func searchEmpty(c *client, d *dataset) error {
	a := arguments{Location: pick(c, d.boroughs...), MaxPrice: c.between(1, 40), Amenities: []string{pick(c, "wifi", "cocina")}}
	found, err := c.search(a)
	if err == nil && found.Matches == 0 && len(found.Alternatives) == 0 {
		return c.wrong(a, "no alternatives")
	}
	return err
}

func searchDated(c *client, d *dataset) error {
	a := c.plainSearch(d)
	a.CheckIn, a.CheckOut = c.dates(c.between(2, 7))
	a.Sort = "price"
	_, err := c.search(a)
	return err
}

func searchFlexible(c *client, d *dataset) error {
	a := c.plainSearch(d)
	a.CheckIn, a.CheckOut = c.dates(30)
	a.Nights, a.Sort = c.between(2, 7), "price"
	_, err := c.search(a)
	return err
}
