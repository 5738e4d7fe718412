package words

// Pick returns the Spanish or the English of a wording that is not in the message files.
func (l Lang) Pick(es, en string) string {
	if l.Base() == Spanish {
		return es
	}
	return en
}

// PairIndex is 0 for Spanish and 1 for any other language.
func (l Lang) PairIndex() int { return len(l.Pick("", "1")) }
