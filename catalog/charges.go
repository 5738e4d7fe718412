package catalog

// Per is what a fee or a tax is counted by.
type Per string

// The ways to count a charge. A tax is never by pet.
const (
	PerStay       Per = "stay"
	PerNight      Per = "night"
	PerGuest      Per = "guest"
	PerGuestNight Per = "guestNight"
	PerPet        Per = "pet"
	PerPetNight   Per = "petNight"
)

// Fee is a charge with a name of the host's own.
type Fee struct {
	Name   string
	Amount Amount
	Per    Per
	Taxed  bool
}

// usage is how much there is of each thing that is charged for. With no stay it prices a night by
// itself, and with no nights, what is paid once.
type usage struct {
	stays, nights          int
	adults, children, pets int
}

// usageOf counts one stay. There is always an adult.
func usageOf(nights int, p Party) usage {
	return usage{1, nights, max(p.Adults, 1), p.Children, p.Pets}
}

func (u *usage) guests() int { return u.adults + u.children }

// times returns how often a charge is made.
func (u *usage) times(per Per) Amount {
	switch per {
	case PerNight:
		return Amount(u.nights)
	case PerGuest:
		return Amount(u.stays * u.guests())
	case PerGuestNight:
		return Amount(u.nights * u.guests())
	case PerPet:
		return Amount(u.stays * u.pets)
	case PerPetNight:
		return Amount(u.nights * u.pets)
	}
	return Amount(u.stays)
}
