package ical

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
)

var stamp = time.Date(2027, 1, 2, 12, 30, 0, 0, time.FixedZone("", -6*3600))

// awkwardEntries have text that must be escaped, folded at every offset, or kept from forging a line.
func awkwardEntries() []Entry {
	texts := []string{`Casa "Azul"; patio, terraza: C:\nuevo`, "END:VEVENT", strings.Repeat("una frase larga, ", 20) + "fin"}
	for n := range 8 {
		texts = append(texts, strings.Repeat("x", 60+n)+strings.Repeat(`ñ🌵,\`, 30))
	}
	entries := make([]Entry, len(texts))
	for i, text := range texts {
		entries[i] = Entry{
			ID: text, Days: catalog.Stay(catalog.NewDate(2027, 12, 25).Add(i*6), 1+i%5), Stamp: stamp,
			Summary: text, Location: text, Description: text + "\nBEGIN:VEVENT",
		}
	}
	return entries
}

func TestWrite(t *testing.T) {
	got := Write("Casa\r\nAzul", Entry{ID: "SECRET", Days: catalog.Stay(catalog.NewDate(2027, 2, 27), 3), Stamp: stamp, Summary: "Booked, paid"})
	want := []string{
		"BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//storefront-mcp//Bookings//EN", "CALSCALE:GREGORIAN", "X-WR-CALNAME:Casa Azul",
		"BEGIN:VEVENT", "UID:0917b13a9091915d54b6336f45909539@storefront-mcp", "DTSTAMP:20270102T183000Z",
		"DTSTART;VALUE=DATE:20270227", "DTEND;VALUE=DATE:20270302", `SUMMARY:Booked\, paid`, "END:VEVENT", "END:VCALENDAR", "",
	}
	if diff := cmp.Diff(want, strings.Split(string(got), "\r\n")); diff != "" {
		t.Error(diff)
	}
}

// FuzzWrite checks RFC 5545's rules for lines and text, and that the nights read back.
func FuzzWrite(f *testing.F) {
	for i, entry := range awkwardEntries() {
		f.Add(entry.Description, uint16(i), uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, day uint16, nights uint8) {
		days := catalog.Stay(today.Add(int(day)), 1+int(nights))
		file := Write(text, Entry{ID: text, Days: days, Stamp: stamp, Summary: text, Description: text, Location: text})
		for line := range strings.SplitSeq(string(file), "\r\n") {
			if len(line) > 75 || !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) {
				t.Errorf("bad line %q", line)
			}
		}
		escaped := strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, "\n", `\n`).Replace(catalog.CleanParagraphs(text))
		if unfolded := strings.ReplaceAll(string(file), "\r\n ", ""); escaped != "" && !strings.Contains(unfolded, "\r\nDESCRIPTION:"+escaped+"\r\n") {
			t.Errorf("no description %q in\n%s", escaped, unfolded)
		}
		if got, err := parse(file, nil, today); err != nil || got.Events != 1 || !slices.Equal(got.Blocked, catalog.Ranges{days}) {
			t.Errorf("%v reads back as %+v, %v", days, got, err)
		}
	})
}

func TestAnEmptyCalendarHasOneEventLongPast(t *testing.T) {
	got, err := parse(Write("Casa"), nil, today)
	if err != nil || got.Events != 1 || show(got.Blocked) != "2000-01-01/2000-01-02" {
		t.Errorf("got %+v, %v", got, err)
	}
}

// TestAnotherParserAgrees needs Node.js and ical.js, which .ci/judge installs.
func TestAnotherParserAgrees(t *testing.T) {
	script := os.Getenv("STOREFRONT_TEST_ICALJS")
	if script == "" {
		t.Skip("set STOREFRONT_TEST_ICALJS to the path of .ci/judges/read-calendar.mjs")
	}
	for _, c := range []struct{ written, want []Entry }{{awkwardEntries(), awkwardEntries()}, {nil, []Entry{placeholder}}} {
		node := exec.CommandContext(t.Context(), "node", script)
		node.Stdin, node.Stderr = bytes.NewReader(Write("Casa", c.written...)), t.Output()
		output, err := node.Output()
		if err != nil {
			t.Fatal(err)
		}
		var got []Entry
		if err := json.Unmarshal(output, &got); err != nil {
			t.Fatal(err)
		}
		for i := range c.want {
			c.want[i].ID = ""
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Error(diff)
		}
	}
}
