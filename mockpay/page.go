// Package mockpay draws the simulated checkout page.
//
// The page is a plain form with no JavaScript, and asks for no card or personal data. It knows no
// language, price or booking: it is handed a [Page] of finished words and figures.
package mockpay

// Path is where the page is served.
const Path = "/mock-pay"

// Scene is how the wall beside the page's text is drawn.
type Scene string

// The scenes.
const (
	Open  Scene = "open"
	Paid  Scene = "paid"
	Shut  Scene = "shut"
	Alert Scene = "alert"
)

// Page is one answer. All of its text is shown as text, whatever it holds.
type Page struct {
	Status int // 200 if zero

	Frame
	Scene       Scene
	Title, Lead string
	Steps       []string
	Stay        *Stay
	References  []Fact
	Clock       *Clock
	Buttons     []Button
	Link        *Link // the main action; with none, the first button is
	Note        string
}

// Frame is what surrounds every page.
type Frame struct {
	Lang         string
	Brand        string
	Accent       string // a colour as #rrggbb, or empty for that of the tokens
	Here         string // the address to which buttons post
	Translations []Link
	Promise      Fact // that nothing is charged
}

// Stay is what is being booked.
type Stay struct {
	Title, Place, Nights, Party string
	Days                        [2]Day
	Bill
	Policies []Fact
}

// Bill is an itemised price.
type Bill struct {
	Sections []Section // of the lines that add up to the total
	Total    Fact
	Warning  string // about the total
	Beside   []Fact // amounts that do not add to it
}

// Section is a run of a price's lines. Its caption may be empty.
type Section struct {
	Caption string
	Lines   []Fact
}

// Day is the day of arrival or of departure.
type Day struct{ Label, ISO, Weekday, Date, Time string }

// Fact is a value under its label.
type Fact struct{ Label, Value string }

// Button posts one field.
type Button struct{ Label, Name, Value string }

// Link leads to another page. Lang is set if that page is a translation.
type Link struct{ Label, Address, Lang string }

// Clock shows what is left of a hold. The page loads itself again once that has run out.
type Clock struct {
	Fact
	Seconds, Percent int
}
