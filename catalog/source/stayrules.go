package source

import (
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
)

func (d *draft) days(field string) int {
	return stated(d, field, func(c table.Cell, h *heading) (int, *fault.Kind) { return value.Days(c, h.Set) })
}

func (d *draft) readMaxNights(field string) {
	d.MaxNights = d.days(field)
	if d.MaxNights > 0 && d.MaxNights < d.MinNights {
		d.row.complain(field, fault.StayLimits, strconv.Itoa(d.MaxNights))
		d.MaxNights = 0
	}
}

func (d *draft) readBufferNights(field string) {
	d.BufferNights = d.days(field)
	if d.BufferNights > catalog.MaxBufferNights {
		d.row.skip(field, fault.LongBuffer, d.row.first(field).Text)
	}
}

// timeOfDay does not quote a cell that it cannot read, which may hold the code of a door.
func (d *draft) timeOfDay(field string) string {
	c := d.row.first(field)
	if !isFilled(c) {
		return ""
	}
	text, f := value.Read(c, value.Time)
	if f != nil {
		d.row.complain(field, f, "")
	}
	return text
}

// readCheckIn also takes the arrival days from a cell such as "Saturday 4 pm", and both times
// from "4 pm / 10 am".
func (d *draft) readCheckIn(field string) {
	d.CheckInTime, d.CheckOutTime = value.CutTimes(d.timeOfDay(field))
	if d.ArrivalDays == 0 && d.CheckInTime != "" {
		d.ArrivalDays = value.WeekdaysBesideTime(d.CheckInTime)
		if d.ArrivalDays != 0 && !value.HasDigit(d.CheckInTime) {
			d.CheckInTime = ""
		}
	}
}

// readCancellation writes a platform's own name for a policy, such as super_strict_30, as words.
func (d *draft) readCancellation(field string) {
	text := d.prose(field)
	if strings.Contains(text, "_") && programName.MatchString(text) {
		text = strings.ReplaceAll(text, "_", " ")
	}
	d.CancellationPolicy = text
}

func (d *draft) prose(field string) string { return optional(d.row, field, value.Description).Value }

// readLicense leaves out a yes or a no, which is no number of a licence.
func (d *draft) readLicense(field string) {
	d.License = optional(d.row, field, value.Title).Value
	if _, f := value.Answer(table.Cell{Text: d.License}); f == nil {
		d.License = ""
	}
}
