package desk

import (
	"encoding/csv"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// csvBatch is how many bookings are read at a time.
const csvBatch = 1000

// downloadBookings sends all the bookings that the list's filter passes, as the reader's spreadsheet opens them.
func (v visit) downloadBookings() error {
	f := v.filter()
	f.Limit = csvBatch
	page, err := v.manager().SearchBookings(v.ctx(), f)
	if err != nil {
		return err
	}
	v.Download(v.Lang.Say("desk.download.file", "date", v.Today.String()), "text/csv; charset=utf-8")
	_, _ = io.WriteString(v.Writer, "\ufeff") // Excel needs the mark to read UTF-8

	out, decimal := csv.NewWriter(v.Writer), strings.Trim(v.Lang.Fixed(0, 1), "0")
	defer out.Flush()
	out.UseCRLF = true
	if decimal == "," {
		out.Comma = ';'
	}
	_ = out.Write(v.Lang.Items("desk.download.columns")) // if the manager has left, the next read fails
	for {
		for _, b := range page.Bookings {
			_ = out.Write(v.csvRow(b, decimal))
		}
		if !page.More {
			return nil
		}
		if page, err = v.manager().SearchBookings(v.ctx(), after(&f, page)); err != nil {
			panic(http.ErrAbortHandler) // so that a file cut short is not taken for a whole one
		}
	}
}

// after moves a filter past a page: by serial where the newest come first, which a new request cannot shift.
func after(f *booking.Filter, page booking.Page) booking.Filter {
	if f.Status == booking.Requested || !f.From.IsZero() {
		f.Offset += len(page.Bookings)
	} else {
		f.Before = page.Bookings[len(page.Bookings)-1].Serial
	}
	return *f
}

func (v visit) csvRow(b booking.Booking, decimal string) []string {
	paid := v.Lang.Say("desk.no")
	if b.Paid {
		paid = v.Lang.Say("desk.yes")
	}
	total := strconv.FormatFloat(b.Quote.Currency().Decimal(b.Quote.Total), 'f', b.Quote.Digits, 64)
	return []string{
		b.Reference(), v.Lang.Say("desk.status." + string(b.Status)), paid, asText(b.Listing), asText(b.Title),
		b.CheckIn.String(), b.CheckOut.String(), strconv.Itoa(b.Stay().Nights()),
		strconv.Itoa(b.Guests - b.Children), strconv.Itoa(b.Children), strconv.Itoa(b.Infants), strconv.Itoa(b.Pets),
		strings.Replace(total, ".", decimal, 1), b.Quote.Code,
		asText(b.Guest.Name), asText(b.Guest.Email), asText(b.Guest.Phone), asText(b.Guest.Message),
		v.Local(b.SentAt).Format("2006-01-02 15:04"),
	}
}

// formula matches where a spreadsheet would begin one: at the start of a cell, or of what becomes
// a cell when the file is opened with another separator.
var formula = regexp.MustCompile(`(^|[,;\t\r\n])("*[=+\-@＝＋－＠])`)

// asText puts an apostrophe before whatever a spreadsheet would calculate.
func asText(text string) string { return formula.ReplaceAllString(strings.TrimSpace(text), "$1'$2") }
