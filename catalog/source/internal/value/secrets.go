package value

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

var (
	// measure matches the numbers that are plainly no code: amounts, sizes and dates.
	measure = lazyPattern(`(?i)(?:\p{Sc}|\b(?:usd|mxn|eur))\s?[\d.,]+|[\d.,]+\s?(?:\p{Sc}|(?:usd|mxn|eur|euros|pesos|m|m2|mts|metros|km|ft|kg|lbs?|cm|btu|mbps)\b)` +
		`|\b20\d\d-\d\d|[/-]20\d\d\b|\b(?:\pL{3,}|de|in|en) 20[2-4]\d\b`)
	code = lazyPattern(`\d{3}|\d[#*]|@|://|\pL{3}\d|\d\pL{4}`)
)

// beforeSecret returns the clauses before the first that may give a code, a password, a telephone
// number or a link: "Garage" for "Garage - code 5521".
func beforeSecret(text string) string {
	text = catalog.Clip(text, vocab.MaxHeaderBytes)
	start, end := 0, 0
	for _, next := range append(endOfClause().FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		clause := text[start:next[0]]
		marks := tagged("marks", clause)
		if slices.Contains(marks, "code") || slices.Contains(marks, "password") || code().MatchString(measure().ReplaceAllString(clause, " ")) {
			break
		}
		start, end = next[1], next[0]
	}
	return text[:end]
}

// locks are the things that a code opens.
const locks = `lock ?box|key ?(?:box|safe|pad)|smart ?lock|caja de llaves|cajet[ií]n|candado|alarma?`

var givenPassword = lazyPattern(`(?i)(?:^|[\s(:/–—-]+)(?:password|pwd?|passcode|contrase[ñn]a|clave|c[oó]digo|code|pin|ssid)\b` + ofWhat + `\s*(?:[:=]|\S*\d).*` +
	`|(wi-?fi)\b[\s:(]+(?:\S.*\s/\s|.*\pL{3}\d\d|.*\d{6}).*|\b(` + locks + `)\W+\d{3}.*`)

// WithoutPassword turns an item of a list such as "Wifi (clave: 1234)" into "Wifi".
func WithoutPassword(label string) string {
	if !strings.ContainsAny(label, vocab.Digits+":=/") {
		return label
	}
	return givenPassword().ReplaceAllString(label, "$1$2")
}

const (
	forStaff = `(?i:(?:nota |uso )?intern[oa]|nota privada|internal(?: note| only| use)?|(?:private|staff|owner) note|staff only|confiden[ct]ial|no publicar|do not publish)`
	// Only in capitals, since a host may well write "Private: bedroom and bath".
	privateMark = `(?:PRIVADO|PRIVATE|` + forStaff + `)`
	ofWhat      = `(?:\s+(?:de|del|la|el|es|para|is|for|the|to|door|gate|lock|building|puerta|portal|port[oó]n|acceso|entrada|cerradura|chapa|red|wi-?fi|` + locks + `))*`
)

var (
	// privateRemark matches a remark in brackets, or one that runs to the end of its paragraph.
	privateRemark = lazyPattern(`(?m) ?[(\[]` + privateMark + `:[^)\]\n]*[)\]]` +
		`|(^|[.!;] )(?:[(\[]` + privateMark + `[)\]]|` + privateMark + `:|(?:` + forStaff + `|PRIVADO) - ).*|\APRIVADO\W*\d{3}.*`)
	givenCode = lazyPattern(`(?i)(?:(?:^|\b(?:door|gate|entry|access|garage|building|lock|wi-?fi) )code|\bthe code is|\b(?:c[oó]digo|clave|pin|combinaci[oó]n|combination|` + locks + `)(?: code)?)` +
		ofWhat + `[\s:=#*("]+\pL*\d{3}|\b(?:password|passcode|contrase[ñn]a|clave(?: del?)? wi-?fi)` + ofWhat + `(?:\s*[:=]\s*\S|\s+\S*\d{3})` +
		`|\bwi-?fi\b.{0,40}\b(?:pass|pwd?)[\s:=]+\pL+\d{3}`)
	sentence = lazyPattern(`(?:[^.!?\n]|[.!?]\S)+[.!?]*[ \n]?`)
)

// WithoutSecrets takes out of a text for guests the remarks that are marked private, and the
// sentences that give the code of a door or a password.
func WithoutSecrets(text string) string {
	if !hintsAtSecret(text) {
		return text
	}
	plain := WithoutHTML(text)
	rest := sentence().ReplaceAllStringFunc(privateRemark().ReplaceAllString(plain, "$1"), func(s string) string {
		if givenCode().MatchString(s) {
			return ""
		}
		return s
	})
	if rest == plain {
		return text
	}
	return strings.TrimSpace(rest)
}

// TitleWithoutCode turns "Depto 3B (clave 4471)" into "Depto 3B". It leaves out only a part that gives
// a code and nothing else, so "Casa con alarma 200 m de la playa" stays, and it never leaves out all.
func TitleWithoutCode(title string) string {
	if !hintsAtSecret(title) {
		return title
	}
	const around = " ,;.|-–—"
	rest := partOfTitle().ReplaceAllStringFunc(title, func(part string) string {
		bare := strings.Trim(part, around+"()[]")
		if at := givenCode().FindStringIndex(bare); at != nil && at[0] == 0 && !strings.Contains(bare[at[1]:], " ") && longNumber().MatchString(bare) {
			return ""
		}
		return part
	})
	if rest == title {
		return title
	}
	return cmp.Or(strings.Trim(rest, around), title)
}

var partOfTitle = lazyPattern(` ?[(\[][^)\]]*[)\]]|[,;.|–—-]?[^,;.|–—(\[-]+`)

// hintsAtSecret spares most texts the patterns: it looks for their words only just before a
// number or a mark of punctuation that a secret could come with.
func hintsAtSecret(text string) bool {
	const reach, shortestCode = 48, 3
	digits := 0
	for i := 1; i < len(text); i++ {
		c := text[i]
		if digits++; !vocab.IsDigit(rune(c)) {
			digits = 0
		}
		isMark := c == ':' || c == '=' || c == ')' || c == ']' || c == '-' && text[i-1] == ' '
		if (isMark || digits == shortestCode) && hasSecretWord(text[max(i-reach, 0):i]) {
			return true
		}
	}
	return false
}

func hasSecretWord(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if word == "PRIVADO" || word == "PRIVATE" {
			return true
		}
		switch strings.ToLower(word) {
		case "code", "código", "codigo", "clave", "pin", "combinación", "combinacion", "combination", "password", "pass", "pwd", "pw", "passcode", "contraseña", "contrasena",
			"lock", "lockbox", "smartlock", "key", "keybox", "keysafe", "keypad", "llaves", "cajetín", "cajetin", "candado", "alarm", "alarma",
			"nota", "note", "interno", "interna", "internal", "staff", "confidential", "confidencial", "publicar", "publish":
			return true
		}
	}
	return false
}

var longNumber = lazyPattern(`\d{4}`)

// MayBeCode reports whether what is listed as a charge may be a code or a password with its name.
func MayBeCode(name, amount string) bool {
	if HasMoney(table.Cell{Text: amount}) || term.Read(name).Has(term.Fee|term.Price|term.Cost|term.Tax) {
		return false
	}
	marks := tagged("marks", name)
	return slices.Contains(marks, "code") || slices.Contains(marks, "password") || slices.Contains(marks, "door") && longNumber().MatchString(amount)
}

var contact = lazyPattern(`(?i)[\s,;/(–—-]*(?:\b(?:tel[eé]fono|tel|cel(?:ular)?|m[oó]vil|phone|cell|mobile|whatsapp|wa)\b[\s.:]*)?` +
	`(?:[+(]*\d(?:[\s().-]{0,2}\d){6,}|[\w.+-]+@[\w-]+\.[\w.]+)\)?`)

// WithoutContacts turns "Ana (tel. 55 1234 5678)" into "Ana", and does the same with a mail address.
func WithoutContacts(name string) string {
	const shortestPhone = 7
	digits := 0
	for _, r := range name {
		if vocab.IsDigit(r) {
			digits++
		}
	}
	if digits < shortestPhone && !strings.Contains(name, "@") {
		return name
	}
	return contact().ReplaceAllString(name, "")
}
