package catalog

import (
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean makes outside text safe to show on one line. It removes control, invisible and
// direction-changing characters, but for those inside an emoji, and
// turns each run of white space into one space.
func Clean(s string) string { return clean(s, false) }

// CleanParagraphs is [Clean] for text that keeps its line breaks, at most two in a row.
func CleanParagraphs(s string) string { return clean(s, true) }

func clean(s string, keepLines bool) string {
	plain := cleanPrefix(s, keepLines)
	if plain == len(s) {
		return s
	}
	var scratch [1024]byte
	out := append(scratch[:0], s[:plain]...)
	gap := ""
	for i, r := range s[plain:] {
		switch {
		case keepLines && (r == '\n' || r == '\u2028' || r == '\u2029'):
			if gap == "" || gap == " " {
				gap = "\n"
			} else {
				gap = "\n\n"
			}
		case r < utf8.RuneSelf && isPrintableASCII(byte(r)), isVisible(r):
			if len(out) > 0 {
				out = append(out, gap...)
			}
			out, gap = utf8.AppendRune(out, r), ""
		case gap == "" && isInsideEmoji(out, r, s[plain+i:]):
			out = utf8.AppendRune(out, r)
		case gap == "" && unicode.IsSpace(r):
			gap = " "
		}
	}
	if string(out) == s {
		return s
	}
	return string(out)
}

// cleanPrefix returns the length of a start that cleaning leaves as it is. For most text, that is all.
func cleanPrefix(s string, keepLines bool) (length int) {
	for i, r := range s {
		switch gap := s[length:i]; {
		case r < utf8.RuneSelf && isPrintableASCII(byte(r)):
			length = i + 1
		case length > 0 && (r == ' ' && gap == "" || r == '\n' && keepLines && (gap == "" || gap == "\n")):
		case isVisible(r):
			length = i + utf8.RuneLen(r)
		default:
			return length
		}
	}
	return length
}

func isPrintableASCII(b byte) bool { return b > ' ' && b <= '~' }

func isVisible(r rune) bool {
	const brailleBlank = '\u2800'
	if r < unicode.MaxLatin1 {
		return r != ' ' && unicode.IsPrint(r)
	}
	return r != utf8.RuneError && r != brailleBlank && !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Z,
		unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point, unicode.Noncharacter_Code_Point)
}

// isInsideEmoji reports whether r, which starts rest, gives the symbol before it its colours or
// joins it to the next. Neither can come twice in a row, so they cannot hide a message.
func isInsideEmoji(before []byte, r rune, rest string) bool {
	const colours, joiner, keycap = '\ufe0f', '\u200d', '\u20e3'
	previous, _ := utf8.DecodeLastRune(before)
	next, _ := utf8.DecodeRuneInString(rest[min(len(string(joiner)), len(rest)):])
	isSymbol := func(r rune) bool { return r != utf8.RuneError && r > unicode.MaxASCII && unicode.IsSymbol(r) }
	return r == colours && (isSymbol(previous) || previous != colours && next == keycap) ||
		r == joiner && (isSymbol(previous) || previous == colours) && isSymbol(next)
}

var hostName = regexp.MustCompile(`^[A-Za-z0-9_.-]+(:[0-9]+)?$|^\[[0-9A-Fa-f:.]+\](:[0-9]+)?$`)

// SafeURL returns a link as it may be given to a browser, or "" if it may not. A link must be
// https, or http to this machine, with a plain host and no password. Spaces and other characters
// that would end it in running text are escaped; braces stay, for [Meta.CheckoutURL].
func SafeURL(link string) string {
	var escaped strings.Builder
	for _, b := range []byte(Clean(link)) {
		if isPrintableASCII(b) && strings.IndexByte("\"<>\\`", b) < 0 {
			escaped.WriteByte(b)
		} else {
			fmt.Fprintf(&escaped, "%%%02X", b)
		}
	}
	u, err := url.Parse(escaped.String())
	if err != nil || escaped.Len() > MaxURLBytes || u.User != nil || !hostName.MatchString(u.Host) {
		return ""
	}
	if u.Scheme != "https" && (u.Scheme != "http" || !IsLoopback(u.Hostname())) {
		return ""
	}
	return escaped.String()
}

// IsLoopback reports whether a host name, without its port, can only mean this machine.
func IsLoopback(host string) bool {
	addr, err := netip.ParseAddr(host)
	return err == nil && addr.IsLoopback() || strings.EqualFold(host, "localhost")
}

func (c *Catalog) clean() {
	m := &c.Meta
	m.Name, m.BookingURL = Clip(Clean(m.Name), MaxNameBytes), SafeURL(m.BookingURL)
	m.Contact.Name = Clip(Clean(m.Contact.Name), MaxNameBytes)
	m.PaymentInstructions, m.PaymentURL = CleanParagraphs(m.PaymentInstructions), SafeURL(m.PaymentURL)
	m.PhotoOrigins = keep(m.PhotoOrigins, SafeURL)
	m.MapTiles = MapTiles{SafeURL(m.MapTiles.URL), Clip(Clean(m.MapTiles.Credit), 2*MaxNameBytes)}
	cleanTaxes(m.Taxes)
	for i := range c.Areas {
		c.Areas[i].Name = Clean(c.Areas[i].Name)
	}
	for i := range c.Listings {
		l := &c.Listings[i]
		policies, private := l.Policies.Get(), l.Private.Get()
		for _, line := range [...]*string{&l.ID, &l.Title, &l.Neighborhood, &l.Borough, &l.City, &l.Host.Name, &policies.CheckInTime, &policies.CheckOutTime, &policies.License, &private.Address} {
			*line = Clean(*line)
		}
		for _, text := range [...]*string{&l.Description, &policies.HouseRules, &policies.CancellationPolicy, &policies.AreaDescription, &private.ArrivalNotes} {
			*text = CleanParagraphs(*text)
		}
		l.Policies, l.Private = Given(policies), Given(private)
		for i := range l.Fees {
			l.Fees[i].Name = Clip(Clean(l.Fees[i].Name), MaxNameBytes)
		}
		cleanTaxes(l.Taxes)
		l.Photos = keep(l.Photos, SafeURL)
		if l.BookingURL != "" {
			l.BookingURL = SafeURL(l.BookingURL)
		}
	}
}

func cleanTaxes(taxes []Tax) {
	for i := range taxes {
		taxes[i].Name = Clip(Clean(taxes[i].Name), MaxNameBytes)
	}
}

// keep rewrites each item in place and drops those that come out empty.
func keep(items []string, rewrite func(string) string) []string {
	kept := items[:0]
	for _, item := range items {
		if item = rewrite(item); item != "" {
			kept = append(kept, item)
		}
	}
	return kept
}
