package sentence

import (
	"time"

	"github.com/rickar/cal/v2"
	"github.com/rickar/cal/v2/aa"
	"github.com/rickar/cal/v2/ca"
	"github.com/rickar/cal/v2/es"
	"github.com/rickar/cal/v2/mx"
	"github.com/rickar/cal/v2/us"

	"github.com/vidriera/storefront-mcp/catalog"
)

// holidayStay is the stay that people mean by a holiday: from so many days before it to so many
// after or, with neither, the long weekend that it makes.
type holidayStay struct {
	*cal.Holiday
	before, after int
}

// holidays has the names that words.txt gives them.
var holidays = map[string]holidayStay{
	"newYear":         {aa.NewYear, 2, 1},
	"epiphany":        {es.Reyes, 1, 1},
	"holyWeek":        {aa.Easter, 7, 0},
	"easter":          {aa.Easter, 2, 1},
	"maundyThursday":  {Holiday: aa.MaundyThursday},
	"goodFriday":      {Holiday: aa.GoodFriday},
	"easterMonday":    {Holiday: aa.EasterMonday},
	"mayDay":          {Holiday: aa.WorkersDay},
	"christmas":       {aa.ChristmasDay, 2, 1},
	"valentine":       {onDay(time.February, 14), 1, 1},
	"dayOfTheDead":    {aa.AllSaintsDay, 1, 2},
	"halloween":       {aa.AllSaintsDay, 2, 0},
	"mx.constitution": {Holiday: onMonday(mx.ConstitutionDay, 1)},
	"mx.juarez":       {Holiday: onMonday(mx.BenitoJuarezDay, 3)},
	"mx.independence": {mx.IndependenceDay, 1, 1},
	"mx.revolution":   {Holiday: mx.RevolutionDay},
	"es.fallas":       {onDay(time.March, 19), 4, 1},
	"es.assumption":   {Holiday: es.Asunción},
	"es.national":     {Holiday: es.FiestaNacionalDeEspaña},
	"es.valencia":     {Holiday: onDay(time.October, 9)},
	"es.allSaints":    {Holiday: es.TodosLosSantos},
	"es.december":     {es.InmaculadaConcepcion, 3, 0},
	"us.mlk":          {Holiday: us.MlkDay},
	"us.presidents":   {Holiday: us.PresidentsDay},
	"us.memorial":     {Holiday: us.MemorialDay},
	"us.juneteenth":   {Holiday: us.Juneteenth},
	"us.independence": {Holiday: us.IndependenceDay},
	"us.labor":        {Holiday: us.LaborDay},
	"us.columbus":     {Holiday: us.ColumbusDay},
	"us.veterans":     {Holiday: us.VeteransDay},
	"us.thanksgiving": {us.ThanksgivingDay, 1, 3},
	"ca.victoria":     {Holiday: ca.VictoriaDay},
	"ca.bc":           {Holiday: ca.CivicDay},
	"ca.family":       {Holiday: us.PresidentsDay}, // the same Monday
	"ca.national":     {Holiday: ca.CanadaDay},
	"ca.thanksgiving": {Holiday: ca.ThanksgivingDay},
}

func onDay(month time.Month, day int) *cal.Holiday {
	return &cal.Holiday{Month: month, Day: day, Func: cal.CalcDayOfMonth}
}

// onMonday moves a holiday to the nth Monday of its month, where Mexican law puts the day off.
func onMonday(h *cal.Holiday, nth int) *cal.Holiday {
	return &cal.Holiday{Month: h.Month, Weekday: time.Monday, Offset: nth, Func: cal.CalcWeekdayOffset}
}

func (h holidayStay) in(year int) catalog.Range {
	actual, observed := h.Calc(year)
	if day := catalog.DateOf(actual); h.before > 0 {
		return catalog.Range{From: day.Add(-h.before), To: day.Add(h.after)}
	}
	day := catalog.DateOf(observed)
	switch day.Weekday() {
	case time.Wednesday: // it makes no long weekend
		return catalog.Stay(day.Add(-1), 2)
	case time.Thursday:
		return catalog.Stay(day, 3)
	}
	friday := onOrBefore(day, time.Friday)
	return catalog.Range{From: friday, To: max(day, friday.Add(2))}
}

// holidayPeriod reads the next time that a holiday comes, with a "puente de" or a "weekend" beside it.
func (p *parser) holidayPeriod(i int) period {
	d, h := period{first: i, last: i, isHoliday: true}, holidays[p.items[i].text]
	if lead := p.before(i); p.has(lead, weekend) || p.is(lead, bridgeTag) {
		d.first = lead
	}
	if p.has(i+1, weekend) || p.is(i+1, bridgeTag) {
		d.last++
	}
	year, last := p.yearAfter(d.last)
	if year != 0 {
		d.dates, d.last = h.in(year), last
		return d
	}
	// One that ends tomorrow is all but over.
	for year = p.today.Time().Year(); d.dates.To <= p.today.Add(1); year++ {
		d.dates = h.in(year)
	}
	return d
}

// isEndOfStay reports whether a holiday stands for its one day: "de Nochebuena a Año Nuevo", "arriving
// Canada Day, leaving on the 5th".
func (p *parser) isEndOfStay(i int, hasDays bool) bool {
	isDay := func(j int) bool { return p.hadRole(j, holiday, month, weekday, number) }
	isFirst := p.is(i+1, rangeTag) && isDay(p.after(i+1))
	isLast := p.is(i-1, rangeTag) && isDay(i-2)
	isLed := p.is(i-1, arriveTag) || p.is(i-1, leaveTag) || (p.has(i-1, in) || p.is(i-1, theTag)) && (p.is(i-2, arriveTag) || p.is(i-2, leaveTag))
	return isFirst || isLast || (hasDays || p.mentions(arriveTag) && p.mentions(leaveTag)) && isLed
}

func (p *parser) holidayDay(i int) dayMention {
	d, year := dayMention{first: i, last: i}, p.today.Time().Year()
	for ; d.date < p.today; year++ {
		actual, _ := holidays[p.items[i].text].Calc(year)
		d.date = catalog.DateOf(actual)
		if p.is(i, eveTag) {
			d.date = d.date.Add(-1)
		}
	}
	return d
}
