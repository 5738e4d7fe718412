package desk

// checklist returns what the home page shows of the way to a live shop.
func (v visit) checklist() (any, error) { return nil, nil }
