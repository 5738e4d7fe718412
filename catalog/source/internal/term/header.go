package term

import "github.com/vidriera/storefront-mcp/catalog"

// What a header can be besides a field.
const (
	// Unread looks like a price or a stay rule, of a kind that no field holds.
	Unread = "?"
	// Harmless is known to be no part of what a guest pays.
	Harmless = "-"
)

// Field returns the field that a header with this wording holds, [Unread], [Harmless], or "" if it
// says nothing of prices or stays. seasonal is whether it has dates, or a season of the settings.
func (w Wording) Field(seasonal bool) string {
	seasonal = seasonal || w.Has(Season|Elsewhen) || len(w.Seasons) > 0 && (len(w.Others) == 0 || w.Has(money|Min))
	if w.Has(Upkeep) && w.SaysPer && w.Has(Night|Stay|Guest) {
		w.Set &^= Aside
	}
	switch {
	case w.Has(Aside), w.Has(Upkeep) && !w.Has(Fee|Extra|Night|Stay|Guest):
		return Harmless
	case w.Has(Deposit):
		if seasonal || !w.IsPlain(Deposit|money|Stay) {
			return Harmless
		}
		return "deposit"
	case w.Has(Tax) && !w.Has(Included|With|Without):
		return unless(seasonal || w.Has(Child|Cleaning|Pet), "taxes")
	case w.Has(Tax) && w.IsPlain(Taxation) && w.Has(Included):
		return "taxIncluded"
	case w.Has(Min|Max|Arrival|Rule|Notice|Buffer|Window) && !w.Has(money|Discount|Tax):
		return w.rule(seasonal)
	case w.Has(Discount):
		return w.discount(seasonal)
	case w.Has(Cleaning | Pet | Child | Occasional | Service | Upkeep), w.Has(Guest) && w.Has(Extra|Included) && !w.IncludesTax():
		return w.charge(seasonal)
	case w.Has(Min | Max | Rule | Notice | Buffer):
		return Unread
	case seasonal && w.Has(Dates|From|To) && !w.Has(money|Night|Week):
		return "seasonRule"
	case seasonal:
		return unless(w.Has(Fee) || w.Has(Month) && !w.Has(Night), "seasonPrice")
	}
	return w.price()
}

func unless(odd bool, field string) string {
	if odd {
		return Unread
	}
	return field
}

func (w Wording) rule(seasonal bool) string {
	const length = Night | Week | Month | Stay | Hour | Year
	switch {
	case w.Has(Rule):
		return Unread
	case w.Has(Arrival) && seasonal:
		return "seasonRule"
	case w.Has(Arrival):
		return unless(!w.IsPlain(Arrival|Night), "arrivalDays")
	case w.Has(Window), w.Has(Notice) && w.Has(Max):
		return unless(seasonal || !w.IsPlain(Window|Notice|Max|length), "bookingWindowDays")
	case w.Has(Notice|Buffer) && (len(w.Others) > 0 && !w.Has(length|Min) || w.Has(Occasional|Cleaning)): // "Aviso legal", "Cancellation notice"
		return ""
	case w.Has(Notice):
		return unless(seasonal || !w.IsPlain(Notice|Min|length), "noticeDays")
	case w.Has(Buffer) && w.Has(length), w.IsPlain(Buffer):
		return unless(seasonal || !w.IsPlain(Buffer|Min|length), "bufferNights")
	case w.Has(Guest) && w.Has(Min):
		return Unread
	case w.Has(Guest | Child | Pet | Occasional | Buffer), !seasonal && !w.Has(length|Weekend|Weekday) && !w.IsPlain(Min):
		return ""
	case w.Has(Max):
		return unless(seasonal || !w.IsPlain(Max|length), "maxNights")
	case seasonal:
		return unless(w.Has(Weekend), "seasonRule")
	case w.Has(Weekend):
		return unless(!w.IsPlain(Min|Weekend|length), "weekendMinNights")
	}
	return unless(!w.IsPlain(Min|Weekday|length), "minNights")
}

func (w Wording) discount(seasonal bool) string {
	const allowed = Discount | Factor | Percent | Stay | Price | Night | After | From
	if len(w.Numbers) == 1 && w.Numbers[0] >= catalog.MonthlyNights && w.Numbers[0] <= catalog.MonthlyNights+3 && w.Has(Night) {
		w.Numbers, w.Set = nil, w.Set|Month
	}
	switch {
	case !seasonal && w.Has(Week) && w.IsPlain(allowed|Week):
		return "weeklyDiscount"
	case !seasonal && w.Has(Month) && w.IsPlain(allowed|Month):
		return "monthlyDiscount"
	}
	return Unread
}

// charge tells apart what is paid beside the nights.
func (w Wording) charge(seasonal bool) string {
	const allowed = money | Basis | Taxation
	priced := w.Has(money) || w.SaysPer && w.Has(Basis) || w.Currencies != nil
	switch {
	case w.Has(Guest) && w.Has(Included) && w.IsPlain(Guest|Adult|Included|Price|Fee):
		return "guestsIncluded"
	case w.Has(Guest) && w.Has(Extra) && !w.Has(Cleaning|Pet):
		return unless(seasonal || len(w.Others) > 0 || len(w.Numbers) > 1 || !w.Only(allowed|After), "extraGuestFee")
	case !priced && (!w.Has(Guest) || w.Has(Pet|Child|Occasional)) && (!w.Has(Cleaning) || !seasonal && !w.Has(Tax) && !w.IsPlain(Cleaning|Service|Stay)):
		return ""
	case seasonal, w.Has(Child | Occasional):
		return Unread
	case w.Has(Pet):
		return unless(!w.IsPlain(allowed|Cleaning), "petFee")
	case w.Has(Cleaning):
		return unless(!w.IsPlain(allowed&^Extra|Cleaning|Service), "cleaningFee")
	}
	return unless(w.Has(Extra) || len(w.Numbers) > 0, "fees")
}

func (w Wording) price() string {
	const allowed = Price | Cost | Night | Guest | Weekday | Taxation
	switch {
	case w.Has(Weekend) && w.IsPlain(allowed|Weekend|Extra|Fee|Percent):
		return "weekendPrice"
	case w.Has(Fee):
		return unless(w.Has(Weekend|Percent) || len(w.Numbers) > 0, "fees")
	case w.Has(Week) && w.IsPlain(allowed&^Night|Week):
		return "weeklyPrice"
	case w.Has(Month) && w.IsPlain(allowed&^Night|Month) && w.Has(Price|Cost):
		return "monthlyPrice"
	case w.Has(Price|Cost|Weekday) && w.IsPlain(allowed), w.Has(Night) && w.Currencies != nil && w.IsPlain(allowed):
		return "price"
	case w.Has(Cost) && !w.Has(Price):
		return Harmless
	case w.Has(Price | Weekend | Fortnight), w.Has(Extra) && (len(w.Others) > 0 || w.Has(Basis)), w.Has(Guest) && w.Has(Night):
		return Unread
	case w.Has(Guest) && len(w.Numbers) > 0, w.Has(Percent) && w.Has(Week|Month): // "4 personas", "% semanal"
		return Unread
	}
	return ""
}
