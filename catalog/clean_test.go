package catalog

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestClean(t *testing.T) {
	for in, out := range map[string]string{
		"plain text":                       "plain text",
		"  Coyoacán \u00a0 ñ  ":            "Coyoacán ñ",
		"one\ntwo\u2028three\u0085four":    "one two three four",
		"bell\a esc\x1b[0m\x7f":            "bell esc[0m",
		"\u202egnp.exe\u2066\u200b\ufeff":  "gnp.exe",
		"tag\U000E0041s soft\u00adhyphen":  "tags softhyphen",
		"filler\u3164\u2800 \ufe0f\xff 🌵 ": "filler 🌵",
	} {
		want(t, in, Clean(in), out)
	}
	want(t, "paragraphs", CleanParagraphs("\n a \r\n b\n\n\n\nc \n"), "a\nb\n\nc")
}

func FuzzClean(f *testing.F) {
	f.Add("a \u202e\n\n\n b\x00 ")
	f.Fuzz(func(t *testing.T, s string) {
		line, paragraphs := Clean(s), CleanParagraphs(s)
		want(t, "cleaned twice", Clean(line), line)
		want(t, "paragraphs cleaned twice", CleanParagraphs(paragraphs), paragraphs)
		want(t, "paragraphs on one line", Clean(paragraphs), line)
		if !utf8.ValidString(line) || strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Cf) }) {
			t.Errorf("Clean(%q) = %q", s, line)
		}
		if clipped := Clip(line, 10); len(clipped) > 10 || !utf8.ValidString(clipped) {
			t.Errorf("Clip(%q, 10) = %q", line, clipped)
		}
	})
}

func TestSafeURL(t *testing.T) {
	for in, out := range map[string]string{
		"https://example.org/a.jpg?w=1&h={id}":                    "https://example.org/a.jpg?w=1&h={id}",
		" https://example.org/baño \"1\".jpg":                     "https://example.org/ba%C3%B1o%20%221%22.jpg",
		"http://127.0.0.1:8080/a.jpg":                             "http://127.0.0.1:8080/a.jpg",
		"http://[::1]/a.jpg":                                      "http://[::1]/a.jpg",
		"http://example.org/a.jpg":                                "",
		"http://localhost.example.org/":                           "",
		"java\u200bscript:alert(1)":                               "",
		"//example.org/a.jpg":                                     "",
		"https://user:secret@example.org/":                        "",
		"https://*.example.org/":                                  "",
		"https://example.org;script-src/":                         "",
		"https://{id}.example.org/":                               "",
		"https://example.org/" + strings.Repeat("a", MaxURLBytes): "",
	} {
		want(t, Clip(in, 50), SafeURL(in), out)
	}
}

func TestWordsAndClip(t *testing.T) {
	want(t, "words", Words("¡COYOACÁN, Peñón-2!"), []string{"coyoacan", "penon", "2"})
	want(t, "decomposed accent", Fold("Coyoaca\u0301n"), "coyoacan")
	want(t, "at a space", Clip("Casa con jardín, cerca del centro", 22), "Casa con jardín…")
	want(t, "inside a letter", Clip("ñññññ", 8), "ññ…")
	want(t, "short enough", Clip("Casa", 4), "Casa")
}

func TestEmojiStayWhole(t *testing.T) {
	const family, rainbow, one, mexico = "👨\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈", "1\ufe0f\u20e3", "🇲🇽"
	for _, emoji := range []string{family, rainbow, one, mexico, "🏄🏽\u200d♀\ufe0f"} {
		want(t, "cleaned", Clean("Casa "+emoji+" sol"), "Casa "+emoji+" sol")
		for limit := len("…") + len(emoji); limit < len("…")+2*len(emoji); limit++ {
			want(t, "clipped", Clip(strings.Repeat(emoji, 3), limit), emoji+"…")
		}
	}
	want(t, "joiners that join nothing", Clean("a\u200db 🌈\u200d\u200dc 🌈\ufe0f\ufe0f\ufe01 d\ufe0f"), "ab 🌈c 🌈\ufe0f d")
}

func TestCheckoutLinkHasThePartyAndTheTotal(t *testing.T) {
	meta := taxed
	meta.BookingURL = "https://example.com/?t={total}&p={guests},{adults},{children},{infants},{pets}"
	want(t, "link", meta.CheckoutURL(&flat, Trip{day("2027-03-01"), 3, Party{2, 3, 1, 4}}), "https://example.com/?t=5989.50&p=5,2,3,1,4")
}
